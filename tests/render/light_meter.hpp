#pragma once

#include "physics/stage.hpp"

namespace antipode::test {

inline constexpr SkyDef pitch_dark{.hour = 0,
                                   .latitude = 0,
                                   .dusk_color = rgb(0),
                                   .night_color = rgb(0),
                                   .sun_color = rgb(0),
                                   .ambient = 0,
                                   .moonlight = 0,
                                   .clouds = 0};

/// The light that made a pixel's green under a sky, where the noon sun gives 1. It is true up to 0.7.
inline double light_in(Color pixel) {
    return std::pow(pixel.g / 255.0, 2) / 0.85;
}

/// Reads the light that falls on a white ground.
class LightMeter {
public:
    explicit LightMeter(const Surface& surface, const SkyDef& sky = pitch_dark) : stage(surface) {
        stage.world.set_sky(sky);
        stage.world.set_ground(Ground{.texture = Image({1, 1}, {255, 255, 255, 255})});
        stage.world.set_view({.distance = 400});
    }

    /// Where the noon sun gives 1, and up to 0.7. The eye is `back` short of the point, and as high.
    double at(const Location& point, Metres back = 1, Quality quality = Quality::low) {
        World& world = stage.world;
        world.set_camera({.at = world.surface().go(world.place(point).turned(70), {0, back, -back}),
                          .pitch = -45,
                          .fov = 1});
        screen_.draw(world, {{9, 9}, Views::intrinsic, Renderer::raster, quality});
        return light_in(screen_.image().pixel(4, 4));
    }

    Stage stage;

private:
    Offscreen screen_;
};

inline Image picture_of(const World& world, const RenderOptions& options) {
    Offscreen screen;
    screen.draw(world, options);
    return screen.image();
}

} // namespace antipode::test
