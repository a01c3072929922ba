#include "playground/rides.hpp"

#include "common/carving.hpp"
#include "playground/palette.hpp"

namespace demos::playground {
namespace {

constexpr Vec3 hull_size{1.5, 0.3, 3.2};

/// An outline of (z, y), at `x`.
std::vector<Vec3> side_view(const std::vector<Vec2>& outline, Metres x) {
    std::vector<Vec3> corners;
    corners.reserve(outline.size());
    for (const Vec2& point : outline) corners.emplace_back(x, point.y, point.x);
    return corners;
}

Shape coachwork(const std::vector<Vec2>& cabin) {
    const std::vector<Vec2> body{{-1.95, 0.05}, {-2, 0.5}, {-1.8, 0.68}, {0.9, 0.68},
                                 {1.85, 0.55},  {2, 0.35}, {1.95, 0.05}};
    Carving car;
    car.loft(side_view(body, -0.85), side_view(body, 0.85), scarlet)
        .block({0, 1.34, -0.4}, {1.56, 0.07, 1.5}, cream)
        .block({0, 0.2, 1.98}, {0.8, 0.16, 0.06}, iron)
        .block({0, 0.26, -1.98}, {0.45, 0.14, 0.05}, cream);
    for (const double side : {-1.0, 1.0}) {
        const std::vector<Vec3> pillars = side_view(cabin, 0.74 * side);
        car.rod(pillars[0], pillars[1], 0.09, scarlet)
            .rod(pillars[3], pillars[2], 0.08, scarlet)
            .block({0.74 * side, 0.68, -0.5}, {0.07, 0.68, 0.09}, scarlet)
            .block({0, 0.02, 2 * side}, {1.76, 0.15, 0.16}, rgb(0xc9ced4))
            .block({0.6 * side, 0.3, 1.93}, {0.32, 0.18, 0.16}, rgb(0xfff6c2))
            .block({0.62 * side, 0.36, -1.97}, {0.3, 0.13, 0.1}, yellow)
            .block({0.92 * side, 0.72, 0.65}, {0.18, 0.12, 0.07}, iron);
        for (const Metres z : {-1.25, 1.25}) {
            const std::vector<Vec2> arch{{z - 0.52, 0.04}, {z - 0.46, 0.36}, {z - 0.22, 0.55},
                                         {z + 0.22, 0.55}, {z + 0.46, 0.36}, {z + 0.52, 0.04}};
            car.loft(side_view(arch, 0.7 * side), side_view(arch, 0.87 * side), iron);
        }
    }
    return car.finish();
}

Shape boat_look() {
    const std::vector<Vec2> gunwale{{-0.75, -1.65}, {-0.88, -0.3}, {-0.8, 0.9},  {-0.45, 1.75}, {0, 2.25},
                                    {0.45, 1.75},   {0.8, 0.9},    {0.88, -0.3}, {0.75, -1.65}};
    // The hull narrows toward its keel.
    const auto plan = [&](Metres y) {
        std::vector<Vec3> corners;
        corners.reserve(gunwale.size());
        for (const Vec2& point : gunwale) corners.push_back(with_height(point * (0.8 + y / 3), y));
        return corners;
    };
    const std::vector<Vec3> sole = plan(hull_size.y);
    const std::vector<Vec3> top = plan(0.6);
    Carving boat;
    boat.loft(plan(-0.05), plan(hull_size.y - 0.02), blue).loft(plan(hull_size.y - 0.02), sole, deal);
    for (std::size_t i = 0; i < top.size(); ++i) {
        const std::size_t next = (i + 1) % top.size();
        boat.face({sole[i], sole[next], top[next], top[i]}, cream)
            .face({top[i], top[next], sole[next], sole[i]}, cream)
            .rod(top[i], top[next], 0.09, timber);
    }
    return boat.block({0, 0.42, -0.8}, {1.55, 0.06, 0.4}, timber)
        .block({0, 0.42, 0.8}, {1.5, 0.06, 0.35}, timber)
        .block({0, 0.55, -1.78}, {0.34, 0.36, 0.46}, scarlet)
        .block({0, -0.25, -1.85}, {0.08, 0.8, 0.16}, iron)
        .rod({0, 0.75, -1.6}, {0.25, 0.8, -1.1}, 0.05, iron)
        .finish();
}

} // namespace

void add_car(World& world, const Location& at) {
    constexpr Metres clearance = 0.32;
    constexpr Metres radius = 0.38;
    VehicleDef vehicle{.top_speed = 18, .acceleration = 7, .seat = {-0.3, -0.48, -0.3}};
    for (const Metres z : {1.25, -1.25}) {
        for (const Metres x : {-0.84, 0.84}) {
            vehicle.wheels.push_back(
                {.position = {x, radius - clearance, z}, .radius = radius, .steers = z > 0});
        }
    }
    const std::vector<Vec2> cabin{{-1.55, 0.66}, {-1.1, 1.36}, {0.3, 1.36}, {0.9, 0.66}};
    const Entity car = world.spawn({.name = "car",
                                    .at = world.surface().go(world.place(at), {0, clearance, 0}),
                                    .shape = coachwork(cabin),
                                    .mass = 1000,
                                    .friction = 0.3,
                                    .collider = box({1.75, 0.66, 4}),
                                    .centre_of_mass = Vec3(0, 0.25, 0),
                                    .buoyancy = 0.1, // it fills with water, and can drive out along the bed
                                    .vehicle = vehicle});
    world.spawn(
        {.at = car.offset({}),
         .shape = Carving().loft(side_view(cabin, -0.73), side_view(cabin, 0.73), rgb(0x7fb6d9)).finish(),
         .opacity = 0.5,
         .follows_tilt = true});
}

void add_boat(World& world, const Location& at) {
    // Only a vehicle has a seat and controls, and each has a wheel. This one's is hidden in the hull.
    const VehicleDef helm{.wheels = {{.position = {0, hull_size.y / 2, 0}, .radius = 0.05, .driven = false}},
                          .seat = {0, -0.2, -0.8}};
    const Entity boat = world.spawn({.name = "boat",
                                     .at = world.surface().go(world.place(at), {0, -0.1, 0}),
                                     .shape = boat_look(),
                                     .mass = 480,
                                     .friction = 0.1,
                                     .collider = box(hull_size),
                                     .centre_of_mass = Vec3(0, 0.1, 0),
                                     .damping = 0.15,
                                     .vehicle = helm});
    const auto add_side = [&](const Vec3& foot, const Vec3& size) {
        world.spawn({.at = boat.offset(foot),
                     .shape = box(size),
                     .friction = 0.1,
                     .visible = false,
                     .follows_tilt = true});
    };
    for (const Metres x : {-0.8, 0.8}) add_side({x, hull_size.y, -0.2}, {0.1, 0.3, 2.8});
    add_side({0, hull_size.y, 1.7}, {0.7, 0.3, 0.8});
}

void propel_boat(World& world) {
    constexpr double thrust = 1900; // newtons
    constexpr double turning = 600; // newton metres
    constexpr double keel = 900;    // newtons for each metre a second sideways
    Entity boat = world.find("boat");
    if (!boat || !boat.driver()) return;
    const VehicleControls controls = boat.get(&EntityDef::controls);
    const Vec3 velocity = boat.velocity();
    const double push = controls.throttle - controls.brake * std::clamp(velocity.z, -1.0, 1.0);
    // It can be driven off a beach, but not up one.
    const auto is_wet = [&](Metres out) {
        return world.ground_at(boat.offset({0, 0, std::copysign(out, push)})).water_depth > 0;
    };
    const bool has_water_ahead = std::ranges::any_of(std::array{1.0, 3.0, 5.0}, is_wet);
    boat.apply_force({-keel * velocity.x, 0, has_water_ahead ? thrust * push : 0});
    boat.apply_torque({0, turning * controls.steering, 0});
}

} // namespace demos::playground
