#pragma once

#include "support/support.hpp"

#include "geometry/model_point.hpp"
#include "view/particle_clouds.hpp"
#include "world/capture.hpp"

namespace antipode::test {

/// Where a world's particles are, `blend` of the way through its last step. Their axes mean nothing.
inline std::vector<Place> airborne(const World& world, double blend = 1) {
    const Snapshot snapshot = capture(world, blend, false);
    std::vector<Place> places;
    for (const ParticleCloud& cloud : particle_clouds(snapshot)) {
        std::vector<Mote> motes;
        add_motes(snapshot, cloud, 1, motes);
        std::ranges::transform(motes, std::back_inserter(places), [&](const Mote& mote) {
            const Curvature k = cloud.anchor.frame.curvature();
            const Vec2 step = step_to_point(k, Vec3(mote.head));
            EXPECT_LE(glm::length(step) * world.surface().geometry().scale, cloud.radius);
            EXPECT_TRUE(cloud.style.is_weather || cloud.heights.contains(mote.head.w));
            return world.surface().wrap(cloud.anchor * Place{Frame::exp(k, step), mote.head.w});
        });
    }
    return places;
}

inline Metres gap_to_nearest(const Surface& surface, const Place& from, const std::vector<Place>& places) {
    Metres least = std::numeric_limits<double>::infinity();
    for (const Place& place : places) least = std::min(least, glm::length(surface.displacement(from, place)));
    return least;
}

inline void expect_same_particles(const World& a, const World& b) {
    const std::vector<Place> first = airborne(a);
    const std::vector<Place> second = airborne(b);
    ASSERT_FALSE(first.empty());
    ASSERT_EQ(first.size(), second.size());
    for (std::size_t i = 0; i < first.size(); i += 7) {
        ASSERT_LT(glm::length(a.surface().displacement(first[i], second[i])), 1e-6) << i;
    }
}

} // namespace antipode::test
