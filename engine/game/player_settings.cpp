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

/// It may be bound by its position, or by its letter.
auto is_key(const Input& input, Button button) {
    return [button, label = input.label(button)](const Binding& binding) {
        const char* letter = std::get_if<char>(&binding);
        return letter != nullptr ? label == std::string{*letter} : binding == Binding(button);
    };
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
        if (first_key(input, other) && is_key(input, button)(theirs.front())) {
            if (old) bind_first(input, other, *old);
        } else if (std::erase_if(theirs, is_key(input, button)) > 0) { // a spare key gives way
            defaults_.try_emplace(other, input.bindings(other));
            input.bind(other, theirs);
        }
    }
    bind_first(input, action, button);
    clear_the_way(input);
}

/// An action that the user cannot see gives up its keys for as long as they are chosen for others.
void PlayerSettings::clear_the_way(Input& input) {
    for (const std::string& other : input.actions()) {
        if (other.starts_with("menu") || keys_.contains(other) ||
            std::ranges::count(controls, other, &Control::action) > 0) {
            continue;
        }
        const std::vector<Binding> usual =
            defaults_.contains(other) ? defaults_.at(other) : input.bindings(other);
        std::vector<Binding> left = usual;
        for (const auto& [action, button] : keys_) {
            // The game may have meant two actions to share a key.
            if (std::ranges::none_of(defaults_.at(action), is_key(input, button))) {
                std::erase_if(left, is_key(input, button));
            }
        }
        if (left != usual) defaults_.try_emplace(other, usual);
        input.bind(other, left);
    }
}

void PlayerSettings::restore_keys(Input& input) {
    for (const auto& [action, bindings] : defaults_) input.bind(action, bindings);
    defaults_.clear();
    keys_.clear();
}

} // namespace antipode
