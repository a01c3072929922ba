#include "scene/assets.hpp"

#include "assets/model.hpp"
#include "core/file_system.hpp"
#include "core/files.hpp"

#include <algorithm>

namespace antipode {

template <class Asset, class Load>
Asset Assets::fetch(const Field& path, std::optional<Asset> Entry::* kind, const Load& load) {
    std::string name = path.text();
    std::ranges::replace(name, '\\', '/'); // as Windows tools write it
    const auto [resolved, is_new] = resolved_.try_emplace(name);
    if (is_new) resolved->second = resolved_path(folder_, name);
    const std::filesystem::path& key = resolved->second;
    Entry& entry = entries_[key];
    std::optional<Asset>& asset = entry.*kind;
    if (!asset) {
        const auto watch = [&](const std::filesystem::path& file) {
            permit(file);
            entry.written.emplace(file, written_at(file));
        };
        prefix_errors(path.path() + ": ", [&] { watch(key); });
        progress("Loading " + key.filename().string(), share_done);
        asset = prefix_errors(path.path() + ": ", [&] { return load(folder_ / name, watch); });
    }
    return *asset;
}

Image Assets::image(const Field& path) {
    return fetch(path, &Entry::image, [](const auto& file, const auto&) { return Image::load(file); });
}

Shape Assets::model(const Field& path) {
    return fetch(path, &Entry::model, read_model);
}

Sound Assets::sound(const Field& path) {
    return fetch(path, &Entry::sound, [](const auto& file, const auto&) { return Sound::load(file); });
}

MusicFile Assets::music(const Field& path) {
    return fetch(path, &Entry::music, [](const auto& file, const auto&) { return MusicFile(file); });
}

std::vector<std::filesystem::path> Assets::files() const {
    std::vector<std::filesystem::path> files;
    for (const auto& [name, entry] : entries_) {
        for (const auto& [file, time] : entry.written) files.push_back(std::filesystem::absolute(file));
    }
    return files;
}

bool Assets::forget_changed() {
    const auto has_changed = [](const auto& file) { return written_at(file.first) != file.second; };
    const auto is_stale = [&](const auto& entry) {
        return std::ranges::any_of(entry.second.written, has_changed);
    };
    return std::erase_if(entries_, is_stale) > 0;
}

} // namespace antipode
