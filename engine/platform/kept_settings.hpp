#pragma once

#include <antipode/game/game.hpp>
#include <antipode/platform/user_data.hpp>

namespace antipode {

/// Keeps a game's PlayerSettings in the user's data. It writes nothing until the user changes one.
class KeptSettings {
public:
    /// Applies those that were kept. `title` names them, unless the settings have a name.
    KeptSettings(Game& game, const std::string& title);

    /// Writes what has changed since the last call. Trouble becomes the HUD's message.
    void keep(Game& game);

private:
    /// A file that is opened only once it exists, or is to be written.
    struct LazyFile {
        std::string name;
        std::optional<UserData> data{};

        UserData& opened() { return data ? *data : data.emplace(name); }
        bool exists() const;
    };

    LazyFile keys_file_;
    LazyFile settings_file_;
    std::map<std::string, Button> keys_; ///< These two are as the files have them.
    std::map<std::string, double> volumes_;
};

} // namespace antipode
