#include <antipode/scene/scene.hpp>

#include "assets/prepared_mesh.hpp"
#include "core/checks.hpp"
#include "navigation/route_planning.hpp"
#include "physics/casts.hpp"
#include "scene/warnings.hpp"

#include "entities/particle_style.hpp"
#include "view/budget.hpp"
#include "world/state.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>

namespace antipode {
namespace {

bool is_over_a_solid(const Store& store, const Record& record) {
    const auto holds = [&](const Record& other) { return other.blocks() && other.id != record.id; };
    return cast(store, record.place, capsule_in(record.shape()), {0, -1e4, 0},
                {.meets = holds, .ground = false})
        .has_value();
}

/// How much of a shape's height lies under a ground, where that is lowest beneath it.
double buried_share(const Surface& surface, const Record& record, const Shape& shape,
                    const std::function<Metres(const Place&)>& ground_at) {
    const Extent extent = extent_of(shape, rotation_of(record.tilt()));
    Metres least_depth = std::numeric_limits<double>::infinity();
    for (const Vec2 side : {Vec2(0), Vec2(1, 0), Vec2(-1, 0), Vec2(0, 1), Vec2(0, -1)}) {
        const Place there = surface.go(record.place, with_height(side * horizontal(shape.size()) / 2.0, 0));
        least_depth = std::min(least_depth, there.up() * (ground_at(there) - there.height));
    }
    return (least_depth - shape.middle() + extent.half_height) / (2 * extent.half_height);
}

/// Of light, or of particles other than weather.
bool is_buried_source(const Store& store, const Record& record) {
    const auto& effects = record.get<Effects>();
    const bool has_place =
        effects.light || (effects.particles && !particle_style(*effects.particles, false).is_weather);
    return has_place &&
           record.place.up() * (ground_height(store.terrain(), record.place) - record.place.height) > 0.1;
}

void warn_of_burial(const Store& store, const Record& record, std::vector<std::string>& faults) {
    const std::optional<Shape>& shape = record.look().shape ? record.look().shape : record.shape();
    if (store.terrain() && !shape && is_buried_source(store, record)) {
        faults.emplace_back(
            R"(is buried in the terrain; with "grounded": true its height would count from that)");
    }
    if (!store.terrain() || !shape) return;
    const auto terrain_at = [&](const Place& place) { return ground_height(store.terrain(), place); };
    const double share = buried_share(store.surface(), record, *shape, terrain_at);
    if (share < (record.body == Body::fixed ? 0.5 : 1)) return;

    // A rock or a foundation may be sunk by design: as deep under the level that its height counts from.
    const Record* base = &record;
    while (!base->get<Stance>().grounded && base->attachment() != nullptr) {
        base = &store[base->attachment()->parent];
    }
    const Metres level = base->get<Stance>().grounded ? terrain_at(base->place) : 0;
    if (share >= buried_share(store.surface(), record, *shape, [&](const Place&) { return level; }) + 0.25) {
        const bool blames_member = record.has<Generated>() && base->get<Stance>().grounded;
        faults.push_back(
            fmt::format(R"(is {}buried in the terrain; with "grounded": true{} it would stand on it)",
                        share < 1 ? "mostly " : "", blames_member ? " on that member," : ""));
    } else if (share >= 1 && record.attachment() == nullptr) {
        faults.emplace_back("is buried in the terrain");
    }
}

void warn_of_walking(WorldState& world, const Record& record, std::vector<std::string>& faults) {
    const Store& store = world.store;
    if (const Route* route = world.navigator.route_of(record.id);
        route != nullptr && route->order.errand != Errand::flee) {
        const Stepping stepping = stepping_in(world, 0);
        const auto has_way = [&](const Place& from, const Place& to) {
            Planner planner(stepping.land, climber_for(stepping, *route), from, to, elbow_room);
            while (planner.advance()) {
            }
            return !planner.way().empty();
        };
        if (route->way.empty() && route->progress.state != WalkState::arrived &&
            !has_way(record.place, route->planned_goal)) {
            faults.emplace_back("has no way to the goal of its walk_to");
        }
        const std::vector<Place>& stops = route->order.stops;
        for (std::size_t i = 0; i < stops.size(); ++i) {
            if (has_way(stops[i], stops[(i + 1) % stops.size()])) continue;
            faults.push_back(fmt::format("has no way from walk_to.patrol[{}] to the next stop", i));
        }
    }
    const auto& guide = record.get<Guide>();
    if (guide.link && !guide.link->to.empty() && store.find(guide.link->to) == EntityId{}) {
        faults.push_back(
            fmt::format("has a link to {}, but no entity has that name", in_quotes(guide.link->to)));
    }
    if (guide.is_area() && !record.shape()) {
        faults.emplace_back("has no shape, so walk_cost and off_limits do nothing");
    }
}

void warn_of_entity(const WorldState& world, const Record& record, std::vector<std::string>& faults) {
    const Surface& surface = world.store.surface();
    const Body body = record.body;
    const bool collides = record.collides();
    const std::optional<Terrain>& terrain = world.store.terrain();
    const Metres lowest_ground = terrain ? std::min(terrain->heights().min, 0.0) : 0;
    warn_of_burial(world.store, record, faults);
    if (body == Body::fixed &&
        (record.motion().velocity != Vec3(0) || record.motion().angular_velocity != Vec3(0))) {
        faults.emplace_back("is static, so its velocity does nothing");
    }
    if (collides && !record.shape()) faults.emplace_back("has no shape, so it collides as a point");
    if (collides && world.ground &&
        record.place.up() * record.place.height + record.middle < lowest_ground - 0.01 &&
        !is_over_a_solid(world.store, record) && world.gravity * record.motion().gravity_scale > 0) {
        faults.emplace_back("starts under the ground, and may fall for ever");
    }
    if (!surface.has_ground_at(record.place)) faults.emplace_back("lies beyond the surface's edge");
    if (const Metres lowest = surface.definition().embedding.lowest_height; record.place.height < lowest) {
        faults.push_back(fmt::format("lies below height {:g}, so the extrinsic view hides it", lowest));
    }
    Metres radius = 0;
    for (const std::optional<Shape>& shape : {record.look().shape, record.shape()}) {
        if (shape) radius = std::max(radius, extent_of(*shape, rotation_of(record.tilt())).radius);
    }
    const double error =
        std::abs(sign(surface.geometry().curvature)) * std::pow(radius / surface.geometry().scale, 2) / 6;
    if (2 * radius > surface.lap()) {
        faults.push_back(fmt::format("is {:.4g} m across and a lap is {:.4g} m, so it may overlap itself",
                                     2 * radius, surface.lap()));
    } else if (error > (collides ? 0.001 : 0.04)) {
        faults.push_back(
            fmt::format("is large for this world: flat measures of it err by up to {:.2g}%", 100 * error));
    }
}

} // namespace

void warn_of_models(const Store& store, std::vector<std::string>& warnings) {
    std::set<std::filesystem::path> files;
    for (const EntityId id : store.order()) {
        for (const std::optional<Shape>& shape : {store[id].look().shape, store[id].shape()}) {
            const PreparedMesh* const mesh = shape ? prepared_mesh(*shape).get() : nullptr;
            if (mesh == nullptr || mesh->warnings.empty() || !files.insert(mesh->file).second) continue;
            for (const std::string& warning : mesh->warnings) {
                warnings.push_back(
                    fmt::format("model {}: {}", in_quotes(mesh->file.filename().string()), warning));
            }
        }
    }
}

std::vector<std::string> scene_warnings(const World& world) {
    WorldState& state = state_of(world);
    std::vector<std::string> warnings = state.shortfalls;
    warn_of_models(state.store, warnings);
    std::set<std::string> said;
    std::size_t shapes = 0;
    for (std::size_t i = 0; i < state.store.order().size(); ++i) {
        const Record& record = state.store[state.store.order()[i]];
        shapes += record.look().shape ? 1U : 0U;
        std::vector<std::string> faults;
        warn_of_entity(state, record, faults);
        warn_of_walking(state, record, faults);
        const bool is_generated = state.store.contains(record.get<Generated>().generator);
        const Record& listed = is_generated ? state.store[record.get<Generated>().generator] : record;
        const std::string name = listed.name().empty() ? "" : fmt::format(" {}", in_quotes(listed.name()));
        for (const std::string& fault : faults) {
            const std::string start = fmt::format("entities[{}]{} {}", state.store.number_of(listed.id), name,
                                                  is_generated ? "makes something that " : "");
            // Copies differ in size, so faults that begin alike are one fault.
            if (said.insert(start + fault.substr(0, fault.find_first_of("0123456789"))).second) {
                warnings.push_back(start + fault);
            }
        }
    }
    if (const Metres drawn = ImageBudget().affordable(world.surface(), state.view.distance, shapes);
        drawn < state.view.distance) {
        warnings.push_back(
            fmt::format("view.distance is past the image budget, and will be shortened to {:.4g} m", drawn));
    }
    return warnings;
}

} // namespace antipode
