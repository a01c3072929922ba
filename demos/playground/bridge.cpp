#include "common/carving.hpp"
#include "playground/palette.hpp"
#include "playground/toys.hpp"

namespace demos::playground {
namespace {

constexpr int plank_count = 20;
constexpr Metres half_span = 8;
constexpr Metres deck_height = 1.9; // at its ends
constexpr Metres deck_width = 3.2;
constexpr Metres sag = 0.65;
constexpr Metres rail_height = 1;
constexpr Vec3 plank_size{deck_width, 0.1, 0.72};

/// Where a plank meets the one before it. A load that is even along the span hangs in a parabola.
Vec3 knot(int index) {
    const double along = 2.0 * index / plank_count - 1;
    return {0, deck_height - plank_size.y / 2 - sag * (1 - along * along), half_span * along};
}

/// With its share of the ropes.
Shape plank_look(Color color) {
    constexpr Metres reach = half_span / plank_count + 0.02;
    Carving plank;
    for (const double side : {-1.0, 1.0}) {
        plank.block({0, 0, 0.195 * side}, {deck_width, plank_size.y, 0.35}, color);
        const Metres x = side * (deck_width / 2 - 0.08);
        for (const Metres y : {0.12, rail_height}) plank.rod({x, y, -reach}, {x, y, reach}, 0.06, hemp);
        for (const Metres z : {-reach, reach}) plank.rod({x, 0.1, 0}, {x, rail_height, z}, 0.03, hemp);
    }
    return plank.finish();
}

/// `end` is where the deck ends, and faces the bridge.
void add_abutment(World& world, const Origin& end) {
    constexpr Metres width = deck_width + 0.8;
    world.spawn(
        {.at = end.offset({0, -1, -0.75}), .shape = box({width, deck_height + 1, 1.5}), .color = masonry});
    world.spawn({.at = end.offset({0, 0, -5}), .shape = wedge({width, deck_height, 7}), .color = masonry});
    for (const double side : {-1.0, 1.0}) {
        const Entity post =
            world.spawn({.at = end.offset({side * (deck_width / 2 + 0.1), deck_height, -0.15}),
                         .shape = cylinder(0.17, 1.5),
                         .color = timber});
        world.spawn(
            {.at = post.offset({0, 0.85, 0}), .shape = cylinder(0.21, 0.2), .color = hemp, .solid = false});
        world.spawn(
            {.at = post.offset({0, 1.5, 0}), .shape = cone(0.26, 0.35), .color = scarlet, .solid = false});
    }
}

} // namespace

void add_bridge(World& world, const Origin& middle) {
    add_abutment(world, world.origin(middle.offset({0, 0, -half_span})));
    add_abutment(world, world.origin(middle.offset({0, 0, half_span}, 180)));

    const std::array looks{plank_look(deal), plank_look(rgb(0xbd8c52)), plank_look(scarlet)};
    const auto hinge_at = [&](const Entity& plank, int index) {
        return JointDef{.type = JointType::hinge,
                        .anchor = plank.to_local(middle.offset(knot(index))),
                        .axis = {1, 0, 0},
                        .damping = 400};
    };
    Entity last;
    for (int i = 0; i < plank_count; ++i) {
        const Vec3 step = knot(i + 1) - knot(i);
        const bool is_at_seam = std::abs(2 * i + 1 - plank_count) == 1;
        const Entity plank =
            world.spawn_at(middle.offset(knot(i) + step / 2.0 - Vec3(0, plank_size.y / 2, 0)),
                           {.shape = looks.at(static_cast<std::size_t>(is_at_seam ? 2 : i % 2)),
                            .pitch = degrees(std::atan2(step.y, step.z)),
                            .body = Body::dynamic,
                            .mass = 60,
                            .friction = 0.8,
                            .collider = box(plank_size),
                            .tags = {"plank"},
                            .damping = 0.6});
        if (last) {
            world.join(plank, last, hinge_at(plank, i));
        } else {
            world.join(plank, hinge_at(plank, i));
        }
        last = plank;
    }
    world.join(last, hinge_at(last, plank_count));
}

} // namespace demos::playground
