#include "assets/model_source.hpp"

#include "core/checks.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace antipode {
namespace {

std::string percent_decoded(std::string_view uri) {
    std::string name;
    for (std::size_t at = 0; at < uri.size(); ++at) {
        unsigned char letter = 0;
        const char* const digits = uri.data() + at + 1;
        const bool is_escape = uri[at] == '%' && at + 2 < uri.size() &&
                               std::from_chars(digits, digits + 2, letter, 16).ptr == digits + 2;
        name += is_escape ? static_cast<char>(letter) : uri[at];
        if (is_escape) at += 2;
    }
    return name;
}

bool is_present(const std::filesystem::path& file) {
    std::error_code reported_when_read;
    return std::filesystem::exists(file, reported_when_read);
}

} // namespace

void Allowance::spend(std::uint64_t amount) {
    spent_ += amount;
    if (spent_ > limit_) refuse(what_, fmt::format("{} or more", spent_), fmt::format("at most {}", limit_));
}

ModelSource::ModelSource() : ModelSource({}, {}) {}

ModelSource::ModelSource(std::filesystem::path file, PartListener on_part)
    : file_(std::move(file)), on_part_(std::move(on_part)),
      color_pixels_("pixels in colour maps", limits::model_pixels),
      other_pixels_("pixels in other maps", limits::model_pixels) {}

std::filesystem::path ModelSource::find(const std::string& name) {
    if (file_.empty()) refuse("uri", in_quotes(name), "data inside the model");
    std::string slashed = name;
    std::ranges::replace(slashed, '\\', '/');
    const std::filesystem::path folder = file_.parent_path();
    if (is_present(folder / slashed)) return folder / slashed;
    std::filesystem::path decoded = folder / percent_decoded(slashed);
    std::filesystem::path beside = folder / decoded.filename();
    if (is_present(decoded) || !decoded.has_filename() || !is_present(beside)) return decoded;
    warn(fmt::format("{} is missing, so {} beside the model is used", in_quotes(name),
                     in_quotes(beside.filename().string())));
    return beside;
}

std::filesystem::path ModelSource::part(const std::string& name) {
    std::filesystem::path found = find(name);
    if (on_part_) on_part_(found);
    return found;
}

std::optional<Image> ModelSource::image(const std::string& key, const std::string& place, MapUse use,
                                        const std::function<Image()>& decode) {
    const auto [entry, is_new] = images_.try_emplace(key);
    Allowance& pixels = use == MapUse::color ? color_pixels_ : other_pixels_;
    try {
        if (is_new) {
            pixels.spend(0); // once it is used up, nothing more is decoded
            const Image decoded = decode();
            pixels.spend(decoded.rgba().size() / 4);
            entry->second = decoded;
        }
    } catch (const InputError& error) {
        entry->second = std::string(error.what());
    }
    if (const Image* const decoded = std::get_if<Image>(&entry->second)) return *decoded;
    const std::string trouble = fmt::format("{}: {}", place, std::get<std::string>(entry->second));
    if (use == MapUse::color) throw InputError(trouble);
    warn(trouble + "; the map is left out");
    return std::nullopt;
}

std::optional<Image> ModelSource::image_file(const std::string& name, const std::string& place, MapUse use) {
    const std::string key = "file " + (file_.empty() ? name : find(name).lexically_normal().string());
    return image(key, place, use, [&] { return Image::load(part(name)); });
}

void ModelSource::warn(std::string warning) {
    constexpr std::size_t most = 100;
    if (warnings_.size() >= most) warning = "there are more warnings than these";
    if (std::ranges::count(warnings_, warning) == 0) warnings_.push_back(std::move(warning));
}

std::string_view without_bom(std::string_view text) {
    return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

std::string on_one_line(std::string message) {
    constexpr std::size_t longest = 300;
    message.resize(std::min(message.size(), longest));
    std::ranges::replace_if(message, [](unsigned char letter) { return letter < ' ' || letter > '~'; }, ' ');
    message.erase(message.find_last_not_of(' ') + 1);
    return message;
}

} // namespace antipode
