#pragma once

#include "script/mentions.hpp"
#include "shipping/contents.hpp"
#include "shipping/scene_texts.hpp"

#include <antipode/world/world.hpp>

#include <deque>
#include <set>

namespace antipode::shipping {

using scripting::Mention;

/// The files that a game has been found to need. Each brings what it names by a path: a scene its assets, and
/// a model its parts. What its scripts may name is left to the caller, as mentions.
///
/// Each file keeps its place relative to the others, so the names in them still lead to it.
class GatheredFiles {
public:
    explicit GatheredFiles(const std::filesystem::path& first_scene);

    const GameDef& game() const { return game_; }
    /// Whether its scripts may load that file.
    bool allows(const std::filesystem::path& file) const;

    /// One that is there, named from the game's folder.
    void add(const std::string& name);

    /// By their paths from the innermost folder that holds them all.
    Contents contents() const;
    std::string first_scene() const;

    std::deque<Mention> mentions;
    std::vector<std::string> warnings;

private:
    struct Part {
        std::filesystem::path way; ///< From its model's folder.
        std::filesystem::path source;
    };

    void add_scene(const std::filesystem::path& place);
    /// `used` are the files that were read for it, resolved.
    void add_named_in(Json& scene, const std::filesystem::path& place,
                      const std::set<std::filesystem::path>& used);
    void add_mention(const std::string& text, TextUse use, const std::string& where);
    void try_later_scene(World& world, const std::filesystem::path& place);
    void add_script(const std::filesystem::path& place);
    /// Returns its place.
    std::filesystem::path add_asset(const std::filesystem::path& folder, const std::string& name);
    std::vector<Part> parts_of(const std::filesystem::path& file);
    std::filesystem::path new_place_for(const std::filesystem::path& file, const std::vector<Part>& parts);
    void keep_game_folder();
    std::filesystem::path root() const;
    std::string shown(const std::filesystem::path& place) const;

    GameDef game_;
    std::filesystem::path first_scene_;
    std::set<std::filesystem::path> first_scenes_files_; ///< Resolved.
    /// By their places: absolute paths, in which links are not followed.
    std::map<std::filesystem::path, Content> files_;
    std::map<std::filesystem::path, std::filesystem::path>
        asset_places_; ///< By their paths as they are spelt.
    int moved_count_ = 0;
};

} // namespace antipode::shipping
