// The stars, the moon, clouds, fog, exposure and the globe's air, as they are drawn.
#include "render/light_meter.hpp"

namespace antipode::test {
namespace {

/// By day it has one colour all over, and gives no light.
SkyDef even_sky(Color color, double hour) {
    SkyDef sky = pitch_dark;
    sky.hour = hour;
    sky.zenith_color = sky.horizon_color = color;
    sky.stars = 0;
    return sky;
}

constexpr Color even_grey = rgb(0xb0b0b0);
const double even_grey_light = std::pow(0xb0 / 255.0, 2);

/// A white sun at 30 degrees, and no other light.
constexpr SkyDef bare_sun{.hour = 8, .dusk_color = Color(), .sun_color = Color(), .ambient = 0, .clouds = 0};

class Observatory {
public:
    Image look(const SkyDef& sky, const LatLon& from, Degrees pitch, Degrees fov,
               Quality quality = Quality::high) {
        world.set_sky(sky);
        world.set_camera(
            {.at = world.surface().go(world.place(from), {0, 2, 0}), .pitch = pitch, .fov = fov});
        screen_.draw(world, {{128, 128}, Views::intrinsic, Renderer::raster, quality});
        return screen_.image();
    }

    World world{sphere(100)};

private:
    Offscreen screen_;
};

/// The pixels whose green is over a level.
struct BrightPixels {
    BrightPixels(const Image& image, int level) {
        const Size size = image.size();
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) {
                if (image.pixel(x, y).g <= level) continue;
                ++count;
                middle += Vec2(x + 0.5, y + 0.5);
                light += light_in(image.pixel(x, y));
            }
        }
        middle /= std::max(count, 1);
    }

    int count = 0;
    Vec2 middle{0};
    double light = 0;
};

TEST(Stars, ShineOnlyAtNightAndAsBrightlyAsTheSkySays) {
    Observatory observatory;
    for (const Quality quality : {Quality::low, Quality::high}) {
        const auto seen = [&](double hour, double stars) {
            SkyDef sky = even_sky(rgb(0), hour);
            sky.stars = stars;
            return BrightPixels(observatory.look(sky, {}, 60, 20, quality), 0);
        };
        const BrightPixels faint = seen(0, 0.15);
        EXPECT_GT(faint.count, 50);
        EXPECT_LT(faint.count, 128 * 128 / 10) << "they are points";
        EXPECT_NEAR(seen(0, 0.3).light / faint.light, 2, 0.1);
        EXPECT_EQ(seen(0, 0).count, 0);
        EXPECT_EQ(seen(12, 1).count, 0);
    }
}

TEST(Stars, TurnRoundThePoleByFifteenDegreesAnHour) {
    Observatory observatory;
    for (const Quality quality : {Quality::low, Quality::high}) {
        const auto at_the_pole = [&](double hour, Degrees heading) {
            SkyDef sky = even_sky(rgb(0), hour);
            sky.declination = -40;
            sky.stars = 1;
            return observatory.look(sky, {.lat = 90, .heading = heading}, 45, 20, quality);
        };
        const Image first = at_the_pole(1, 0);
        EXPECT_GT(share_alike(first, at_the_pole(3, 30), 4), 0.999);
        EXPECT_LT(share_alike(first, at_the_pole(3, 0), 4), 0.99);
    }
}

TEST(Moon, IsADiscOppositeTheSun) {
    Observatory observatory;
    SkyDef sky = even_sky(rgb(0), 21);
    sky.declination = 15;
    sky.moonlight = 1;
    for (const LatLon from : {LatLon{0, 0}, LatLon{35, 20}, LatLon{-50, 80}}) {
        const Radians hour_angle = radians(15 * sky.hour + from.lon); // the sun's, and half a turn
        const Radians declination = -radians(sky.declination);
        const Radians lat = radians(from.lat);
        const double along = std::cos(declination) * std::cos(hour_angle);
        const Degrees height =
            degrees(std::asin(std::sin(lat) * std::sin(declination) + std::cos(lat) * along));
        const Degrees bearing =
            degrees(std::atan2(-std::cos(declination) * std::sin(hour_angle),
                               std::cos(lat) * std::sin(declination) - std::sin(lat) * along));
        const LatLon facing{.lat = from.lat, .lon = from.lon, .heading = bearing};
        const BrightPixels disc(observatory.look(sky, facing, height, 10), 170);
        EXPECT_LT(glm::distance(disc.middle, Vec2(64)), 0.5) << from.lat;
        EXPECT_NEAR(std::sqrt(disc.count / pi) / 64 * std::tan(radians(5)), 0.034, 0.001) << from.lat;

        SkyDef moonless = sky;
        moonless.moonlight = 0;
        EXPECT_EQ(BrightPixels(observatory.look(moonless, facing, height, 10), 0).count, 0);
    }
}

TEST(Moon, LightsTheGroundByItsHeight) {
    for (const double moonlight : {3, 7}) {
        SkyDef sky = pitch_dark;
        sky.moonlight = moonlight;
        LightMeter meter(sphere(100), sky);
        for (const Degrees lon : {10, -50}) {
            EXPECT_NEAR(meter.at(LatLon{0, lon}), 0.0594 * moonlight * std::cos(radians(lon)), 0.005);
        }
    }
}

