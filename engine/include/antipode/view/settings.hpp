#pragma once

#include <antipode/entities/ground.hpp>
#include <antipode/geometry/place.hpp>

#include <optional>
#include <tuple>

namespace antipode {

enum class Optics : std::uint8_t {
    exact, ///< True sight lines: on a sphere, things widen with distance and open into rings.
    flat,  ///< Rigid copies at the same centres. The same as exact where curvature is not positive.
};

/// How much of the world the intrinsic view shows.
struct View {
    Metres distance = 200; ///< Along the surface, whatever the height.
    Optics optics = Optics::exact;

    /// Whether you see the far images of the player whom you follow. By default you do, except where exact
    /// optics would spread them into a band across the view.
    std::optional<bool> player_repeats{};

    bool seams = false; ///< Marks the fundamental domain's sides on the ground, glued ones in one colour.

    bool operator==(const View&) const = default;
};

/// A straight line laid on the world. It shows unlit, in both views and in every image.
struct Line {
    Place from{};
    Vec3 step{}; ///< In the axes of `from`. It may be many laps long.
    Color color{};
    Metres width = 0.1;
};

/// How the camera follows the player. With no player it is always free. A side-on surface is always seen
/// from the side, and there the first three are alike.
enum class CameraMode : std::uint8_t {
    third_person, ///< From `boom` behind, but never through a wall or a hill.
    first_person, ///< From its eyes.
    top_down,     ///< From `boom` away, looking down at `pitch` but at least 60 degrees. It does not turn.
    free,         ///< From `at`. The controls move the camera, and not the player.
};

struct Camera {
    /// A free camera's eye. A window follows the player instead, if there is one. So does a picture, if
    /// this is empty. A top-down camera faces as this does, and a game carries it along over the player.
    std::optional<Place> at{};

    Degrees pitch = 0; ///< Up is positive; from -90 to 90.
    Degrees fov = 60;  ///< Vertical; from 1 to 179.
    Metres boom = 7; ///< How far behind the player it follows; 0 is first person. Side-on, it sets the zoom.

    /// The bearing of the key light from the way the viewer faces. Turning changes it and walking does not,
    /// so the light is parallel transported.
    Degrees light = -125;

    CameraMode mode = CameraMode::third_person;

    // With the two templates below, these keep `auto [at, pitch, fov, boom, light] = camera` of 0.1
    // compiling.
    template <std::size_t Index>
    auto& get() {
        return std::get<Index>(std::tie(at, pitch, fov, boom, light));
    }
    template <std::size_t Index>
    const auto& get() const {
        return std::get<Index>(std::tie(at, pitch, fov, boom, light));
    }
};

} // namespace antipode

template <>
struct std::tuple_size<antipode::Camera> : std::integral_constant<std::size_t, 5> {};
template <std::size_t Index>
struct std::tuple_element<Index, antipode::Camera> { // NOLINT(cert-dcl58-cpp): the standard allows this one
    using type = std::remove_reference_t<decltype(antipode::Camera().get<Index>())>;
};
