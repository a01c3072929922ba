#include "scene/assets.hpp"

#include "core/files.hpp"

#include <algorithm>

namespace antipode {

template <class Asset, class Load>
Asset Assets::fetch(const Field& path, std::optional<Asset> Entry::* kind, const Load& load) {
    std::string name = path.text();
    std::ranges::replace(name, '\\', '/'); // as Windows tools write it
    const auto [resolved, is_new] = resolved_.try_emplace(name);
    std::error_code reported_by_load;
    if (is_new) resolved->second = std::filesystem::weakly_canonical(folder_ / name, reported_by_load);
    const std::filesystem::path& key = resolved->second;
    if (!entries_.contains(key)) entries_.emplace(key, Entry{written_at(key)});
    std::optional<Asset>& asset = entries_.at(key).*kind;
    if (!asset) {
        progress("Loading " + key.filename().string(), share_done);
        asset = prefix_errors(path.path() + ": ", [&] { return load(folder_ / name); });
    }
    return *asset;
}

Image Assets::image(const Field& path) {
    return fetch(path, &Entry::image, Image::load);
}

Shape Assets::model(const Field& path) {
    return fetch(path, &Entry::model,
                 [](const std::filesystem::path& file) { return antipode::model(file); });
}

Sound Assets::sound(const Field& path) {
    return fetch(path, &Entry::sound, Sound::load);
}

bool Assets::forget_changed() {
    return std::erase_if(entries_, [](const auto& entry) {
               return written_at(entry.first) != entry.second.written;
           }) > 0;
}

} // namespace antipode
