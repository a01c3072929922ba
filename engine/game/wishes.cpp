#include "game/wishes.hpp"

#include "input/buttons.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <utility>

namespace antipode {

Wishes wishes_in(const Input& input, const Framing& framing, const std::string& prefix) {
    const auto amount = [&](const char* action) { return amount_if_bound(input, prefix + action); };
    Wishes wishes{
        .walk = {amount("right") - amount("left"), amount("forward") - amount("back")},
        .climb = std::max(amount("rise"), amount("jump")) - amount("sink"),
        .look = {amount("turn_right") - amount("turn_left"), amount("look_up") - amount("look_down")},
        .run = amount("run"),
        .jump = amount("jump") >= 0.5};
    if (!framing.looks()) {
        wishes.walk = glm::clamp(wishes.walk + std::exchange(wishes.look, Vec2(0)), -1.0, 1.0);
    }
    if (framing.is_side_on) wishes.walk.y = 0;
    wishes.walk /= std::max(1.0, glm::length(wishes.walk));
    return wishes;
}

} // namespace antipode
