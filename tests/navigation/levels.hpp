#pragma once

#include "physics/stage.hpp"

/// Buildings for walkers, in a stage's axes.
namespace antipode::test {

/// Where a building stands. A building's +z is its way up, or in.
struct Site {
    Stage& stage;
    Vec3 at{0};
    Degrees turn = 0;

    Place place(const Vec3& local) const {
        return stage.world.surface().go(stage.world.place(stage.origin.offset(at, turn)), local);
    }
    Entity add(const Vec3& local, EntityDef def) const {
        def.at = place(local);
        return stage.world.spawn(def);
    }
    Entity block(const Vec3& local, const Vec3& size) const { return add(local, {.shape = box(size)}); }

    /// From z = `from.z`. Returns the z at which they end.
    Metres stairs(const Vec3& from, Metres width, Metres height, Metres riser = 0.2,
                  Metres tread = 0.3) const {
        const int steps = static_cast<int>(std::ceil(height / riser - 1e-9));
        for (int i = 0; i < steps; ++i) {
            block(from + Vec3(0, 0, (i + 0.5) * tread), {width, height * (i + 1) / steps, tread});
        }
        return from.z + steps * tread;
    }

    /// Along x, with a door in the middle.
    void wall_with_door(const Vec3& centre, Metres length, Metres door, Metres height = 3,
                        Metres thickness = 0.3) const {
        for (const double side : {-1.0, 1.0}) {
            block(centre + Vec3(side * (length + door) / 4, 0, 0), {(length - door) / 2, height, thickness});
        }
    }

    /// Four walls round the site, with a door in the one at -z.
    void room(Metres side, Metres door, Metres height = 3) const {
        wall_with_door({0, 0, -side / 2}, side, door, height);
        block({0, 0, side / 2}, {side, height, 0.3});
        for (const double x : {-side / 2, side / 2}) block({x, 0, 0}, {0.3, height, side + 0.3});
    }

    /// An 8 m room, with stairs along its right wall to a floor at 2.8 m. Returns a place up there.
    Place house(Metres door, Metres riser = 0.2) const {
        room(8, door, 5.5);
        const Metres top = stairs({3.2, 0, -2.2}, 1.3, 2.8, riser, 1.5 * riser);
        block({-0.7, 2.6, 0}, {6.5, 0.2, 8});
        block({3.2, 2.6, (top + 4) / 2}, {1.3, 0.2, 4 - top});
        return place({-2, 2.8, -2});
    }

    /// A flight on each side of a pillar, with a landing at each corner. Returns its top.
    Place tower(int flights) const {
        constexpr Metres rise = 1.2;
        block({}, {3, rise * flights, 3});
        for (int flight = 0; flight < flights; ++flight) {
            const Site side{stage, at, turn - 90.0 * flight};
            for (int i = 0; i < 6; ++i) {
                side.block({2.25, rise * flight + 0.2 * i, -1.25 + 0.5 * i}, {1.5, 0.2, 0.5});
            }
            side.block({2.25, rise * flight + 1, 2.25}, {1.5, 0.2, 1.5});
        }
        return place({0, rise * flights, 0});
    }
};

inline Entity add_person(World& world, const Location& at, Metres radius = 0.35) {
    return world.spawn({.at = at, .shape = cylinder(radius, 1.8), .body = Body::character, .mass = 70});
}

/// Steps until all have arrived, and returns how long that took; or more than `most`.
inline Seconds time_to_arrive(World& world, const std::vector<Entity>& walkers, Seconds most) {
    Seconds taken = 0;
    const auto has_arrived = [](const Entity& walker) { return walker.walk_state() == WalkState::arrived; };
    while (taken <= most && !std::ranges::all_of(walkers, has_arrived)) {
        world.simulate(0.1);
        taken += 0.1;
    }
    return taken;
}

/// Sends it, and expects it to find a path and be there within twice the time that its path should take.
/// Returns that path's length.
inline Metres expect_arrival(World& world, Entity walker, const Place& goal, double speed = walking_pace) {
    walker.walk_to(goal, speed);
    const Metres length = walker.path().length;
    EXPECT_EQ(walker.walk_state(), WalkState::walking) << "it found no path";
    const Seconds allowed = 2 * length / speed + 0.2;
    EXPECT_LE(time_to_arrive(world, {walker}, allowed), allowed)
        << "state " << static_cast<int>(walker.walk_state());
    EXPECT_TRUE(is_about(walker.to_local(goal), Vec3(0), 0.25));
    return length;
}

} // namespace antipode::test
