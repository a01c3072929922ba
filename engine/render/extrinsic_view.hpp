#pragma once

#include "render/particle_drawer.hpp"
#include "render/target.hpp"
#include "render/toolkit.hpp"
#include "view/orbit.hpp"

#include <array>
#include <span>

namespace antipode {

/// Draws the world from outside, through its embedding.
class ExtrinsicView {
public:
    /// They take about as long as each other, and are drawn in this order.
    enum class Part : std::uint8_t { solids, ground, rest };
    static constexpr std::array all_parts{Part::solids, Part::ground, Part::rest};

    /// Before each frame. It has the orbit follow the viewer.
    void prepare(const Snapshot& snapshot, Orbit& orbit);

    /// Draws into `area` of the bound framebuffer.
    void draw(Toolkit& toolkit, const Snapshot& snapshot, const RenderOptions& options, const Rect& area,
              const Orbit& orbit, std::span<const Part> parts = all_parts);

    /// That of the surface last drawn; null before the first.
    const Layout* layout() const { return prepared_ ? &prepared_->layout : nullptr; }

private:
    struct Prepared {
        explicit Prepared(const Surface& surface);

        Layout layout;
        GpuMesh ground{{}};
        std::optional<std::tuple<Quality, std::optional<Terrain>, Mat3>>
            ground_is_for; ///< The last is the base.
        gl::Texture samples;
    };

    void use_program(Programs& programs, const Snapshot& snapshot, const Defines& defines) const;

    std::optional<Prepared> prepared_;
    ParticleDrawer particles_;
};

} // namespace antipode
