#pragma once

#include <antipode/color.hpp>
#include <antipode/units.hpp>

#include <cstdint>
#include <optional>

namespace antipode {

enum class ParticlesType : std::uint8_t { fire, smoke, sparks, dust, rain, snow };

/// Particles that leave the centre of an entity's shape, or with no shape its place. They follow geodesics,
/// end at the ground, and touch nothing else. What is not set comes from the type: see docs/particles.md.
///
/// Rain or snow with no `area` is weather: it falls round the viewer, wherever its entity is.
struct ParticlesDef {
    ParticlesType type = ParticlesType::fire;
    double scale = 1; ///< It multiplies its sizes, area, speed and gravity.

    std::optional<double> rate{};      ///< Particles a second. For rain and snow, on each square metre.
    std::optional<Seconds> lifetime{}; ///< The longest. The shortest is 0.6 of it.
    std::optional<Metres> size{};      ///< The width of a new particle.
    std::optional<Metres> end_size{};  ///< By default it keeps the type's ratio to `size`.
    std::optional<Color> color{};
    std::optional<Color> end_color{}; ///< By default it is `color`, if that is set.
    std::optional<double> opacity{};

    std::optional<Metres> area{};    ///< The radius of the level disc on which they start.
    std::optional<Vec3> direction{}; ///< In its entity's tilted axes. It is up, or for rain and snow down.
    std::optional<Degrees> spread{}; ///< To each side of that. 180 is every way.
    std::optional<double> speed{};   ///< Metres a second, of the fastest.
    std::optional<double> gravity{}; ///< Metres a second squared. With a negative one they rise.
    std::optional<double> drag{};    ///< How quickly they lose their speed, in 1/s.
    Vec3 wind{0};                    ///< A velocity that is added, in its entity's upright axes.

    bool operator==(const ParticlesDef&) const = default;
};

} // namespace antipode
