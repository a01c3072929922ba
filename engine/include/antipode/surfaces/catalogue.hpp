#pragma once

#include <antipode/surfaces/surface.hpp>

#include <cstdint>

namespace antipode {

enum class MobiusMode : std::uint8_t {
    a, ///< A lap mirrors the world.
    b, ///< A lap rolls it over, onto the strip's other face.
};

Surface sphere(Metres radius);
Surface circle(Metres radius); ///< A side-scroller's world, 2 pi radius long.
Surface mobius(Metres length, Metres width, MobiusMode mode = MobiusMode::a);
Surface torus(Metres width, Metres depth);
Surface klein(Metres width, Metres depth);
Surface projective_plane(Metres radius);
Surface genus2(Metres radius); ///< Its curvature is -1 / radius^2.

/// The types of surface that a scene file may name.
class Catalogue {
public:
    /// Starts with the seven above.
    Catalogue();

    /// Throws InputError if the name is taken.
    void add(SurfaceType type);

    /// Throws InputError if there is none.
    const SurfaceType& find(const std::string& name) const;

    const std::vector<SurfaceType>& types() const { return types_; }

private:
    std::vector<SurfaceType> types_;
};

} // namespace antipode
