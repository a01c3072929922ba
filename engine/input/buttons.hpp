#pragma once

#include <antipode/input/input.hpp>

namespace antipode {

enum class Device : std::uint8_t { keyboard, mouse, gamepad };

Device device_of(Binding binding);

inline Button after(Button first, int steps) {
    return static_cast<Button>(static_cast<int>(first) + steps);
}

/// Its label on a US keyboard. Users' settings hold these names, so none may change.
std::string button_name(Button button);
std::optional<Button> button_named(const std::string& name);

/// As the enumeration spells them, in its order.
const std::vector<std::string>& button_words();

/// How far an action is pushed, or 0 if a game has done away with it.
inline double amount_if_bound(const Input& input, const std::string& action) {
    return input.has(action) ? input.amount(action) : 0;
}

} // namespace antipode
