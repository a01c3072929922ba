// All that is round the park: its keys, hints, sounds and saves.
#include "arcade/arenas.hpp"
#include "common/sounds.hpp"
#include "playground/park.hpp"
#include "playground/rides.hpp"
#include "playground/toys.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace demos {
namespace playground {
namespace {

std::filesystem::path saved_park() {
    return UserData::folder() / "playground-save.json";
}

/// The loudness goes by how sharply the lighter body was stopped, and the pitch by its mass.
void sound_contacts(const World& world, Game& game) {
    constexpr int most_in_a_step = 3;
    int count = 0;
    for (const Contact& contact : world.contacts()) {
        if (!contact.mover || contact.mover.body() != Body::dynamic) continue;
        Kilograms mass = contact.mover.get(&EntityDef::mass);
        if (contact.other && contact.other.body() == Body::dynamic) {
            mass = std::min(mass, contact.other.get(&EntityDef::mass));
        }
        const double jolt = contact.impulse / mass; // metres a second
        if (jolt < 1) continue;
        game.cues.push_back({.sound = sounds::knock(),
                             .at = contact.place,
                             .gain = std::min(jolt / 6, 1.0),
                             .pitch = std::clamp(2 / std::pow(mass, 0.18), 0.5, 2.0)});
        if (++count == most_in_a_step) return;
    }
}

/// What the player can do where it now is.
std::string hint(const World& world, const Input& input) {
    const auto key = [&](const char* action) { return key_label(input, action); };
    const std::string moves =
        fmt::format("{} {} {} {}", key("forward"), key("left"), key("back"), key("right"));
    const Entity player = world.player();
    if (player.vehicle()) {
        return fmt::format("{}: drive    {}: brake    {}: get out", moves, key("jump"), key("ride"));
    }
    const auto is_near = [&](const char* name, Metres reach) {
        const Entity thing = world.find(name);
        return thing && player.distance_to(thing) < reach;
    };
    if (is_near("car", 3)) return key("ride") + ": drive the car";
    if (is_near("boat", 2.4)) return key("ride") + ": take the helm";
    if (is_near("boat", 7)) return "The boat is at the end of the jetty";
    if (is_near("door", 3)) return "Walk into the door to open it";
    if (is_near("see-saw", 7)) return "Drop from the steps onto the see-saw's red spot";
    return fmt::format("{}: walk    {}: jump    drag: look    {}: get in", moves, key("jump"), key("ride"));
}

void show_keys(const World& world, Game& game) {
    if (game.input.is_touched()) return;
    game.hud.plates.push_back({.at = {ui::Anchor::bottom, {0, -10}}, .size = {470, 58}});
    game.hud.texts.push_back(
        {.text = hint(world, game.input), .at = {ui::Anchor::bottom, {0, -39}}, .height = 22});
    game.hud.texts.push_back({.text = "B: wrecking ball    R: reset    N: next surface",
                              .at = {ui::Anchor::bottom, {0, -16}},
                              .height = 19,
                              .opacity = 0.8});
}

/// It keeps no handle, so the world may be replaced at any time.
class Keeper {
public:
    explicit Keeper(std::size_t surface)
        : surface_(surface), untouched_(make_park(park_surfaces().at(surface))) {}

    World fresh_park() const { return untouched_.clone(); }

    void next_surface(World& world, Game& game) {
        const std::vector<Surface> surfaces = park_surfaces();
        surface_ = (surface_ + 1) % surfaces.size();
        const Surface& surface = surfaces[surface_];
        untouched_ = make_park(surface);
        world = fresh_park();
        const bool has_two_faces = std::ranges::any_of(surface.definition().gluings, &Isometry::flipped);
        game.hud.message = fmt::format("Surface: {}{}. The red planks lie on its seam.", title_of(surface),
                                       has_two_faces ? ", with two faces" : "");
    }

private:
    std::size_t surface_;
    World untouched_;
};

} // namespace
} // namespace playground

World playground_demo(Game& game, const std::string& surface) {
    using namespace playground;
    const auto keeper = std::make_shared<Keeper>(arena_named(park_surfaces(), surface));
    game.title = "Playground";
    game.summary = "A car, a boat and a rope bridge. Notice that ordinary physics crosses the seam unharmed.";
    game.has_tools = game.hud.read_out = false;
    game.pace = {.walk = 5, .run = 10, .jump = 1.5};
    game.input.bind("ride", {Button::e, Button::pad_y});
    game.update = [&game](World& world, Seconds) {
        propel_boat(world);
        sound_contacts(world, game);
        raise_brick_dust(world);
        if (world.player()) show_keys(world, game);
    };
    game.save = [&game](World& world) {
        save_scene(world, saved_park());
        game.hud.message = "Saved. O opens it again.";
    };
    game.commands = {
        {"release the wrecking ball", 'B', release_wrecking_ball},
        {"reset", 'R', [keeper](World& world) { world = keeper->fresh_park(); }},
        {"next surface", 'N', [keeper, &game](World& world) { keeper->next_surface(world, game); }},
        {"open the saved park", 'O',
         [&game](World& world) {
             world = load_scene(saved_park());
             renew_figure(world.player(), visitor);
             game.hud.message = "Opened the saved park.";
         }},
    };
    return keeper->fresh_park();
}

} // namespace demos
