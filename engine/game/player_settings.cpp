#include <antipode/game/player_settings.hpp>

#include "input/buttons.hpp"

#include <algorithm>

namespace antipode {
namespace {

/// A gamepad's button is never replaced.
std::optional<Binding> first_key(const Input& input, const std::string& action) {
    const std::vector<Binding>& bindings = input.bindings(action);
    if (bindings.empty() || device_of(bindings.front()) == Device::gamepad) return std::nullopt;
    return bindings.front();
}

} // namespace

void PlayerSettings::bind_first(Input& input, const std::string& action, Binding binding) {
    std::vector<Binding> bindings = input.bindings(action);
    defaults_.try_emplace(action, bindings);
    if (first_key(input, action)) bindings.erase(bindings.begin());
    bindings.insert(bindings.begin(), binding);
    input.bind(action, bindings);
    const char* letter = std::get_if<char>(&binding);
    if (const auto button = letter != nullptr ? button_named({*letter}) : std::get<Button>(binding)) {
        keys_[action] = *button;
    }
}

void PlayerSettings::choose_key(Input& input, const std::string& action, Button button) {
    const std::optional<Binding> old = first_key(input, action);
    for (const auto& [other, label] : controls) {
        if (other == action || !input.has(other)) continue;
        std::vector<Binding> theirs = input.bindings(other);
        if (first_key(input, other) == Binding(button)) {
            if (old) bind_first(input, other, *old);
        } else if (std::erase(theirs, Binding(button)) > 0) { // a spare key gives way
            defaults_.try_emplace(other, input.bindings(other));
            input.bind(other, theirs);
        }
    }
    bind_first(input, action, button);
}

void PlayerSettings::restore_keys(Input& input) {
    for (const auto& [action, bindings] : defaults_) input.bind(action, bindings);
    defaults_.clear();
    keys_.clear();
}

} // namespace antipode
