#include "courier/round.hpp"

#include "common/lamps.hpp"
#include "common/sounds.hpp"
#include "courier/models.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace demos::courier {
namespace {

constexpr int save_version = 1;
constexpr Metres doorstep = 4.5;
constexpr Metres arms_reach = 1.4;
constexpr std::array<std::size_t, parcels + 1> route{0, 2, 1, 4, 3, 5, 1, 3, 0};

std::vector<Entity> bots_in(const World& world) {
    std::vector<Entity> bots;
    while (const Entity bot = world.find(fmt::format("bot {}", bots.size() + 1))) bots.push_back(bot);
    return bots;
}

void add_bot(World& world, const Village& home) {
    static const Shape shape = models::bot();
    const Entity bot = world.spawn({.name = fmt::format("bot {}", bots_in(world).size() + 1),
                                    .at = world.ground_at(world.find(home.name).offset({-3, 0, 3})).place,
                                    .grounded = true,
                                    .shape = shape,
                                    .voice = Voice{sounds::whirr(), 1, 4},
                                    .body = Body::character,
                                    .mass = 90});
    add_lamp(world, {.at = bot.offset({0, 2, 0}),
                     .shape = ball(0.17),
                     .material = lamp_glass(rgb(0xff4040)),
                     .light = LightDef{.color = rgb(0xff5050), .intensity = 5, .range = 7}});
}

/// Points the beacon at the destination, and returns the time allowed for getting there.
Seconds send_to(World& world, const Village& village, int delivered) {
    const Entity green = world.find(village.name);
    world.find("beacon").place_at(green);
    return world.player().distance_to(green) / (7 + 0.3 * delivered) + 6;
}

void celebrate(World& world, const Entity& courier, int sparks) {
    for (const Color color : {rgb(0xffe066), rgb(0x66d9ff)}) {
        world.burst(courier.offset({0, 2, 0}),
                    {.type = ParticlesType::sparks,
                     .lifetime = 2,
                     .size = 0.12,
                     .color = color,
                     .spread = 50,
                     .speed = 8,
                     .gravity = 6},
                    sparks / 2);
    }
}

void mark(const World& world, const Round& round, Hud& hud) {
    for (const Village& village : villages) {
        const bool is_next = &village == &round.destination() && !round.is_over();
        const Place over = world.place(world.find(village.name).offset({0, 5, 0}));
        hud.markers.push_back(is_next ? Marker{over, village.name} : Marker{over, "", rgb(0xffffff), true});
    }
    for (const Entity& bot : bots_in(world)) {
        hud.markers.push_back(
            {world.place(bot.offset({0, 2.8, 0})), "", rgb(0xff6b6b), bot.distance_to(world.player()) > 35});
    }
}

} // namespace

const Village& Round::destination() const {
    return villages.at(route.at(static_cast<std::size_t>(std::min(delivered + 1, parcels))));
}

Round Round::begin(World& world) {
    world.spawn({.name = "beacon",
                 .shape = cylinder(0.7, 45),
                 .color = rgb(0xffe066),
                 .opacity = 0.45,
                 .solid = false,
                 .material = MaterialDef{.unlit = true}});
    add_bot(world, villages[3]);
    add_bot(world, villages[4]);
    Round round;
    round.time_left = 25 + send_to(world, round.destination(), 0);
    return round;
}

void Round::show(const World& world, Hud& hud) const {
    const auto seconds = static_cast<int>(std::ceil(std::max(time_left, 0.0)));
    hud.plates.push_back({.at = {.offset = {16, 16}}, .size = {164, 84}});
    hud.texts.push_back({.text = fmt::format("{}:{:02}", seconds / 60, seconds % 60),
                         .at = {.offset = {98, 17}, .pivot = ui::Anchor::top},
                         .height = 54,
                         .color = seconds <= 10 ? rgb(0xff6b6b) : Color()});
    hud.bars.push_back({.share = 1.0 * delivered / parcels,
                        .at = {.offset = {28, 74}},
                        .size = {140, 15},
                        .color = rgb(0xffe066),
                        .segments = parcels});
    mark(world, *this, hud);
}

void Round::update(World& world, Game& game, Seconds duration) {
    const Entity courier = world.player();
    greet_courier(world);
    tend_lamps(world);
    show(world, game.hud);
    const double wading = world.ground_at(courier).water_depth > 0.6 ? 0.5 : 1;
    game.pace = {.walk = 6.5 * wading, .run = 10 * wading, .jump = 1.4};
    truce = is_over() ? 1 : std::max(truce - duration, 0.0);
    for (Entity& bot : bots_in(world)) {
        if (truce > 0) {
            bot.stop_walking();
        } else if (bot.distance_to(courier) < arms_reach && bot.to_local(courier).y < 2) {
            ++caught;
            truce = 3;
            time_left -= penalty;
            game.hud.message = fmt::format("Caught! That cost {} seconds.", penalty);
            game.cues.push_back({sounds::buzz(), bot.place()});
        } else {
            bot.walk_to(courier, 6 + 0.45 * delivered);
        }
    }
    if (is_over()) return;

    if (time_left < 10 && std::floor(time_left - duration) < std::floor(time_left)) {
        game.cues.push_back({sounds::tick()});
    }
    time_left -= duration;
    if (is_over() || courier.distance_to(world.find(destination().name)) > doorstep) return;
    ++delivered;
    celebrate(world, courier, is_won() ? 500 : 120);
    game.cues.push_back({is_won() ? sounds::fanfare() : sounds::chime()});
    if (is_won()) return;
    const Seconds allowed = send_to(world, destination(), delivered);
    time_left += allowed;
    game.hud.message =
        fmt::format("Delivered! The next is for {}, with {:.0f} seconds more.", destination().name, allowed);
    if (delivered % 2 == 0) add_bot(world, destination());
}

void Round::save(World& world, const std::filesystem::path& file) const {
    world.set_value("courier", save_version);
    world.set_value("delivered", delivered);
    world.set_value("caught", caught);
    world.set_value("time_left", time_left);
    world.set_value("truce", truce);
    save_scene(world, file);
}

Round Round::saved_in(const World& world) {
    const auto number = [&](const char* key, Range allowed) {
        const auto found = world.value(key).as<double>();
        if (!allowed.contains(found)) {
            throw InputError(fmt::format("data.{}: found {}; expected a number from {} to {}", key, found,
                                         allowed.min, allowed.max));
        }
        return found;
    };
    number("courier", {save_version, save_version});
    const auto is_missing = [&](const Village& village) { return !world.find(village.name); };
    if (!world.player() || !world.find("beacon") || std::ranges::any_of(villages, is_missing) ||
        std::ranges::any_of(bots_in(world),
                            [](const Entity& bot) { return bot.body() != Body::character; })) {
        throw InputError("entities: found some missing or changed; expected the player, the beacon, every "
                         "village and bots that are characters");
    }
    return {static_cast<int>(number("delivered", {0, parcels})), static_cast<int>(number("caught", {0, 1e6})),
            number("time_left", {-100, 1e6}), number("truce", {0, 100})};
}

} // namespace demos::courier
