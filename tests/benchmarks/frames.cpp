#include "crowd.hpp"

#include <unistd.h>

namespace antipode {
namespace {

constexpr RenderOptions inside{.views = Views::intrinsic, .quality = Quality::low};

/// `move` changes the camera's place before each frame.
std::string timed_frames(World& world, int frames, const std::function<Place(const Place&)>& move) {
    Offscreen screen;
    screen.draw(world, inside); // it compiles the shaders
    return timed(frames, [&] {
        Camera camera = world.camera();
        camera.at = move(*camera.at);
        world.set_camera(camera);
        world.step();
        screen.draw(world, inside);
    });
}

void time_crowd(int solids, Optics optics) {
    const std::filesystem::path file =
        std::filesystem::temp_directory_path() / fmt::format("antipode-crowd-{}.json", getpid());
    {
        Crowd crowd(solids);
        crowd.world.set_view({.distance = 2 * crowd.world.surface().lap(), .optics = optics});
        crowd.world.set_camera({.at = crowd.world.place(XY{.height = 16}), .pitch = -8});
        save_scene(crowd.world, file);
    }
    std::optional<World> world;
    const double loading = milliseconds([&] { world = load_scene(file); });
    std::filesystem::remove(file);
    fmt::print("{{\"case\": \"crowd\", \"solids\": {}, \"optics\": \"{}\", {}, \"load_ms\": {:.0f}}}\n",
               solids, optics == Optics::exact ? "exact" : "flat",
               timed_frames(*world, 120, [](const Place& eye) { return eye.turned(3); }), loading);
}

/// Walks 60 m, with `middle` half way.
void time_walk(const char* name, World& world, const Place& middle) {
    constexpr int frames = 600;
    const Surface& surface = world.surface();
    world.set_view({.distance = 2 * surface.lap()});
    world.set_camera({.at = surface.go(middle, {0, 2, -30})});
    fmt::print("{{\"case\": \"walk through {}\", {}}}\n", name,
               timed_frames(world, frames,
                            [&](const Place& eye) { return surface.go(eye, {0, 0, 60.0 / frames}); }));
}

/// The worlds take turns, so that all meet the same load.
void compare_frames(const std::vector<std::pair<std::string, World*>>& cases, Quality quality) {
    std::vector<Offscreen> screens(cases.size());
    std::vector<std::vector<double>> times(cases.size());
    for (int frame = 0; frame <= 100; ++frame) {
        for (std::size_t which = 0; which < cases.size(); ++which) {
            const double time = milliseconds([&] {
                cases[which].second->step();
                screens[which].draw(*cases[which].second, {.views = Views::intrinsic, .quality = quality});
            });
            if (frame > 0) times[which].push_back(time); // the first compiles the shaders
        }
    }
    for (std::size_t which = 0; which < cases.size(); ++which) {
        fmt::print("{{\"case\": \"{}\", \"quality\": \"{}\", {}}}\n", cases[which].first,
                   quality == Quality::low ? "low" : "high", percentiles(times[which]));
    }
}

/// 200 in rows, all in view. If they walk, each is at a different moment.
World rows_of_people(bool they_walk) {
    World world(sphere(150));
    world.set_camera({.at = world.place(XY{0, -14, 5}), .pitch = -15});
    for (int i = 0; i < 200; ++i) {
        const int row = i / 20;
        EntityDef def{.at = XY{1.2 * (i % 20 - 9.5), 1.5 * row, 0, 37.0 * i}, .shape = person()};
        if (they_walk) def.animation = {.clip = "walk", .start = -0.0137 * i};
        world.spawn(def);
    }
    return world;
}

} // namespace

void time_animation() {
    World still = rows_of_people(false);
    World walking = rows_of_people(true);
    for (const Quality quality : {Quality::low, Quality::high}) {
        compare_frames({{"200 still people", &still}, {"200 animated people", &walking}}, quality);
    }
}

void time_light() {
    Crowd crowd(1000);
    World& plain = crowd.world;
    plain.set_view({.distance = 2 * plain.surface().lap()});
    plain.set_camera({.at = plain.place(XY{.height = 4}), .pitch = -8});
    World noon = plain.clone();
    noon.set_sky(SkyDef{});
    World night = plain.clone();
    night.set_sky(SkyDef{.hour = 23});
    for (int lamp = 0; lamp < 100; ++lamp) { // one to every 225 square metres, round the eye
        const int row = lamp / 10;
        night.spawn({.at = XY{15 * (lamp % 10 - 4.5), 15 * (row - 1.5), 3}, .light = LightDef{}});
    }
    for (int fire = 0; fire < 20; ++fire) { // each keeps 250 alive
        night.spawn(
            {.at = XY{crowd.between(-10, 10), crowd.between(15, 50), 0.5},
             .particles = ParticlesDef{.type = fire % 2 == 0 ? ParticlesType::fire : ParticlesType::sparks,
                                       .rate = 250,
                                       .lifetime = 1.25}});
    }
    compare_frames({{"no sky", &plain}, {"noon", &noon}, {"night, 100 lamps and 5000 particles", &night}},
                   Quality::low);
}

void time_frames() {
    time_crowd(1000, Optics::flat);
    for (const int solids : {1000, 10'000, 100'000}) time_crowd(solids, Optics::exact);

    World world = std::move(Crowd(1000).world);
    time_walk("a pole", world, world.place(LatLon{90}));
    time_walk("an antipode", world,
              world.surface().go(world.entities().front().place(), {0, 0, world.surface().lap() / 2}));
    world.set_surface(klein(530, 530));
    time_walk("a seam", world, world.place(XY{.x = 265, .heading = 90}));
}

} // namespace antipode
