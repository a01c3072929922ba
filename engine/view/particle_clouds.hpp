#pragma once

#include "view/snapshot.hpp"

#include <glm/vec4.hpp>

namespace antipode {

/// Particles that lie close enough to be culled as one: those born on one leg of a plume's path, or the
/// weather over one patch of ground.
struct ParticleCloud {
    const Plume* plume = nullptr;
    ParticleStyle style{};
    Place anchor{}; ///< In the fundamental domain.
    Metres radius = 0;
    Range heights{}; ///< From the anchor, along its own up.

    std::size_t leg = 0; ///< The mark that its leg starts from.
    Range births{};      ///< The world's times. One at the upper end belongs to the next leg.

    std::uint64_t patch = 0; ///< For weather: which patch, how wide, and how far from the viewer.
    Metres patch_width = 0;
    Metres remoteness = 0;
};

/// One particle at one instant. Its points are model points in the axes of its cloud's anchor, and their
/// fourth numbers are heights from that anchor.
struct Mote {
    glm::dvec4 head;
    glm::dvec4 tail; ///< The other end of its streak.
    Metres radius;
    Metres clearance; ///< From the ground.
    glm::vec4 color;  ///< sRGB, and its opacity.
    float rank;       ///< From 0 to 1. Where only a share of them is drawn, it is those of low rank.
    float phase;      ///< Which ragged outline it has.
};

/// They point into the snapshot.
std::vector<ParticleCloud> particle_clouds(const Snapshot& snapshot);

/// Adds those of a cloud's particles whose rank is under `share`.
void add_motes(const Snapshot& snapshot, const ParticleCloud& cloud, double share, std::vector<Mote>& out);

} // namespace antipode
