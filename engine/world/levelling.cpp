#include "world/levelling.hpp"

#include "core/checks.hpp"
#include "world/state.hpp"

#include <glm/common.hpp>

namespace antipode {
namespace {

/// The corners of the box round each shape, and the middles of its edges, which bow on a curved surface.
std::vector<Place> outline_of_building(const World& world, const Entity& building) {
    std::vector<Place> outline;
    std::vector<Entity> parts{building};
    while (!parts.empty()) {
        const Entity part = parts.back();
        parts.pop_back();
        std::ranges::copy(part.children(), std::back_inserter(parts));
        const std::optional<Shape> shape = part.get(&EntityDef::shape);
        const Record& record = state_of(world).store[part.id()];
        for (int point = 0; shape && point < 27; ++point) {
            const glm::ivec3 side = glm::ivec3(point, point / 3, point / 9) % 3 - 1;
            const Vec3 local = rotation_of(record.tilt()) * (Vec3(side) * shape->size() / 2.0);
            outline.push_back(world.surface().go(record.place, local));
        }
    }
    return outline;
}

} // namespace

TerraceDef terrace_under(const World& world, const Entity& building, TerraceDef terrace) {
    state_of(world).store.require(building.id(), "World::level_ground_under");
    const std::vector<Place> outline = outline_of_building(world, building);
    if (outline.empty() && terrace.radius == 0) {
        refuse("level_ground", "an entity with no shape", "a shape, children with shapes, or a radius");
    }
    const Surface& surface = world.surface();
    const auto corners_from = [&](const Place& middle) {
        Vec2 low(outline.empty() ? 0 : 1e30);
        Vec2 high = -low;
        for (const Place& place : outline) {
            const Vec2 seen = horizontal(surface.displacement(middle, place));
            low = glm::min(low, seen);
            high = glm::max(high, seen);
        }
        return std::pair(low, high);
    };
    const Place at{building.place().frame, 0, building.place().flipped};
    const auto [low, high] = corners_from(at);
    terrace.at = at;
    terrace.offset = glm::round(500.0 * (low + high)) / 1000.0; // whole millimetres read well in a save
    const auto [least, most] = corners_from(surface.go(at, with_height(terrace.offset, 0)));
    terrace.size = glm::ceil(2000.0 * glm::max(-least, most) - 1e-4) / 1000.0;
    return terrace;
}

Metres World::level_ground(const Location& at, TerraceDef terrace) {
    terrace.at = state_of(*this).store.resolve(at, "World::level_ground");
    terrace.at->height = 0;
    std::optional<Ground> levelled = ground();
    if (!levelled) refuse("level_ground", "a world with no ground", "a ground to level");
    levelled->terraces.push_back(terrace);
    set_ground(levelled);
    return ground_at(surface().go(*terrace.at, with_height(terrace.offset, 0))).place.height;
}

Metres World::level_ground_under(const Entity& building, const TerraceDef& terrace) {
    const TerraceDef fitted = terrace_under(*this, building, terrace);
    return level_ground(building.place(), fitted);
}

} // namespace antipode
