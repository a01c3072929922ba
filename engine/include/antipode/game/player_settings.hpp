#pragma once

#include <antipode/input/input.hpp>

namespace antipode {

/// What the user chooses: keys and volumes. An App keeps them between runs, and ui::settings_page shows them.
class PlayerSettings {
public:
    struct Control {
        std::string action;
        std::string label;
    };

    /// They are kept in the UserData NAME-keys and NAME-player-settings. By default NAME is made from the
    /// title.
    std::string name;

    /// The actions whose keys the user may change. Any that is not bound is left out.
    std::vector<Control> controls{{"forward", "Forward"}, {"back", "Back"}, {"left", "Left"},
                                  {"right", "Right"},     {"jump", "Jump"}, {"run", "Run"}};

    double volume = 1;         ///< From 0 to 1. It multiplies the next two.
    double music_volume = 1;   ///< From 0 to 1.
    double effects_volume = 1; ///< From 0 to 1, for cues and voices.

    /// The action that the next key or mouse button is for. Esc gives up.
    std::optional<std::string> awaited;

    /// Puts a button in place of an action's first key. A control that had it gets the old key instead,
    /// and an action that is not among the controls loses it.
    void choose_key(Input& input, const std::string& action, Button button);
    void restore_keys(Input& input);

    /// Those that have been chosen, by action.
    const std::map<std::string, Button>& keys() const { return keys_; }

private:
    void bind_first(Input& input, const std::string& action, Binding binding);
    void clear_the_way(Input& input);

    std::map<std::string, Button> keys_;
    std::map<std::string, std::vector<Binding>> defaults_; ///< Of the actions that have been changed.
};

} // namespace antipode
