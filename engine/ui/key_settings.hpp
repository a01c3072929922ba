#pragma once

#include "platform/devices.hpp"

#include <antipode/app/game.hpp>
#include <antipode/app/user_data.hpp>

namespace antipode {

/// The keys that the user has chosen for a 2D game's controls. Each takes the place of its first binding.
class KeySettings {
public:
    /// Applies those that were kept.
    explicit KeySettings(Game& game);

    /// Takes the event if a key is awaited. Esc gives up. A control that had the key gets the old one
    /// instead.
    bool handle(const KeyEvent& event);

    void restore_defaults();

    std::optional<std::string> awaited; ///< The action that the next key is for.

private:
    void bind_first(const std::string& action, Binding binding);
    void choose(const std::string& action, Binding binding);
    void report();

    Game& game_;
    Input defaults_;
    UserData kept_;
};

} // namespace antipode
