#pragma once

#include "support/support.hpp"

namespace antipode::test {

/// A world with an origin, in whose axes a test writes ordinary flat code.
struct Stage {
    explicit Stage(const Surface& surface = sphere(2000), const Location& at = {})
        : world(surface), origin(world.origin(at)) {}

    /// At a point of the stage, but not the origin's child.
    Entity add(const Vec3& at, EntityDef def, Degrees turn = 0) {
        def.at = world.place(origin.offset(at, turn));
        return world.spawn(def);
    }

    Entity add_block(const Vec3& at, const Vec3& size) { return add(at, {.shape = box(size)}); }
    Entity add_crate(const Vec3& at) { return add(at, {.shape = box({1, 1, 1}), .body = Body::dynamic}); }

    Entity add_body(const Vec3& at, EntityDef def, Degrees turn = 0) {
        def.body = Body::dynamic;
        return add(at, def, turn);
    }

    Entity add_walker(const Vec3& at, const Vec3& velocity) {
        return add(at,
                   {.shape = cylinder(0.35, 1.8), .body = Body::character, .velocity = velocity, .mass = 70});
    }

    Vec3 where(const Entity& entity) const { return origin.to_local(entity); }

    /// Counts the contacts that begin between two entities over a time.
    int contacts_between(const Entity& a, const Entity& b, Seconds duration) {
        world.simulate(duration);
        return static_cast<int>(std::ranges::count_if(world.contacts(), [&](const Contact& contact) {
            return (contact.mover == a && contact.other == b) || (contact.mover == b && contact.other == a);
        }));
    }

    World world;
    Origin origin;
};

/// Flat, and too wide for anything to come round.
inline Surface plain() {
    return torus(4000, 4000);
}

inline constexpr double gravity = 9.81;

/// In radians a second.
inline Vec3 spin_of(const Entity& body) {
    return body.get(&EntityDef::angular_velocity) * radians(1);
}

inline testing::AssertionResult is_about(const Vec3& found, const Vec3& expected, double tolerance) {
    if (glm::distance(found, expected) <= tolerance) return testing::AssertionSuccess();
    return testing::AssertionFailure() << fmt::format("found ({}, {}, {}); expected ({}, {}, {})", found.x,
                                                      found.y, found.z, expected.x, expected.y, expected.z);
}

/// Each entity is in the same place as the first one sees it.
inline void expect_same_course(const World& a, const World& b, Metres tolerance) {
    const std::vector<Entity> first = a.entities();
    const std::vector<Entity> second = b.entities();
    ASSERT_EQ(first.size(), second.size());
    for (std::size_t i = 1; i < first.size(); ++i) {
        EXPECT_TRUE(is_about(second[0].to_local(second[i]), first[0].to_local(first[i]), tolerance))
            << "entity " << i;
    }
}

/// A wedge that rises forward, centred on its place.
inline Shape ramp(Metres width, Metres height, Metres length) {
    const Metres x = width / 2;
    const Metres z = length / 2;
    return mesh(
        {.positions = {{-x, 0, -z}, {x, 0, -z}, {-x, 0, z}, {x, 0, z}, {-x, height, z}, {x, height, z}},
         .indices = {0, 4, 5, 0, 5, 1, 0, 2, 4, 1, 5, 3, 2, 3, 5, 2, 5, 4, 0, 1, 3, 0, 3, 2}});
}

} // namespace antipode::test
