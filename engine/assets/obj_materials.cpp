#include "assets/obj_materials.hpp"

#include "assets/obj_text.hpp"
#include "core/checks.hpp"
#include "core/files.hpp"

#include <fmt/format.h>
#include <tiny_obj_loader.h>

#include <algorithm>
#include <sstream>

namespace antipode::obj {
namespace {

using MapUse = ModelSource::MapUse;

constexpr Color plain_grey = rgb(0x999999);

/// How tinyobjloader spells each keyword that is read. Files spell them in any case.
std::string_view spelling_of(const std::string& lower_case) {
    static const std::map<std::string, std::string_view> spellings{
        {"kd", "Kd"},         {"ks", "Ks"},         {"ke", "Ke"},         {"ns", "Ns"},
        {"d", "d"},           {"tr", "Tr"},         {"pr", "Pr"},         {"pm", "Pm"},
        {"map_kd", "map_Kd"}, {"map_ke", "map_Ke"}, {"map_pr", "map_Pr"}, {"map_pm", "map_Pm"},
        {"map_d", "map_d"},   {"norm", "norm"},     {"map_kn", "norm"},   {"bump", "bump"},
        {"map_bump", "bump"}};
    const auto found = spellings.find(lower_case);
    return found == spellings.end() ? "" : found->second;
}

/// tinyobjloader takes three words after -s, -o or -t, and so the file's name where fewer numbers are given.
std::string with_whole_options(std::string_view rest) {
    std::string whole;
    const char* const start = rest.data();
    std::size_t copied = 0;
    for (std::string_view ahead = rest; !ahead.empty();) {
        const std::string_view option = take_word(ahead);
        if (option != "-s" && option != "-o" && option != "-t") continue;
        int given = 0;
        const char* end = option.data() + option.size();
        for (std::string_view after = ahead; given < 3; ++given, ahead = after) {
            const std::string_view word = take_word(after);
            if (after.empty() || word.find_first_not_of("+-.0123456789eE") != std::string_view::npos) break;
            end = word.data() + word.size();
        }
        const auto upto = static_cast<std::size_t>(end - start);
        whole += rest.substr(copied, upto - copied);
        copied = upto;
        for (; given < 3; ++given) whole += option == "-s" ? " 1" : " 0";
    }
    return whole.append(rest.substr(copied));
}

double share_of(double value) {
    return value > 0 ? std::min(value, 1.0) : 0;
}

Color color_of(std::span<const float, 3> channels) {
    const auto byte = [&](std::size_t i) {
        return static_cast<std::uint8_t>(std::lround(255 * share_of(channels[i])));
    };
    return {byte(0), byte(1), byte(2)};
}

/// Blender writes a normal map as `bump`, where others write heights. Normals lean little on average.
bool holds_normals(const Image& image) {
    Vec3 sum(0);
    const std::span<const std::uint8_t> rgba = image.rgba();
    const std::size_t step = 4 * (1 + rgba.size() / 16'381);
    for (std::size_t i = 0; i < rgba.size(); i += step) {
        sum += Vec3(rgba[i], rgba[i + 1], rgba[i + 2]) - 127.5;
    }
    return sum.b > 2 * std::max(std::abs(sum.r), std::abs(sum.g));
}

/// Roughness in green and metal in blue, from grey images. At least one is given.
Image metal_and_roughness(const std::optional<TextureMap>& metal,
                          const std::optional<TextureMap>& roughness) {
    const Size size = (roughness ? roughness : metal)->image.size();
    const auto sample = [&](const std::optional<TextureMap>& map, int x, int y) -> std::uint8_t {
        if (!map) return 255;
        const Size own = map->image.size();
        const int pixel = y * own.height / size.height * own.width + x * own.width / size.width;
        return map->image.rgba()[4 * static_cast<std::size_t>(pixel)];
    };
    std::vector<std::uint8_t> rgba;
    rgba.reserve(4 * static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height));
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            rgba.insert(rgba.end(), {255, sample(roughness, x, y), sample(metal, x, y), 255});
        }
    }
    return {size, std::move(rgba)};
}

class MaterialMaker {
public:
    MaterialMaker(const tinyobj::material_t& given, const std::set<std::string>& keywords, std::string place,
                  ModelSource& source)
        : given_(given), keywords_(keywords), place_(std::move(place)), source_(source) {}

    MaterialDef make() {
        def_.color_map = map(given_.diffuse_texname, given_.diffuse_texopt, MapUse::color);
        // A texture takes the place of Kd, as it does in Blender.
        if (!def_.color_map) def_.color = has("kd") ? color_of(given_.diffuse) : plain_grey;
        set_opacity();
        set_finish();
        set_normals();
        def_.emissive_map = map(given_.emissive_texname, given_.emissive_texopt);
        def_.emissive = def_.emissive_map ? Color{} : color_of(given_.emission);
        for (const std::string& keyword : keywords_) {
            const bool is_map =
                keyword.starts_with("map_") || keyword == "disp" || keyword == "refl" || keyword == "decal";
            if (is_map && spelling_of(keyword).empty()) warn(in_quotes(keyword) + " is ignored");
        }
        return def_;
    }

private:
    bool has(const std::string& keyword) const { return keywords_.contains(keyword); }
    void warn(const std::string& warning) { source_.warn(fmt::format("{}: {}", place_, warning)); }

