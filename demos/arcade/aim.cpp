#include "arcade/aim.hpp"

namespace demos {

Vec2 lead(const Surface& surface, const Puck& shooter, const Puck& target, double speed) {
    constexpr Seconds longest_flight = 3;
    const Place image = surface.nearest_copy(shooter.place, target.place);
    const Geometry& geometry = surface.geometry();
    Vec2 way(0);
    for (int pass = 0; pass < 4; ++pass) {
        const Seconds flight = std::min(glm::length(way) / speed, longest_flight);
        const Place meeting = geometry.exp(image, with_height(flight * target.velocity, 0));
        way = horizontal(geometry.log(shooter.place, meeting)) - flight * shooter.velocity;
    }
    return way;
}

} // namespace demos
