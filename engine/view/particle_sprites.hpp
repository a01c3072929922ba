#pragma once

#include "view/orbit.hpp"

namespace antipode {

/// particle.vert matches it.
struct ParticleVertex {
    glm::vec3 point;
    float clearance;  ///< Its opacity is cut by this, where that is under 1.
    glm::vec4 corner; ///< Where it is on the unit disc; then the particle's phase and raggedness.
    glm::vec4 color;  ///< sRGB, and opacity.
    glm::vec3 normal; ///< In the extrinsic view, the ground's.
    float glow;
};

/// Triangles that face the camera, farthest first.
struct ParticleSprites {
    /// In one view. Past it, the farthest clouds are left out.
    static constexpr std::size_t most = 60'000;

    bool is_sparse = false; ///< Set it before listing, to draw far smoke and fire with fewer puffs.
    std::vector<ParticleVertex> vertices;
    std::vector<std::uint32_t> indices;
    std::size_t count = 0;
    bool is_cut_short = false;
};

/// Every image of each particle within `distance`, in the eye's axes.
void list_particles(const Snapshot& snapshot, const Projection& projection, Metres distance,
                    ParticleSprites& out);

/// For the extrinsic view. `drawn_from_space` is a rigid motion, applied before the points become floats.
void list_embedded_particles(const Snapshot& snapshot, const Layout& layout, const Orbit& orbit, Size size,
                             const glm::dmat4& drawn_from_space, ParticleSprites& out);

} // namespace antipode