    std::optional<TextureMap> map(const std::string& name, const tinyobj::texture_option_t& options,
                                  MapUse use = MapUse::other) {
        const std::optional<Image> image =
            name.empty() ? std::nullopt : source_.image_file(name, place_, use);
        if (!image) return std::nullopt;
        const Vec2 scale(bounded(options.scale[0]), bounded(options.scale[1]));
        const TextureWrap wrap = options.clamp ? TextureWrap::clamp : TextureWrap::repeat;
        // An OBJ's v runs up the image.
        const Vec2 offset(bounded(options.origin_offset[0]), 1 - scale.y - bounded(options.origin_offset[1]));
        return TextureMap{*image, scale, offset, 0, wrap, wrap};
    }

    static double bounded(float value) { return std::fmin(std::fmax(value, -1e6), 1e6); }

    void set_opacity() {
        def_.opacity = share_of(given_.dissolve);
        if (has("tr") && !has("d") && def_.opacity == 0) {
            warn("\"Tr 1\" would hide it, and is taken as opaque, as some programs mean it");
            def_.opacity = 1;
        }
        if (def_.color_map && !def_.color_map->image.is_opaque()) def_.alpha_mode = AlphaMode::mask;
        if (def_.opacity < 1) def_.alpha_mode = AlphaMode::blend;
        if (has("map_d") && given_.alpha_texname != given_.diffuse_texname) {
            warn(R"("map_d" is ignored; put the opacity in the alpha of "map_Kd")");
        }
    }

    void set_finish() {
        // Blender writes a roughness r as Ns = 1000 (1 - r)².
        const bool shines = has("ns") && (!has("ks") || std::ranges::max(given_.specular) > 0);
        if (shines) def_.roughness = 1 - std::sqrt(share_of(given_.shininess / 1000));
        if (has("pr")) def_.roughness = share_of(given_.roughness);
        def_.metallic = share_of(given_.metallic);

        const std::optional<TextureMap> metal = map(given_.metallic_texname, given_.metallic_texopt);
        const std::optional<TextureMap> rough = map(given_.roughness_texname, given_.roughness_texopt);
        if (!metal && !rough) return;
        const std::string key =
            fmt::format("finish {}\n{}", given_.metallic_texname, given_.roughness_texname);
        const auto both =
            source_.image(key, place_, MapUse::other, [&] { return metal_and_roughness(metal, rough); });
        if (!both) return;
        TextureMap finish = rough ? *rough : *metal;
        finish.image = *both;
        def_.metallic_roughness_map = finish;
        if (metal) def_.metallic = 1;
        if (rough) def_.roughness = 1;
    }

    void set_normals() {
        const bool is_bump = given_.normal_texname.empty();
        const tinyobj::texture_option_t& options = is_bump ? given_.bump_texopt : given_.normal_texopt;
        def_.normal_map = map(is_bump ? given_.bump_texname : given_.normal_texname, options);
        if (def_.normal_map && is_bump && !holds_normals(def_.normal_map->image)) {
            warn("its bump map holds heights and not normals, and is ignored");
            def_.normal_map.reset();
        }
        if (def_.normal_map) def_.normal_scale = bounded(options.bump_multiplier);
    }

    const tinyobj::material_t& given_;
    const std::set<std::string>& keywords_;
    std::string place_;
    ModelSource& source_;
    MaterialDef def_{.two_sided = true};
};

} // namespace

Materials::Materials(std::span<const std::string> libraries, ModelSource& source) : source_(source) {
    for (const std::string& names : libraries) {
        // It is one name, which may have spaces, unless each word is a file.
        std::string_view rest = names;
        if (count_words(rest) < 2 || lower_case_extension(take_word(rest)) != ".mtl") {
            add_library(names);
            continue;
        }
        rest = names;
        while (!rest.empty()) add_library(std::string(take_word(rest)));
    }
}

void Materials::add_library(const std::string& name) {
    std::string text;
    try {
        if (!files_.insert(source_.find(name).lexically_normal()).second) return;
        const std::filesystem::path file = source_.part(name);
        bytes_.spend(checked_file_size(file));
        text = read_file(file);
    } catch (const InputError& error) {
        source_.warn(fmt::format("{}; its materials are grey", error.what()));
        is_whole_ = false;
    }
    Entry* entry = nullptr;
    for_each_statement(text, [&](const Statement& statement) {
        const std::string keyword = with_lower_case(std::string(statement.keyword));
        if (keyword == "newmtl") {
            count_.spend(1);
            entry = &entries_[std::string(statement.rest)];
        }
        constexpr std::size_t most_keywords = 100;
        if (entry == nullptr || entry->keywords.size() >= most_keywords) return;
        entry->keywords.insert(keyword);
        if (spelling_of(keyword).empty()) return;
        const bool is_grey = keyword.starts_with('k') && count_words(statement.rest) == 1;
        entry->text += is_grey
                           ? fmt::format("{0} {1} {1} {1}\n", spelling_of(keyword), statement.rest)
                           : fmt::format("{} {}\n", spelling_of(keyword), with_whole_options(statement.rest));
    });
}

MaterialDef Materials::find(const std::string& name) {
    const std::string place = "material " + in_quotes(name);
    const auto entry = entries_.find(name);
    if (entry == entries_.end()) {
        if (!name.empty() && is_whole_) source_.warn(place + " is in no MTL file, and is grey");
        return {.color = plain_grey, .two_sided = true};
    }
    std::map<std::string, int> numbers;
    std::vector<tinyobj::material_t> read;
    std::istringstream stream("newmtl it\n" + entry->second.text);
    std::string ignored;
    tinyobj::LoadMtl(&numbers, &read, &stream, &ignored, &ignored);
    return MaterialMaker(read.at(0), entry->second.keywords, place, source_).make();
}

} // namespace antipode::obj
