#include "courier/land.hpp"

#include "common/lamps.hpp"
#include "common/people.hpp"
#include "courier/models.hpp"
#include "courier/night.hpp"

#include <algorithm>

namespace demos::courier {
namespace {

constexpr Outfit uniform{rgb(0x2f6fd0), {.trousers = rgb(0x25355e), .cap = rgb(0xe0452f)}};

bool is_level_and_dry(const World& world, const Place& site) {
    return std::ranges::all_of(std::array{0, 60, 120, 180, 240, 300}, [&](int bearing) {
        const Metres height =
            world.ground_at(world.surface().go(site.turned(bearing), {0, 0, 13})).place.height;
        return height > 0.6 && std::abs(height - site.height) < 2.2;
    });
}

/// Each as far as can be from those before.
std::vector<Place> village_sites(const World& world) {
    std::vector<Place> open = scatter(world, {.count = 500, .heights = {1.2, 4}, .steepest = 8});
    std::erase_if(open, [&](const Place& site) { return !is_level_and_dry(world, site); });
    std::vector sites{open.at(0)};
    while (sites.size() < villages.size()) {
        sites.push_back(std::ranges::max(open, {}, [&](const Place& site) {
            const auto away = [&](const Place& other) { return world.surface().distance(site, other); };
            return away(std::ranges::min(sites, {}, away));
        }));
    }
    return sites;
}

void add_village(World& world, const Village& village, const Place& site, const Shape& sails) {
    const Origin green = world.spawn({.name = village.name, .at = site, .grounded = true});
    const auto round_green = [&](Degrees bearing, Metres out) {
        return green.offset({out * std::sin(radians(bearing)), 0, out * std::cos(radians(bearing))},
                            bearing + 180);
    };
    world.spawn({.at = green.offset({2.2, 0, 0}, 200), .grounded = true, .shape = models::letterbox()});
    world.spawn({.at = green.offset({3.3, 0, 0.3}, 215),
                 .grounded = true,
                 .shape = person(village.keeper),
                 .color = village.roof,
                 .animation = Animation{.clip = "idle"},
                 .solid = false,
                 .tags = {"keeper"}});
    static const Shape windows = models::cottage_windows();
    const Shape cottage = models::cottage(village.roof);
    for (const Degrees bearing : {38, 85, 135, 225, 285}) {
        const double scale = 0.95 + std::fmod(bearing, 4) / 20;
        const Entity home = world.spawn({.at = round_green(bearing, 12 + std::fmod(bearing, 3)),
                                         .grounded = true,
                                         .shape = cottage.scaled(scale)});
        add_lamp(world, {.at = home, .shape = windows.scaled(scale), .material = lamp_glass()});
        if (bearing < 90) add_chimney_smoke(world, home.offset(scale * Vec3(1.4, 5.1, -0.6)));
    }
    const Entity mill =
        world.spawn({.at = round_green(-28, 19), .grounded = true, .shape = models::mill(village.roof)});
    world.spawn({.at = world.place(mill.offset({0, 8.9, 2.7})),
                 .grounded = true,
                 .shape = sails,
                 .angular_velocity = {0, 0, 25},
                 .solid = false});
}

/// Walkers meet only the trunks, and the camera passes through the leaves.
void plant(World& world, const Shape& tree, const Scatter& rules) {
    for (int count = 0; const Place& place : scatter(world, rules)) {
        const auto is_near = [&](const Village& village) {
            return world.find(village.name).distance_to(place) < 21;
        };
        if (std::ranges::any_of(villages, is_near)) continue;
        const double scale = 0.75 + 0.1 * (count++ % 6);
        world.spawn({.at = place, .grounded = true, .shape = tree.scaled(scale), .solid = false});
        world.spawn({.at = place, .grounded = true, .shape = cylinder(0.25, 3), .visible = false});
    }
}

void add_nature(World& world) {
    const Shape pine = models::pine();
    const std::array broadleaves{models::broadleaf(rgb(0x62ad48)), models::broadleaf(rgb(0xe6a23c)),
                                 models::broadleaf(rgb(0x8cbf45))};
    for (std::uint32_t seed = 0;
         const Place& wood : scatter(world, {.count = 24, .seed = 4, .heights = {1.5, 8}})) {
        ++seed;
        plant(world, wood.height > 3.2 ? pine : broadleaves.at(seed % 3),
              {.count = 36,
               .seed = seed,
               .around = wood,
               .radius = 24,
               .heights = {0.9, 10},
               .steepest = 30,
               .clearance = 2});
    }
    plant(world, pine, {.count = 110, .seed = 50, .heights = {2, 10}, .steepest = 30, .clearance = 3});
    plant(world, broadleaves[0],
          {.count = 110, .seed = 51, .heights = {0.9, 5}, .steepest = 25, .clearance = 3});

    const Shape boulder = models::boulder();
    for (int count = 0;
         const Place& place : scatter(world, {.count = 90, .seed = 60, .steepest = 25, .clearance = 8})) {
        world.spawn({.at = place, .grounded = true, .shape = boulder.scaled(0.5 + 0.25 * (count++ % 4))});
    }
    const Shape cloud = models::cloud();
    for (int count = 0; Place place : scatter(world, {.count = 36, .seed = 61, .in_water = true})) {
        place.height = 34 + 3 * (++count % 4);
        world.spawn({.at = place,
                     .shape = cloud.scaled(0.8 + 0.2 * (count % 3)),
                     .velocity = {0, 0, 0.8},
                     .solid = false});
    }
}

void add_parcel(World& world) {
    const Entity parcel = world.spawn({.name = "parcel",
                                       .at = world.player().offset({0, -0.2, -0.3}),
                                       .shape = models::parcel().scaled(0.8),
                                       .solid = false,
                                       .bone = "chest"});
    // It is high and behind, to light both the courier's back and the ground ahead.
    add_lamp(world, {.name = "lantern",
                     .at = parcel.offset({0, 3.4, -1.5}),
                     .light = LightDef{.color = rgb(0xffe6c0), .intensity = 9, .range = 16}});
}

void add_courier(World& world) {
    Entity courier =
        world.spawn_player(world.ground_at(world.find(villages[0].name).offset({0, 0, -2})).place);
    courier.edit([](EntityDef& def) {
        def.name = "courier";
        def.shape = person(uniform.person);
        def.color = uniform.shirt;
        def.gravity_scale = 2;
    });
    add_parcel(world);
}

} // namespace

World make_land() {
    World world(sphere(105));
    world.set_view({.distance = 160, .optics = Optics::flat, .player_repeats = false});
    world.set_camera({.pitch = -5, .boom = 8});
    world.set_ground(Ground{
        .noise = Noise{.seed = 11, .wavelength = 105, .octaves = 3},
        .height_range = {-7, 13},
        .water = Water{0, rgb(0x2f8fc8)},
        .colors = {{0.35, rgb(0xead9a0)},
                   {0.9, rgb(0x8cc25c)},
                   {5, rgb(0x62a34e)},
                   {8.5, rgb(0x7d9a5c)},
                   {10.3, rgb(0xa09c8c)},
                   {11.3, rgb(0xf6f8fa)}},
        .cliff_color = rgb(0x958b7c),
    });
    const std::vector<Place> sites = village_sites(world);
    const Shape sails = models::sails();
    for (std::size_t i = 0; i < villages.size(); ++i) add_village(world, villages.at(i), sites[i], sails);
    add_nature(world);
    add_street_lamps(world);
    add_courier(world);
    start_afternoon(world);
    return world;
}

void greet_courier(World& world) {
    for (Entity& keeper : world.tagged("keeper")) {
        const bool is_near = keeper.distance_to(world.player()) < 14;
        if (is_near) keeper.face(world.player());
        keeper.play(is_near ? "wave" : "idle");
    }
}

void renew_courier(World& world) {
    if (renew_figure(world.player(), uniform)) add_parcel(world);
}

} // namespace demos::courier
