#include "support/support.hpp"

namespace antipode::test {
namespace {

/// A dense magenta ball about 2 m wide, which stays where it is.
constexpr ParticlesDef magenta_puff{.type = ParticlesType::sparks,
                                    .rate = 20,
                                    .size = 2.4,
                                    .end_size = 2.4,
                                    .color = rgb(0xff00ff),
                                    .area = 0,
                                    .speed = 0,
                                    .gravity = 0};

bool is_magenta_puff(Color color) {
    return color.r > color.g + 40 && color.b > color.g + 40;
}

int magenta_puff_pixels(const Image& image) {
    int count = 0;
    for (int y = 0; y < image.size().height; ++y) {
        for (int x = 0; x < image.size().width; ++x) count += is_magenta_puff(image.pixel(x, y)) ? 1 : 0;
    }
    return count;
}

Image particle_picture(Offscreen& screen, const World& world, RenderOptions options) {
    options.size = {160, 120};
    options.quality = Quality::low;
    screen.draw(world, options);
    return screen.image();
}

TEST(ParticlePictures, TheyShowInBothViewsOfEverySurfaceAcrossItsSeams) {
    Offscreen screen;
    for (const auto& [name, surface] : every_surface()) {
        World world(surface);
        const Place eye = surface.place(XY{.x = surface.lap() / 2 - 2, .height = 2, .heading = 90});
        world.set_camera({.at = eye});
        ParticlesDef def = magenta_puff;
        def.scale = 2;
        world.spawn({.at = surface.go(eye, {0, 1, 6}), .particles = def});
        EXPECT_GT(magenta_puff_pixels(particle_picture(screen, world, {.views = Views::intrinsic})), 100)
            << name;
        world.set_ground(std::nullopt); // a surface that passes through itself may hide them
        EXPECT_GT(magenta_puff_pixels(particle_picture(screen, world, {.views = Views::extrinsic})), 5)
            << name;
    }
}

TEST(ParticlePictures, AFarImageLiesWhereThatOfAShapeDoes) {
    Offscreen screen;
    for (const auto& [surface, optics] :
         {std::pair{sphere(4), Optics::exact}, {sphere(4), Optics::flat}, {torus(20, 20), Optics::exact}}) {
        World world(surface);
        world.set_view({.distance = 150, .optics = optics});
        world.set_camera({.at = surface.place(XY{.height = 2}), .fov = 30});
        // It is behind the eye, so it shows only the long way round.
        Entity thing = world.spawn({.at = XY{.x = 0.5, .y = -5, .height = 3}, .particles = magenta_puff});
        const Image puffs = particle_picture(screen, world, {.views = Views::intrinsic});
        thing.destroy();
        world.spawn({.at = XY{.x = 0.5, .y = -5, .height = 1.5}, .shape = ball(1.5)});
        const Image ids = particle_picture(screen, world, {.views = Views::intrinsic, .pass = Pass::id});
        int on_ball = 0;
        for (int y = 0; y < ids.size().height; ++y) {
            for (int x = 0; x < ids.size().width; ++x) {
                on_ball += id_at(ids, x, y) == 2 && is_magenta_puff(puffs.pixel(x, y)) ? 1 : 0;
            }
        }
        EXPECT_GT(on_ball, 200);
        EXPECT_GT(on_ball, 0.95 * magenta_puff_pixels(puffs));
    }
}

TEST(ParticlePictures, AWallHidesThemInBothRenderersAndTheIdPassLacksThem) {
    Offscreen screen;
    World world(sphere(100));
    world.set_view({.distance = 50});
    world.set_camera({.at = world.place(XY{.height = 2})});
    Entity wall = world.spawn({.at = XY{.y = 12}, .shape = box({8, 5, 0.2})});
    const Image ids = particle_picture(screen, world, {.pass = Pass::id});
    world.spawn({.at = XY{.y = 8, .height = 2}, .particles = magenta_puff});
    EXPECT_EQ(share_alike(ids, particle_picture(screen, world, {.pass = Pass::id}), 0), 1);
    for (const Renderer renderer : {Renderer::raster, Renderer::raymarch}) {
        const RenderOptions options{.views = Views::intrinsic, .renderer = renderer};
        wall.move_to(XY{.y = 12});
        EXPECT_GT(magenta_puff_pixels(particle_picture(screen, world, options)), 200);
        wall.move_to(XY{.y = 5});
        EXPECT_EQ(magenta_puff_pixels(particle_picture(screen, world, options)), 0);
    }
}

TEST(ParticlePictures, EachTypeShowsInOneDrawCallAndNoneWhileOutOfView) {
    Offscreen screen;
    World world(sphere(100));
    world.set_view({.distance = 50});
    world.set_camera({.at = world.place(XY{.height = 1.5})});
    Entity source = world.spawn({.at = XY{.y = 4, .height = 0.5}});
    const RenderOptions options{.size = {160, 120}, .views = Views::intrinsic, .quality = Quality::low};
    const std::size_t calls = screen.draw(world, options).draw_calls;
    const Image bare = screen.image();
    for (const ParticlesType type : {ParticlesType::rain, ParticlesType::snow, ParticlesType::smoke,
                                     ParticlesType::dust, ParticlesType::sparks, ParticlesType::fire}) {
        source.set(&EntityDef::particles, ParticlesDef{.type = type});
        EXPECT_EQ(screen.draw(world, options).draw_calls, calls + 1);
        EXPECT_LT(share_alike(bare, screen.image(), 4), 0.998);
    }
    source.move_to(XY{.y = -10});
    EXPECT_EQ(screen.draw(world, options).draw_calls, calls);
}

} // namespace
} // namespace antipode::test
