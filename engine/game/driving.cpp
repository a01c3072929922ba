#include "game/driving.hpp"

#include "entities/vehicle.hpp"
#include "input/buttons.hpp"
#include "physics/casts.hpp"
#include "world/state.hpp"
#include "world/viewpoint.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <utility>

namespace antipode {
namespace {

/// From a character's middle to a vehicle's collider, unless that is far or something solid is in between.
std::optional<Metres> gap_to(const Store& store, const Record& character, const Record& vehicle) {
    const Metres reach = 2 * character.extent.half_height + character.extent.radius;
    const Place middle = store.surface().go(character.place, {0, character.middle, 0});
    const Place seen = middle.inverse() * store.surface().nearest_copy(middle, vehicle.place);
    if (store.surface().distance(middle, vehicle.place) > reach + vehicle.extent.radius) return std::nullopt;
    const Convex hull = piece_of(store.surface().geometry(), vehicle, seen.inverse(), vehicle.tilt()).convex;
    const Separation apart = separation({}, hull);
    if (apart.gap > reach) return std::nullopt;
    const auto is_between = [&](const Record& other) {
        return other.blocks() && other.body != Body::character && layers_meet(character, other) &&
               !store.descends_from(other, vehicle.id) && !store.descends_from(other, character.id);
    };
    const auto is_clear = [&](const Place& from, const Vec3& step) {
        return glm::length(step) < 1e-9 ||
               !cast(store, from, {}, step, {.meets = is_between, .ground = false});
    };
    // One that lies below, as a boat does by a jetty, is reached by going over the edge and then down.
    const auto can_reach = [&](const Vec3& point) {
        const Vec3 over = with_height(horizontal(point), 0);
        return is_clear(middle, point) ||
               (is_clear(middle, over) && is_clear(store.surface().go(middle, over), point - over));
    };
    return can_reach(apart.point) || can_reach(hull.centre) ? std::optional(apart.gap) : std::nullopt;
}

} // namespace

void bind_riding(const World& world, Input& input) {
    const auto is_vehicle = [](const Entity& entity) { return entity.get(&EntityDef::vehicle).has_value(); };
    if (std::ranges::any_of(world.entities(), is_vehicle)) input.bind("ride", {Button::e, Button::pad_y});
}

bool asks_to_ride(const Input& input, const std::string& prefix) {
    return input.has(prefix + "ride") && input.pressed(prefix + "ride");
}

void get_in_or_out(World& world, Entity& character) {
    if (character.vehicle()) {
        character.get_out();
        return;
    }
    const Store& store = state_of(world).store;
    std::optional<std::pair<Metres, EntityId>> nearest;
    for (const EntityId id : store.with(Role::dynamic)) {
        const Record& vehicle = store[id];
        if (!vehicle_def(vehicle) || driver_of(store, vehicle) != nullptr) continue;
        const std::optional<Metres> gap = gap_to(store, store[character.id()], vehicle);
        if (gap && (!nearest || *gap < nearest->first)) nearest = {*gap, id};
    }
    if (nearest) character.get_in(world.entity(nearest->second));
}

void work_controls(World& world, const Entity& driver, const Input& input, const std::string& prefix) {
    Entity vehicle = driver.vehicle();
    if (!vehicle || vehicle.driver() != driver) return;
    const auto axis = [&](const char* negative, const char* positive) {
        return amount_if_bound(input, prefix + positive) - amount_if_bound(input, prefix + negative);
    };
    const Framing framing = framing_of(world);
    const double ahead = axis("back", "forward") + (framing.looks() ? 0 : axis("look_down", "look_up"));
    VehicleControls controls{std::clamp(ahead, -1.0, 1.0),
                             std::clamp(axis("left", "right") + axis("turn_left", "turn_right"), -1.0, 1.0),
                             amount_if_bound(input, prefix + "jump")};
    if (framing.is_side_on) {
        const bool faces_right = vehicle.vector_from(facing_place(world), {1, 0, 0}).z > 0;
        controls = {faces_right ? controls.steering : -controls.steering, 0, controls.brake};
    }
    // While nothing is asked, the game may drive it.
    Store& store = state_of(world).store;
    const bool is_asked = controls != VehicleControls();
    if (std::exchange(store.part<ContactState>(store[driver.id()]).is_steered, is_asked) || is_asked) {
        vehicle.drive(controls);
    }
}

} // namespace antipode
