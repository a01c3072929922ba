#include "shipping/windows_resources.hpp"

#include "shipping/icon.hpp"
#include "shipping/little_endian.hpp"

#include <map>

namespace antipode::shipping {
namespace {

enum class ResourceType : std::uint8_t {
    icon = 3,
    raw_data = 10,
    icon_group = 14,
    version = 16,
    manifest = 24
};

/// Those of a type are numbered from 1. The only raw data is the title, which has a name instead.
using Resources = std::map<ResourceType, std::vector<std::string>>;
constexpr std::string_view title_resource = "ANTIPODE_TITLE"; // see platform/windows/messages.cpp

constexpr std::size_t us_english = 0x409;
constexpr std::size_t utf16_code_page = 1200;

std::string utf16_of(std::string_view text) {
    std::string bytes;
    for (const char16_t unit : std::filesystem::path(std::u8string(text.begin(), text.end())).u16string()) {
        bytes += little_endian(2, {unit});
    }
    return bytes;
}

/// A BITMAPINFOHEADER, the rows from the bottom up, and a mask that the alpha overrides.
std::string icon_bitmap(const Image& icon) {
    const auto side = static_cast<std::size_t>(icon.size().width);
    std::string bytes =
        little_endian(4, {40, side, 2 * side}) + little_endian(2, {1, 32}) + std::string(24, '\0');
    for (int y = icon.size().height - 1; y >= 0; --y) {
        for (int x = 0; x < icon.size().width; ++x) {
            const Rgba color = rgba_at(icon, x, y);
            bytes += little_endian(1, {color.b, color.g, color.r, color.a});
        }
    }
    return bytes + std::string(rounded_up(side, 32) / 8 * side, '\0');
}

void add_icon(const Image& picture, Resources& resources) {
    const std::initializer_list<std::size_t> sides{16, 32, 48, 256};
    std::vector<std::string>& bitmaps = resources[ResourceType::icon];
    std::string group = little_endian(2, {0, 1, sides.size()});
    for (const std::size_t side : sides) {
        bitmaps.push_back(icon_bitmap(icon_of_size(picture, static_cast<int>(side))));
        group += little_endian(1, {side, side, 0, 0}) + little_endian(2, {1, 32}) +
                 little_endian(4, {bitmaps.back().size()}) + little_endian(2, {bitmaps.size()});
    }
    resources[ResourceType::icon_group] = {group};
}

/// One node of a VS_VERSIONINFO. The length of a text is counted in 16-bit units.
std::string version_node(std::string_view key, bool is_text, const std::string& value,
                         std::initializer_list<std::string> children = {}) {
    const std::string header =
        little_endian(2, {0, is_text ? value.size() / 2 : value.size(), is_text ? 1U : 0U});
    std::string node = padded(header + utf16_of(key) + little_endian(2, {0}), 4) + value;
    for (const std::string& child : children) node = padded(node, 4).append(child);
    overwrite(node, 0, little_endian(2, {node.size()}));
    return node;
}

std::string version_info(const std::string& title) {
    constexpr std::size_t signature = 0xfeef04bd;
    constexpr std::size_t one_point_nought = 0x10000;
    constexpr std::size_t for_windows_nt = 0x40004;
    const std::string fixed =
        little_endian(4, {signature, one_point_nought, 0, 0, 0, 0, 0, 0, for_windows_nt, 1, 0, 0, 0});
    const std::string name = utf16_of(title) + little_endian(2, {0});
    const std::string texts =
        version_node("040904B0", true, "",
                     {version_node("FileDescription", true, name), version_node("ProductName", true, name)});
    const std::string language =
        version_node("Translation", false, little_endian(2, {us_english, utf16_code_page}));
    return version_node("VS_VERSION_INFO", false, fixed,
                        {version_node("StringFileInfo", true, "", {texts}),
                         version_node("VarFileInfo", true, "", {language})});
}

/// A tree of directories, by type, number and language, and after it the data.
std::string resource_tree(const Resources& resources, std::size_t address) {
    constexpr std::size_t is_offset = 0x80000000;
    constexpr std::size_t entry_size = 8;
    std::string tree;
    const auto add_directory = [&](std::size_t named, std::size_t numbered) {
        tree += std::string(12, '\0') + little_endian(2, {named, numbered});
        tree.append(entry_size * (named + numbered), '\0');
        return tree.size() - entry_size * (named + numbered);
    };
    const auto lead_to_end = [&](std::size_t entry, std::size_t id, std::size_t flag) {
        overwrite(tree, entry, little_endian(4, {id, flag | tree.size()}));
    };

    std::map<std::size_t, const std::string*> leaves;
    std::size_t named_entry = 0;
    std::size_t type_entry = add_directory(0, resources.size());
    for (const auto& [type, list] : resources) {
        lead_to_end(type_entry, static_cast<std::size_t>(type), is_offset);
        type_entry += entry_size;
        const bool is_named = type == ResourceType::raw_data;
        const std::size_t first = is_named ? add_directory(1, 0) : add_directory(0, list.size());
        if (is_named) named_entry = first;
        for (std::size_t i = 0; i < list.size(); ++i) {
            lead_to_end(first + i * entry_size, i + 1, is_offset);
            lead_to_end(add_directory(0, 1), us_english, 0);
            leaves[tree.size()] = &list[i];
            tree.append(16, '\0');
        }
    }
    overwrite(tree, named_entry, little_endian(4, {is_offset | tree.size()}));
    tree += little_endian(2, {title_resource.size()}) + utf16_of(title_resource);
    for (const auto& [leaf, bytes] : leaves) {
        tree.resize(rounded_up(tree.size(), 8));
        overwrite(tree, leaf, little_endian(4, {address + tree.size(), bytes->size()}));
        tree += *bytes;
    }
    return padded(tree, 8);
}

} // namespace

std::string resource_section(const GameDef& game, const std::string& manifest, std::size_t address) {
    Resources resources{{ResourceType::raw_data, {game.title + '\n'}},
                        {ResourceType::version, {version_info(game.title)}},
                        {ResourceType::manifest, {manifest}}};
    if (game.icon) add_icon(*game.icon, resources);
    return resource_tree(resources, address);
}

} // namespace antipode::shipping
