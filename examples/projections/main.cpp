// Draws one sketch on each kind of map, and writes the sheet to projections.png.
#include <antipode/antipode.hpp>

#include <array>

using namespace antipode;
using namespace antipode::experimental;

namespace {

/// Equal discs, which show how a map stretches, and one great circle.
Sketch test_card(const Surface& globe) {
    const Image quarters({2, 2},
                         {255, 120, 130, 255, 110, 230, 160, 255, 255, 220, 130, 255, 110, 180, 255, 255});
    Sketch sketch(globe);
    sketch.line(globe.place(LatLon{.lon = -30, .heading = 40}), {0, globe.lap()}, {rgb(0xffd140)});
    for (const Degrees lat : {-50, 0, 50}) {
        for (const Degrees lon : {-120, -60, 0, 60, 120, 180}) {
            sketch.sprite(globe.place(LatLon{lat, lon}), 0.16, quarters);
        }
    }
    sketch.sprite(globe.place(LatLon{.lat = 88}), 0.16, quarters);
    return sketch;
}

} // namespace

int main() {
    constexpr std::array names{"rectangular", "mercator",
                               "sinusoidal",  "winkel_tripel",
                               "hemispheres", "hemispheres_below",
                               "flat",        "orthographic",
                               "perspective", "azimuthal_equidistant",
                               "albers",      "stereographic"};
    return report_errors([&] {
        constexpr Size size{1600, 960};
        const Sketch sketch = test_card(sphere(1));
        Screen screen{Canvas(size)};
        Canvas& sheet = screen.intrinsic;
        sheet.frame = {{0, 0}, {size.width, size.height}};
        sheet.background = rgb(0x070a14);
        for (std::size_t i = 0; i < names.size(); ++i) {
            const Vec2 corner = glm::ivec2(400 * (i % 4), 640 - 320 * (i / 4));
            draw_map(sheet, {corner + Vec2(12, 40), corner + Vec2(388, 310)}, sketch,
                     {static_cast<MapKind>(i)}, {.grid = rgb(0x4a62a0)});
            sheet.text(names.at(i), corner + Vec2(200, 8), 26, {}, {0.5, 0});
        }
        Offscreen offscreen;
        offscreen.draw(World(sketch.surface()), {.size = size, .views = Views::intrinsic}, screen);
        offscreen.image().save("projections.png");
    });
}
