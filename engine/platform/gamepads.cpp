#include "platform/gamepads.hpp"

#include "platform/devices.hpp"

#include <algorithm>

namespace antipode {
namespace {

double past_dead_zone(double tilt) {
    constexpr double dead_zone = 0.2;
    return std::clamp((tilt - dead_zone) / (1 - dead_zone), 0.0, 1.0);
}

} // namespace

void Gamepads::feed(std::span<const PadState> pads, Input& input) {
    std::map<Binding, double> amounts;
    const auto push = [&](Button button, double amount) {
        amounts[button] = std::max(amounts[button], amount);
    };
    for (const PadState& pad : pads) {
        for (const Button button : pad.down) push(button, 1);
        Button way = Button::left_stick_left;
        for (const double tilt : pad.sticks) {
            push(way, past_dead_zone(-tilt));
            push(after(way, 1), past_dead_zone(tilt));
            way = after(way, 2);
        }
        push(Button::pad_left_trigger, past_dead_zone(pad.triggers[0]));
        push(Button::pad_right_trigger, past_dead_zone(pad.triggers[1]));
    }
    feed_changes(pushed_, std::move(amounts), input);
}

} // namespace antipode
