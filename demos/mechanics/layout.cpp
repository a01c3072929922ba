#include "mechanics/layout.hpp"

#include "arcade/arenas.hpp"
#include "mechanics/ball.hpp"

namespace demos::mechanics {
namespace {

/// Of the geodesic circle that holds a share of the arena.
Metres radius_that_holds(const Surface& arena, double share) {
    const auto& [k, scale] = arena.geometry();
    const double sine = std::sqrt(share * arena.area() / pi) / (2 * scale);
    return 2 * scale * arc_k(k, sine, std::sqrt(1 - sign(k) * sine * sine));
}

} // namespace

std::vector<Body> pockets_on(const Surface& arena) {
    const std::optional<Vec2> corner = corner_of(arena);
    const double outer_share = is_whole_sphere(arena) ? 0.76 : 0.55; // clear of the rim of a hemisphere
    std::vector<Body> pockets;
    const auto add = [&](const Vec2& at, Metres radius) {
        pockets.push_back({.kind = Kind::pocket, .puck = {arena.place(XY{at.x, at.y}), {}, radius}});
    };
    for (const double side : {1.0, -1.0}) {
        if (corner) {
            for (const double end : {1.0, -1.0}) add(Vec2(end, side) * (*corner - 0.6), 5.6);
            add({0, side * (corner->y + 1)}, 5);
        } else {
            for (const double end : {1.0, -1.0}) {
                add(side * radius_that_holds(arena, outer_share) * toward(end * pi / 3), 4.8);
            }
            add({0, side * radius_that_holds(arena, 0.24)}, 4.8);
        }
    }
    return pockets;
}

std::vector<Body> rack_at(const Surface& arena, const Place& centre, const std::vector<Suit>& suits) {
    const auto rows =
        static_cast<int>(std::ceil((std::sqrt(8 * static_cast<double>(suits.size()) + 1) - 1) / 2));
    // In a perfect rack a break runs down the two edges, as in Newton's cradle, and leaves the rest standing.
    constexpr double widening = 0.08; // of every second row, in diameters
    const auto spaced_by = [&](Metres pitch) {
        std::vector<Place> places;
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column <= row; ++column) {
                const Vec2 at(column - row / 2.0, std::numbers::sqrt3 / 2 * (row - (rows - 1) * 2 / 3.0));
                const Vec2 sideways(row % 2 == 0 ? 0 : widening * (2.0 * column / row - 1), 0);
                places.push_back(arena.go(centre, with_height(pitch * (at + sideways), 0)));
            }
        }
        return places;
    };
    constexpr Metres wanted = 2 * ball_radius + 0.01;
    Metres pitch = wanted;
    for (int pass = 0; pass < 4; ++pass) {
        const std::vector<Place> places = spaced_by(pitch);
        Metres closest = 2 * wanted;
        for (std::size_t i = 0; i < places.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                closest = std::min(closest, arena.distance(places[i], places[j]));
            }
        }
        pitch *= wanted / closest;
    }
    const std::vector<Place> places = spaced_by(pitch);
    std::vector<Body> balls;
    for (const Suit suit : suits) {
        const auto turn = static_cast<double>(balls.size()); // so that their markings lie every way
        balls.push_back(new_ball(places.at(balls.size()), suit));
        balls.back().markings = Frame::exp(Curvature::spherical, toward(2.4 * turn)).turned(turn).matrix();
    }
    return balls;
}

} // namespace demos::mechanics
