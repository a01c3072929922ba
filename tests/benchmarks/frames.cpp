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

/// 200 people in rows, all in view: at rest, and each at a different moment of a walk. The two take turns.
void time_people(Quality quality) {
    constexpr std::array<const char*, 2> names{"still", "animated"};
    std::array worlds{World(sphere(150)), World(sphere(150))};
    for (World& world : worlds) {
        world.set_camera({.at = world.place(XY{0, -14, 5}), .pitch = -15});
        for (int i = 0; i < 200; ++i) {
            const int row = i / 20;
            EntityDef def{.at = XY{1.2 * (i % 20 - 9.5), 1.5 * row, 0, 37.0 * i}, .shape = person()};
            if (&world == &worlds[1]) def.animation = {.clip = "walk", .start = -0.0137 * i};
            world.spawn(def);
        }
    }
    const RenderOptions options{.views = Views::intrinsic, .quality = quality};
    std::array<Offscreen, 2> screens;
    std::array<std::vector<double>, 2> times;
    for (std::size_t frame = 0; frame < 202; ++frame) {
        World& world = worlds.at(frame % 2);
        const double time = milliseconds([&] {
            world.step();
            screens.at(frame % 2).draw(world, options);
        });
        if (frame >= 2) times.at(frame % 2).push_back(time); // the first compile the shaders
    }
    for (std::size_t which = 0; which < names.size(); ++which) {
        fmt::print("{{\"case\": \"200 {} people\", \"quality\": \"{}\", {}}}\n", names.at(which),
                   quality == Quality::low ? "low" : "high", percentiles(times.at(which)));
    }
}

} // namespace

void time_animation() {
    for (const Quality quality : {Quality::low, Quality::high}) time_people(quality);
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