TEST(Clouds, HideAboutTheShareOfTheSkyThatIsAsked) {
    Observatory observatory;
    const auto starlight = [&](double clouds) {
        SkyDef sky = even_sky(rgb(0), 0);
        sky.stars = 10;
        sky.clouds = clouds;
        double light = 0;
        for (int look = 0; look < 12; ++look) {
            observatory.world.set_time(1000 * look); // they drift
            light += BrightPixels(observatory.look(sky, {}, 90, 120), 0).light;
        }
        return light;
    };
    const double clear = starlight(0);
    // Their edges are thin, so a few hide less than they cover.
    EXPECT_NEAR(1 - starlight(0.3) / clear, 0.125, 0.05);
    for (const double clouds : {0.5, 0.8}) EXPECT_NEAR(1 - starlight(clouds) / clear, clouds, 0.12);
    EXPECT_LT(starlight(1) / clear, 0.02);
}

TEST(Clouds, AreBrightByDayAndLieInTheSamePlacesAtEitherQuality) {
    Observatory observatory;
    SkyDef sky = even_sky(rgb(0), 12);
    EXPECT_EQ(BrightPixels(observatory.look(sky, {}, 90, 120), 0).count, 0);
    sky.clouds = 0.5;
    const BrightPixels fine(observatory.look(sky, {}, 90, 120), 150);
    const BrightPixels rough(observatory.look(sky, {}, 90, 120, Quality::low), 150);
    EXPECT_GT(fine.count, 128 * 128 / 10);
    EXPECT_NEAR(1.0 * rough.count / fine.count, 1, 0.15);
    EXPECT_LT(glm::distance(rough.middle, fine.middle), 4);
}

TEST(Clouds, DimTheSunOnlyPastSixTenths) {
    for (const auto& [clouds, sunshine] : {std::pair{0.6, 1.0}, {0.8, 0.575}, {1.0, 0.15}}) {
        SkyDef sky = bare_sun;
        sky.clouds = clouds;
        EXPECT_NEAR(LightMeter(sphere(3000), sky).at({}) / 0.5, sunshine, 0.015);
    }
}

TEST(Fog, HidesHalfOfWhatIsLeftWithEachVisibility) {
    constexpr Metres visibility = 20;
    constexpr Metres view = 400;
    Offscreen screen;
    SkyDef sky = even_sky(even_grey, 12);
    sky.visibility = visibility;
    for (const Metres distance : {5, 20, 60}) {
        Stage stage(sphere(500));
        stage.world.set_sky(sky);
        stage.world.set_view({.distance = view});
        stage.world.set_camera(
            {.at = stage.world.place(stage.origin.offset({0, 1, 0})), .pitch = 0, .fov = 1});
        stage.add({0, 0, distance + 0.1}, {.shape = box({2, 2, 0.2}), .color = rgb(0)});
        const double haze = 0.3 * distance / view;
        for (const auto& [renderer, quality] : {std::pair{Renderer::raster, Quality::low},
                                                {Renderer::raster, Quality::high},
                                                {Renderer::raymarch, Quality::low}}) {
            screen.draw(stage.world, {{9, 9}, Views::intrinsic, renderer, quality});
            EXPECT_NEAR(1 - light_in(screen.image().pixel(4, 4)) / even_grey_light,
                        (1 - haze) * std::exp2(-distance / visibility), 0.015)
                << distance;
        }
    }
}

TEST(Exposure, MultipliesTheLightAndWhatIsPastTheKneeEasesTowardWhite) {
    LightMeter meter(sphere(3000));
    for (const Quality quality : {Quality::low, Quality::high}) {
        const auto read = [&](double exposure) {
            SkyDef sky = bare_sun;
            sky.exposure = exposure;
            meter.stage.world.set_sky(sky);
            return meter.at({}, 1, quality);
        };
        for (const double exposure : {0.0, 0.25, 1.3}) EXPECT_NEAR(read(exposure), 0.5 * exposure, 0.01);
        if (quality == Quality::low) continue; // its level ground is eased only for a middling colour
        EXPECT_NEAR(0.85 * read(4), 1 - 0.16 / (0.85 * 0.5 * 4 - 0.2), 0.015);
    }
}

TEST(Atmosphere, RimsTheGlobeByDayAndIsRedAtTheTerminator) {
    constexpr Metres radius = 100;
    World world(sphere(radius));
    SkyDef sky = even_sky(even_grey, 6); // the sun is to the right
    sky.dusk_color = rgb(0xff0000);
    world.set_sky(sky);
    world.set_ground(Ground{.texture = Image({1, 1}, {0, 0, 0, 255})});
    world.set_camera({.at = world.place(LatLon{})});
    const Image globe = picture_of(world, {{200, 200}, Views::extrinsic});

    // How near a column's sight line passes to the centre, in radii. The view is 30 degrees wide.
    const auto passing = [&](int x) {
        const Metres eye = (1.04 * radius + 10) / std::sin(radians(15));
        return eye / radius * std::sin(std::atan((x - 99.5) / 100 * std::tan(radians(15))));
    };
    for (const int x : {189, 193, 199}) {
        EXPECT_NEAR(light_in(globe.pixel(x, 100)), 0.003 + even_grey_light * std::exp(-16 * (passing(x) - 1)),
                    0.01)
            << x;
        EXPECT_LT(light_in(globe.pixel(199 - x, 100)), 0.01) << "night";
    }
    for (const int x : {170, 182}) { // before the ground
        const double slant = 1 - std::sqrt(1 - std::pow(passing(x), 2));
        EXPECT_NEAR(light_in(globe.pixel(x, 100)), 0.7 * std::pow(slant, 3) * even_grey_light, 0.01) << x;
    }
    EXPECT_GT(globe.pixel(100, 10).r, 2 * globe.pixel(100, 10).g);
}

} // namespace
} // namespace antipode::test
