// Frozen: see main.cpp.
#include "check.hpp"

#include <antipode/entities/entity_def.hpp>
#include <antipode/entities/ground.hpp>
#include <antipode/navigation/path.hpp>
#include <antipode/scene/scene.hpp>
#include <antipode/view/settings.hpp>
#include <antipode/world/entity.hpp>
#include <antipode/world/queries.hpp>
#include <antipode/world/scatter.hpp>
#include <antipode/world/world.hpp>

namespace released {
namespace {

static_assert(std::is_same_v<Origin, Entity> && std::is_nothrow_move_constructible_v<World>);
static_assert(World::step_duration == 1.0 / 60 && Layers::count == 32 && walking_pace == 3 &&
              scene_version >= 1);
static_assert(
    are_copyable<Entity, EntityDef, Location, Ground, View, Camera, Line, Filter, Hit, Path, Scatter>);

int number_of(Body body) {
    switch (body) {
    case Body::fixed: return 0;
    case Body::kinematic: return 1;
    case Body::dynamic: return 2;
    case Body::character: return 3;
    case Body::projectile: return 4;
    }
    return -1;
}

int number_of(Walking walking) {
    switch (walking) {
    case Walking::idle: return 0;
    case Walking::on_its_way: return 1;
    case Walking::no_way: return 2;
    }
    return -1;
}

int number_of(Optics optics) {
    switch (optics) {
    case Optics::exact: return 0;
    case Optics::flat: return 1;
    }
    return -1;
}

int number_of(const Location& location) {
    return std::visit(PositionAmong<XY, LatLon, Place, Offset>{}, location);
}

World flat_world() {
    return World(torus(400, 400));
}

void check_look(const EntityDef& def, const EntityDef& given) {
    check(def.name == given.name && def.grounded == given.grounded && def.shape == given.shape);
    check(def.color == given.color && def.texture == given.texture && def.opacity == given.opacity);
    check(!def.animation && !def.voice && about(def.pitch, given.pitch) && about(def.roll, given.roll));
    check(def.visible == given.visible && def.repeats == given.repeats && def.data == given.data);
}

void check_body(const EntityDef& def, const EntityDef& given) {
    check(def.body == given.body && about(def.velocity, given.velocity));
    check(about(def.angular_velocity, given.angular_velocity) && def.mass == given.mass);
    check(def.friction == given.friction && def.restitution == given.restitution);
    check(def.gravity_scale == given.gravity_scale && def.layer == given.layer);
    check(def.collides_with == given.collides_with && def.trigger == given.trigger &&
          def.solid == given.solid);
}

void definitions() {
    World world = flat_world();
    const Image texture({1, 1}, {1, 2, 3, 255});
    const EntityDef given{.name = "crate",
                          .at = XY{3, 4, 5},
                          .grounded = true,
                          .shape = box({1, 2, 3}),
                          .color = rgb(0x112233),
                          .texture = texture,
                          .opacity = 0.5,
                          .animation = {},
                          .voice = {},
                          .pitch = 10,
                          .roll = 20,
                          .body = Body::kinematic,
                          .velocity = {1, 0, 2},
                          .angular_velocity = {0, 30, 0},
                          .mass = 7,
                          .friction = 0.25,
                          .restitution = 0.75,
                          .gravity_scale = 2,
                          .layer = 3,
                          .collides_with = {0, 3},
                          .trigger = true,
                          .solid = false,
                          .visible = false,
                          .repeats = false,
                          .data = "7"};
    const EntityDef in_order{
        "crate", XY{3, 4, 5}, true, box({1, 2, 3}),  rgb(0x112233), texture,    0.5,   {},
        {},      10,          20,   Body::kinematic, {1, 0, 2},     {0, 30, 0}, 7,     0.25,
        0.75,    2,           3,    {0, 3},          true,          false,      false, false,
        "7"};
    Entity crate = world.spawn(given);
    check_look(crate.def(), in_order);
    check_body(crate.def(), in_order);
    check(crate.name() == "crate" && world.find("crate") == crate && !world.find("nobody"));
    check(is_refused([&] { world.spawn({.name = "crate"}); }) && world.entities().size() == 1);

    crate.redefine({.name = "ball", .shape = ball(1)});
    check(about(crate.xy().x, 3) && about(crate.xy().y, 4) && crate.def().shape == ball(1));
    check(crate.def().mass == 1 && crate.def().friction == 0.5 && !crate.def().color && !world.find("crate"));
    crate.edit([](EntityDef& def) { def.color = rgb(0xffcc00); });
    check(crate.def().color == rgb(0xffcc00) && crate.name() == "ball");
    crate.set_data("[1]");
    check(crate.data() == "[1]" && is_refused([&] { crate.set_data("{"); }));

    const Entity drifter = world.spawn({.at = XY{9, 8}, .shape = ball(1), .velocity = {0, 0, 1}});
    const Entity twin = world.spawn(drifter.def());
    check(number_of(crate.body()) == 0 && number_of(twin.body()) == 1 && about(twin.distance_to(drifter), 0));
    copy_and_move(given);
}

void layers() {
    check((Layers{0} | Layers{3}) == Layers{0, 3} && Layers::all().has(31) && !Layers::none().has(0));
    check(!Layers::all_but({2}).has(2) && is_refused([] { return Layers{32}; }));
    take_addresses(&Layers::all, &Layers::none, &Layers::all_but, &Layers::has);
}

void handles() {
    World world = flat_world();
    Entity first = world.spawn({});
    const Entity second = world.origin({.x = 1, .y = 2});
    const auto [index, generation] = first.id();
    check(EntityId{.index = index, .generation = generation} == first.id() && EntityId{0, 0} < first.id());
    check(world.entities() == std::vector{first, second} && first != second && !Entity());
    copy_and_move(first);

    World moved = std::move(world);
    first.destroy();
    check(!first && second && is_refused([&] { first.place(); }) && is_refused([] { Entity().name(); }));
    moved = flat_world();
    check(!second);
}

void parents() {
    World world = flat_world();
    Entity enemy = world.spawn({.at = XY{10, 0}, .shape = box({1, 1, 1})});
    const Entity loot = world.spawn({.at = enemy});
    Entity coin = world.spawn({});
    coin.move_to(enemy);
    const Entity dropped = world.spawn({.at = enemy.place()});
    check(loot.parent() == enemy && coin.parent() == enemy && !dropped.parent() &&
          enemy.children().size() == 2);
    check(number_of(Location{}) == 0 && number_of(LatLon{}) == 1 && number_of(enemy.place()) == 2 &&
          number_of(enemy) == 3);

    const auto [parent, local, turn] = enemy.offset({0, 0, 2}, 30);
    check(parent == enemy.id() && about(world.place(Offset{parent, {0, 1, 0}, 0}).height, 1));
    Entity lamp = world.spawn({.at = Offset{.parent = parent, .local = local, .turn = turn}});
    enemy.edit([](EntityDef& def) {
        def.pitch = 45;
        def.roll = 10;
    });
    enemy.turn(90);
    enemy.go({0, 0, 5});
    check(about({lamp.xy().x, lamp.xy().y, lamp.xy().height}, {17, 0, 0}) && about(lamp.heading(), 120));
    check(about(lamp.def().pitch, 0) && about(lamp.def().roll, 0));

    coin.set_pose(dropped, {.position = {1, 2, 3}, .yaw = 10, .pitch = 20, .roll = 30});
    const auto [position, yaw, pitch, roll] = coin.pose_in(dropped);
    check(coin.parent() == dropped && about(position, {1, 2, 3}) && about({yaw, pitch, roll}, {10, 20, 30}));
    lamp.set_pose(enemy, Pose{{0, 1, 0}, 0, 0, 0});

    Entity rider = world.spawn_character(enemy.offset({5, 0, 0}));
    rider.set_velocity({0, 0, 2});
    world.simulate(0.1);
    enemy.destroy();
    check(!loot && !lamp && coin && dropped && rider);
}

void directions() {
    World world(sphere(1000));
    const Origin village = world.origin({.lat = 0, .lon = 10});
    const Origin tower = world.origin(village.toward(east, 50));
    check(about(village.lat_lon().lon, 10) && about(village.distance_to(tower), 50) &&
          about(tower.heading(), east));
    check(about(village.bearing_to(tower), 90) && about(tower.compass_bearing_to(village), west));
    check(about(village.to_local(village.to_world({1, 2, 3})), {1, 2, 3}));
    check(about(village.vector_from(tower, {0, 0, 1}), {1, 0, 0}));

    Entity scout = world.spawn({.at = village.place()});
    scout.go(east, 20);
    scout.go_toward(tower, 10);
    check(about(scout.distance_to(tower), 20));
    scout.face(south);
    check(about(scout.heading(), south));
    scout.face(village);
    check(about(scout.heading(), west));

    world.set_surface(world.surface().with("radius", 500.0));
    check(about(village.lat_lon().lon, 10) && about(village.distance_to(tower), 50));
}

void falling() {
    World world = flat_world();
    check(world.gravity() == 9.81);
    world.set_gravity(10);
    Entity crate =
        world.spawn({.at = XY{.height = 1}, .shape = box({1, 1, 1}), .body = Body::dynamic, .mass = 2});
    crate.apply_impulse({0, 2, 0});
    crate.apply_impulse({0, 0, 0}, {0.5, 0, 0});
    check(about(crate.velocity(), {0, 1, 0}) && number_of(crate.body()) == 2);
    world.simulate(1);
    check(!world.contacts().empty());
    for (const auto& [mover, other, normal] : world.contacts()) {
        const Contact contact{.mover = mover, .other = other, .normal = normal};
        check(contact.mover == crate && !contact.other && about(contact.normal, {0, 1, 0}, 0.01));
    }
    world.simulate(5);
    check(crate.on_ground() && crate.is_asleep() && crate.touching().empty() &&
          about(crate.xy().height, 0, 0.02));
    world.set_time(100);
    world.step();
    check(about(world.time(), 100 + World::step_duration));
}

void triggers_and_shots() {
    World world = flat_world();
    const Entity gate = world.spawn({.at = XY{0, 5}, .shape = box({4, 4, 4}), .trigger = true});
    const Entity cart = world.spawn({.shape = ball(0.5), .velocity = {0, 0, 5}});
    world.spawn({.at = XY{50, 20}, .shape = box({4, 4, 0.1})});
    const Entity shot = world.spawn({.at = XY{50, 0, 1},
                                     .shape = ball(0.1),
                                     .body = Body::projectile,
                                     .velocity = {0, 0, 500},
                                     .gravity_scale = 0});
    world.simulate(1);
    check(world.trigger_events().size() == 1 && gate.touching() == std::vector{cart});
    for (const auto& [trigger, visitor, entered] : world.trigger_events()) {
        const TriggerEvent event{.trigger = trigger, .visitor = visitor, .entered = entered};
        check(event.trigger == gate && event.visitor == cart && event.entered);
    }
    check(number_of(shot.body()) == 4 && about(shot.xy().y, 19.85, 0.05));
}

void queries() {
    World world = flat_world();
    const Entity eye = world.spawn({.at = XY{0, 195, 1}});
    const Entity wall = world.spawn({.at = XY{0, -195}, .shape = box({4, 4, 2}), .layer = 1});
    const auto [entity, distance, point, normal, place] = world.cast_ray(eye, {0, 0, 1}, 50).value();
    const Hit hit{.entity = entity, .distance = distance, .point = point, .normal = normal, .place = place};
    check(hit.entity == wall && about(distance, 9, 0.01) && about(point, {0, 0, 9}, 0.01));
    check(about(normal, {0, 0, -1}, 0.01) && about(place.height, 1, 0.01));
    check(!world.cast_ray(eye, {0, 0, 1}, 50,
                          {.layers = Layers::all(), .ignore = wall, .ground = true, .intangible = false}));
    check(about(world.sweep(eye, ball(0.5), {0, 0, 20}).value().distance, 8.5, 0.02));
    check(!world.sweep(eye, ball(0.5), {0, 0, 20}, Filter{Layers{0}, {}, false, true}));
    check(world.overlaps(eye.offset({0, 0, 9}), ball(1)).size() == 1 &&
          world.overlaps(eye, ball(1), {}).empty());

    check(world.neighbours(eye, 5, {}).empty());
    const auto [who, apart, offset, forward, velocity, mirrored] = world.neighbours(eye, 20).at(0);
    const Neighbour found{.entity = who,
                          .distance = apart,
                          .offset = offset,
                          .forward = forward,
                          .velocity = velocity,
                          .mirrored = mirrored};
    check(found.entity == wall && about(apart, 10) && about(offset, {0, -1, 10}));
    check(about(forward, {0, 0, 1}) && about(velocity, {0, 0, 0}) && !mirrored);
}

void paths() {
    World world = flat_world();
    world.spawn({.at = XY{0, 5}, .shape = box({6, 3, 1})});
    const Walker walker{.radius = 0.4, .height = 1.8, .layer = 0, .collides_with = Layers::all()};
    check(walker == Walker{} && walker == Walker{0.4, 1.8, 0, Layers::all()});
    const auto [length, waypoints] = world.find_path(XY{}, XY{0, 10}, walker).value();
    check(length > 11 && length < 14 && waypoints.size() > 2 && world.find_path(XY{}, XY{1, 0}));
    world.draw_path({.length = length, .waypoints = waypoints});
    world.draw_path(Path{length, waypoints}, rgb(0xff0000));

    Entity player = world.spawn_player();
    check(world.player() == player && number_of(player.body()) == 3 && number_of(player.walking()) == 0);
    player.walk_to(XY{0, 10});
    world.simulate(1);
    check(number_of(player.walking()) == 1 && player.path().length < length);
    world.simulate(6);
    check(player.walking() == Walking::idle && player.distance_to(XY{0, 10}) < 0.5);
    player.walk_to(XY{20, 10}, 5);
    player.stop_walking();
    check(player.walking() == Walking::idle);
    world.set_player(world.spawn_character());
    check(world.player() != player);
}

void terrain() {
    World world(sphere(100));
    const Noise noise{.seed = 4, .wavelength = 80, .octaves = 3};
    const Water water{.level = 0, .color = rgb(0x0000ff)};
    const auto [height, color] = ColorStop{.height = 1, .color = rgb(0x00ff00)};
    world.set_ground(Ground{.color = color,
                            .texture = {},
                            .opacity = 1,
                            .heightmap = {},
                            .noise = noise,
                            .height_range = {-5, 9},
                            .water = water,
                            .colors = {{height, color}},
                            .cliff_color = rgb(0x808080),
                            .cliff_slope = 40});
    check(world.ground() == Ground{color,
                                   {},
                                   1,
                                   {},
                                   Noise{4, 80, 3},
                                   {-5, 9},
                                   Water{0, rgb(0x0000ff)},
                                   {{1, color}},
                                   rgb(0x808080),
                                   40});

    const Scatter rules{.count = 5,
                        .seed = 2,
                        .around = LatLon{},
                        .radius = 200,
                        .heights = {1, 9},
                        .steepest = 60,
                        .in_water = false,
                        .clearance = 1};
    const std::vector<Place> spots = scatter(world, rules, [](double /*share*/) {});
    const std::vector<Place> more = scatter(world, {8, 2, LatLon{}, 200, {1, 9}, 60, false, 1});
    check(spots.size() == 5 && more.size() == 8 && spots.at(4).height == more.at(4).height);

    const auto [place, slope, water_depth] = world.ground_at(spots.at(0));
    const GroundSpot spot{.place = place, .slope = slope, .water_depth = water_depth};
    check(spot.place.height >= 1 && std::abs(spot.slope.x) < 2 && spot.water_depth == 0);
    const Entity tree = world.spawn({.at = world.surface().lat_lon({place.frame}), .grounded = true});
    check(about(tree.place().height, place.height));
    world.set_ground(std::nullopt);
    check(!world.ground());
}

void views() {
    World world = flat_world();
    world.set_view({.distance = 90, .optics = Optics::flat, .player_repeats = false, .seams = true});
    check(world.view() == View{90, Optics::flat, false, true} && number_of(world.view().optics) == 1);
    world.set_camera(Camera{std::nullopt, 0, 60, 7, -125});
    world.set_camera({.at = world.place(XY{.height = 2}), .pitch = -10, .fov = 70, .boom = 3, .light = 20});
    const Camera& camera = world.camera();
    check(camera.at && camera.pitch == -10 && camera.fov == 70 && camera.boom == 3 && camera.light == 20);

    const Place from = world.place(XY{});
    world.draw_line({.from = from, .step = {0, 0, 5}, .color = rgb(0xff0000), .width = 0.2});
    world.draw_line(Line{from, {0, 0, 5}, {}, 0.1});
    world.draw_line(from, XY{1, 1});
    world.draw_line(from, XY{1, 1}, rgb(0xff0000));
    world.clear_lines();
}

void scenes(const std::filesystem::path& folder) {
    const std::string text = R"({"version": 1, "surface": {"type": "sphere", "radius": 100}, "entities": [
        {"name": "village", "at": {"lat": 55}},
        {"name": "well", "parent": "village", "offset": [3, 0, 5], "shape": {"type": "ball", "radius": 1}}]})";
    World world = parse_scene(text);
    world.set_data("42");
    check(scene_warnings(world).empty() && parse_scene(text, folder, Catalogue()).find("well"));
    save_scene(world, folder / "save.json");
    const World loaded = load_scene(folder / "save.json");
    check(loaded.data() == "42" && loaded.find("well").parent() == loaded.find("village"));
    check(about(loaded.find("village").to_local(loaded.find("well")), {3, 0, 5}));
    check(is_refused([&] { load_scene(folder / "missing.json", Catalogue()); }));
}

