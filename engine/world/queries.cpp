#include <antipode/world/world.hpp>

#include "core/checks.hpp"
#include "physics/casts.hpp"
#include "world/state.hpp"

#include <antipode/limits.hpp>

#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {
namespace {

/// Which entities a query from `asker` may find.
std::function<bool(const Record&)> admitted(const Store& store, const Location& asker, const Filter& filter,
                                            bool only_solids) {
    const auto* offset = std::get_if<Offset>(&asker);
    return [&store, filter, only_solids,
            self = offset != nullptr ? offset->parent : EntityId{}](const Record& record) {
        return (!only_solids || record.blocks()) && filter.layers.has(record.collision().layer) &&
               record.id != self && !store.descends_from(record, filter.ignore.id());
    };
}

/// Those that `accept` likes of the entities whose berths come within `reach`, oldest first.
std::vector<EntityId> entities_near(const Store& store, const Place& asker, Metres reach,
                                    const std::function<bool(const Record&)>& accept) {
    std::vector<EntityId> found;
    store.index().find_near(asker.frame.position(), reach, [&](std::uint32_t slot, const Isometry&) {
        found.push_back(store.in_slot(slot).id);
    });
    std::ranges::sort(found, {}, &EntityId::generation);
    found.erase(std::ranges::unique(found).begin(), found.end());
    std::erase_if(found, [&](EntityId id) { return !accept(store[id]); });
    return found;
}

Vec3 step_of_ray(const Vec3& direction, Metres distance) {
    require_in("direction", direction, limits::coordinate);
    require_in("distance", distance, {0, limits::coordinate.max});
    if (glm::length(direction) == 0) {
        refuse("direction", "a vector of no length", "one that points somewhere");
    }
    return distance * glm::normalize(direction);
}

/// A game's ray or sweep, whose arguments have been checked.
class CastQuery {
public:
    CastQuery(const World& world, const Location& from, const std::optional<Shape>& shape, const Vec3& step,
              const Filter& filter, const char* call)
        : world_(world), store_(state_of(world).store), probe_(convex_of(shape)), step_(step),
          rules_{.meets = admitted(store_, from, filter, !filter.intangible),
                 .ground = filter.ground && world.ground(),
                 .walls = filter.ground && shape} {
        require_in("step", step, limits::coordinate);
        require_in("distance, in laps", glm::length(horizontal(step)) / world.surface().lap(),
                   {0, limits::view_laps});
        start_ = store_.resolve(from, call);
    }

    std::optional<Hit> first() const {
        const std::optional<CastHit> hit = cast(store_, start_, probe_, step_, rules_);
        return hit ? std::optional(described(*hit)) : std::nullopt;
    }

    std::vector<Hit> all() const {
        std::vector<Hit> hits;
        for (const CastHit& hit : cast_through(store_, start_, probe_, step_, rules_, World::most_ray_hits)) {
            hits.push_back(described(hit));
        }
        return hits;
    }

private:
    Hit described(const CastHit& hit) const {
        const Vec3 travelled = hit.fraction * step_;
        return {world_.entity(hit.entity), glm::length(travelled), travelled + hit.point, hit.normal,
                store_.surface().go(hit.arrival, hit.point)};
    }

    const World& world_;
    const Store& store_;
    Convex probe_;
    Vec3 step_;
    CastRules rules_;
    Place start_;
};

} // namespace

std::optional<Hit> World::cast_ray(const Location& from, const Vec3& direction, Metres distance,
                                   const Filter& filter) const {
    return CastQuery(*this, from, std::nullopt, step_of_ray(direction, distance), filter, "World::cast_ray")
        .first();
}

std::vector<Hit> World::cast_ray_all(const Location& from, const Vec3& direction, Metres distance,
                                     const Filter& filter) const {
    return CastQuery(*this, from, std::nullopt, step_of_ray(direction, distance), filter,
                     "World::cast_ray_all")
        .all();
}

std::optional<Hit> World::sweep(const Location& from, const Shape& shape, const Vec3& step,
                                const Filter& filter) const {
    return CastQuery(*this, from, shape, step, filter, "World::sweep").first();
}

std::vector<Neighbour> World::describe(const Place& asker, const std::vector<EntityId>& ids) const {
    std::vector<Neighbour> described;
    for (const EntityId id : ids) {
        const Record& record = state_->store[id];
        const Place image = surface().nearest_copy(asker, record.place);
        const Vec3 offset = surface().geometry().log(asker, image);
        described.push_back({{state_, id},
                             glm::length(horizontal(offset)),
                             offset,
                             Geometry::transport(image, asker, {0, 0, 1}),
                             Geometry::transport(image, asker, record.motion().velocity),
                             image.frame.is_mirrored() != asker.frame.is_mirrored()});
    }
    std::ranges::stable_sort(described, {}, &Neighbour::distance);
    return described;
}

std::vector<Neighbour> World::neighbours(const Location& of, Metres distance, const Filter& filter) const {
    require_in("distance", distance, {0, std::numeric_limits<double>::infinity()});
    const Store& store = state_of(*this).store;
    const Place asker = store.resolve(of, "World::neighbours");
    const auto admits = admitted(store, of, filter, false);
    const auto accept = [&](const Record& record) {
        return admits(record) && surface().distance(asker, record.place) <= distance;
    };
    if (distance < surface().lap() / 2) return describe(asker, entities_near(store, asker, distance, accept));
    std::vector<EntityId> all = store.order(); // a disc that wide meets itself, and the index saves little
    std::erase_if(all, [&](EntityId id) { return !accept(store[id]); });
    return describe(asker, all);
}

std::vector<Neighbour> World::overlaps(const Location& at, const Shape& shape, const Filter& filter) const {
    const Store& store = state_of(*this).store;
    const Place asker = store.resolve(at, "World::overlaps");
    const Extent extent = extent_of(shape, Mat3(1));
    const Metres reach = extent.radius;
    // A seam may turn an image over, so heights are compared without their signs.
    const Metres level = std::abs(asker.height + asker.up() * shape.middle());
    const auto admits = admitted(store, at, filter, !filter.intangible);
    const auto is_overlapped = [&](const Record& record) {
        if (!record.shape() || !admits(record)) return false;
        const Metres rise = std::abs(record.place.height + record.place.up() * record.middle) - level;
        if (std::abs(rise) > extent.half_height + record.extent.half_height) return false;
        bool overlapping = false;
        for_each_image_near(surface(), asker, reach, record, [&](const Place& seen) {
            overlapping =
                overlapping || antipode::overlaps(surface().geometry(), convex_of(shape), record, seen);
        });
        return overlapping;
    };
    return describe(asker, entities_near(store, asker, reach, is_overlapped));
}

} // namespace antipode
