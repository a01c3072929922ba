#pragma once

#include "editor/editor.hpp"
#include "script/declaration.hpp"

namespace antipode {

/// The files in a game's folder that a scene can use.
class Shelf {
public:
    enum class Kind : std::uint8_t { model, image, sound, script };

    /// What it has found is looked for again a few seconds later. `now` is by any clock.
    void follow(Editor& editor, Seconds now);

    /// As a scene names them, in order. It looks through a few thousand entries, and five folders deep.
    const std::vector<std::string>& files(Kind kind);
    std::filesystem::path locate(Kind kind, const std::string& name) const {
        return (kind == Kind::script ? game_folder_ : scene_folder_) / name;
    }
    /// Of a ready behaviour or a file. If that cannot be read, its `about` says why.
    const scripting::Declaration& declaration(const std::string& script);

private:
    void search();

    std::filesystem::path scene_folder_;
    std::filesystem::path game_folder_;
    Seconds looked_at_ = 0;
    std::optional<std::array<std::vector<std::string>, 4>> files_;
    std::map<std::string, scripting::Declaration> declarations_;
};

std::optional<Shelf::Kind> kind_of_asset(const std::filesystem::path& file);

} // namespace antipode
