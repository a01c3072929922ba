#pragma once

#include "scene/assets.hpp"

#include <set>

namespace antipode::scripting {

/// Each is the file behaviours/NAME.lua.
const std::vector<std::string>& behaviour_names();

/// All the files that a game's scripts can reach.
class GameFiles {
public:
    struct Script {
        std::string title; ///< What errors call it.
        std::string text;
    };

    explicit GameFiles(const std::filesystem::path& folder);
    GameFiles(const GameFiles&) = delete;
    GameFiles& operator=(const GameFiles&) = delete;
    ~GameFiles() = default;

    const std::filesystem::path& folder() const { return folder_; }
    /// Makes them refuse, with an InputError, any file that lies outside the folder.
    void guard(Assets& others) const;
    /// Throws in the same way.
    std::filesystem::path locate(const std::string& name) const;
    std::string name_of(const std::filesystem::path& file) const;

    /// By a ScriptDef's name. Throws InputError if there is none, and watches its file either way.
    Script script(const std::string& name);
    /// The name of the script that `require` means by this.
    static std::string module_script(const std::string& module);
    /// Those whose files have been written since they were last read or listed here.
    std::vector<std::string> take_changed();

    Assets assets;
    std::set<std::filesystem::path> also_allowed;

private:
    std::filesystem::path folder_;
    std::map<std::string, std::filesystem::file_time_type> written_;
};

} // namespace antipode::scripting