void members_without_overloads() {
    take_addresses(&Entity::id, &Entity::def, &Entity::redefine, &Entity::name, &Entity::body,
                   &Entity::parent, &Entity::children, &Entity::data, &Entity::set_data, &Entity::play,
                   &Entity::destroy, &Entity::place, &Entity::lat_lon, &Entity::xy, &Entity::heading,
                   &Entity::distance_to, &Entity::bearing_to, &Entity::compass_bearing_to, &Entity::offset,
                   &Entity::toward, &Entity::to_world, &Entity::to_local, &Entity::vector_from,
                   &Entity::pose_in, &Entity::set_pose, &Entity::move_to, &Entity::go_toward, &Entity::turn,
                   &Entity::velocity, &Entity::set_velocity, &Entity::apply_impulse, &Entity::on_ground,
                   &Entity::is_asleep, &Entity::touching, &Entity::walk_to, &Entity::stop_walking,
                   &Entity::walking, &Entity::path);
    take_addresses(&World::surface, &World::set_surface, &World::place, &World::ground_at, &World::spawn,
                   &World::spawn_character, &World::spawn_player, &World::find, &World::entities,
                   &World::player, &World::set_player, &World::step, &World::simulate, &World::contacts,
                   &World::trigger_events, &World::time, &World::set_time, &World::cast_ray, &World::sweep,
                   &World::overlaps, &World::neighbours, &World::find_path, &World::draw_path,
                   &World::clear_lines, &World::gravity, &World::set_gravity, &World::view, &World::set_view,
                   &World::camera, &World::set_camera, &World::ground, &World::set_ground, &World::data,
                   &World::set_data);
}

} // namespace

void use_world(const std::filesystem::path& folder) {
    definitions();
    layers();
    handles();
    parents();
    directions();
    falling();
    triggers_and_shots();
    queries();
    paths();
    terrain();
    views();
    scenes(folder);
    members_without_overloads();
}

} // namespace released
