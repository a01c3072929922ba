#include "spacewar/controls.hpp"

namespace demos::spacewar {

double Turning::steer(const Controls& controls, double spin) {
    const bool was_turning = !active_.empty();
    const auto follow = [&](bool& held, bool is_down, double rate) {
        if (is_down && !held) active_.push_back(rate);
        if (!is_down) std::erase(active_, rate);
        held = is_down;
    };
    follow(held_[0], controls.turn_left, -turn_rate);
    follow(held_[1], controls.turn_right, turn_rate);
    if (!active_.empty()) return active_.back();
    return was_turning ? 0 : spin;
}

} // namespace demos::spacewar
