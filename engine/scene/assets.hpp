#pragma once

#include "entities/terrain.hpp"
#include "scene/field.hpp"

#include <antipode/assets/music.hpp>
#include <antipode/entities/entity_def.hpp>

#include <functional>
#include <map>

namespace antipode {

/// The files that a scene names. Each is loaded once, and again only if it has changed on the disk.
class Assets {
public:
    /// Paths are relative to `folder`.
    explicit Assets(std::filesystem::path folder) : folder_(std::move(folder)) {}

    std::filesystem::path absolute_folder() const { return std::filesystem::absolute(folder_ / "."); }

    Image image(const Field& path);
    Shape model(const Field& path);
    Sound sound(const Field& path);
    MusicFile music(const Field& path);

    /// All that have been read, with the parts of models.
    std::vector<std::filesystem::path> files() const;

    /// Forgets the files that have changed, or that have appeared since they were missed. True if there were
    /// any.
    bool forget_changed();

    /// Says what is being done, and what share of the scene is finished. It may throw to give up.
    std::function<void(const std::string& task, double share)> progress = [](const std::string&, double) {};
    double share_done = 0;
    /// Is shown each file before it is read, the parts of models too. It may throw to refuse one.
    std::function<void(const std::filesystem::path&)> permit = [](const std::filesystem::path&) {};
    std::optional<Terrain> terrain; ///< The last that was made, since making one is slow.

private:
    struct Entry {
        std::map<std::filesystem::path, std::filesystem::file_time_type> written; ///< A model's parts too.
        std::optional<Image> image{};
        std::optional<Shape> model{};
        std::optional<Sound> sound{};
        std::optional<MusicFile> music{};
    };

    template <class Asset, class Load>
    Asset fetch(const Field& path, std::optional<Asset> Entry::* kind, const Load& load);

    std::filesystem::path folder_;
    std::map<std::string, std::filesystem::path> resolved_;
    std::map<std::filesystem::path, Entry> entries_;
};

} // namespace antipode
