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

} // namespace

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
