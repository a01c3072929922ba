#include "tools/walk_view.hpp"

#include "navigation/following.hpp"
#include "world/state.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace antipode {
namespace {

constexpr Color floor_color = rgb(0x2ee6c8);
constexpr Color link_color = rgb(0xd46bff);
constexpr double heights_surveyed = 14; // how long a walk, in the walker's own heights
constexpr double tiles_to_a_height = 2.5;

void add_mark(Snapshot& snapshot, const Place& centre, const Shape& shape, Color color, double opacity = 1) {
    snapshot.drawables.push_back({.centre = centre,
                                  .shape = shape,
                                  .tilt = Mat3(1),
                                  .extent = extent_of(shape, Mat3(1)),
                                  .color = color,
                                  .opacity = opacity,
                                  .blends = opacity < 1,
                                  .repeats = false});
}

/// A survey's stands lie anyhow, so each square of a grid shows the one nearest to its middle.
std::vector<Place> tiles_of(const Surface& surface, const Place& origin, std::span<const Plot> plots,
                            Metres side) {
    std::map<std::array<double, 4>, std::pair<Metres, Place>> nearest;
    for (const Plot& plot : plots) {
        const Place image = surface.nearest_copy(origin, plot.place);
        const Vec3 at = surface.geometry().log(origin, image);
        const Vec3 square = glm::round(at / Vec3(side, 3 * side, side));
        const Vec3 middle(square.x * side, at.y, square.z * side);
        Place tile = surface.geometry().exp(origin, middle);
        tile.flipped = image.flipped;
        const std::pair entry(glm::distance(at, middle), surface.wrap(tile));
        auto& best = nearest.try_emplace({square.x, square.y, square.z, image.up()}, entry).first->second;
        if (entry.first < best.first) best = entry;
    }
    std::vector<Place> tiles;
    for (const auto& [square, best] : nearest) {
        if (best.first < 0.6 * side) tiles.push_back(best.second);
    }
    return tiles;
}

void add_walker(const World& world, const Route& route, Snapshot& snapshot) {
    const Store& store = state_of(world).store;
    const Record& walker = store[route.walker];
    const Color color = color_of(route.progress.state);
    const Metres size = std::max(walker.extent.half_height / 4, 1e-3);
    add_mark(snapshot, world.surface().go(walker.place, {0, 2 * walker.extent.half_height + 2 * size, 0}),
             ball(size), color);
    if (route.progress.state == WalkState::arrived) return;
    Path path = path_left(store, route);
    const bool has_way = path.waypoints.size() > 1;
    if (!has_way) path.waypoints.push_back(route.planned_goal);
    for (const Line& line : lines_along(world, path, color, has_way ? size / 2 : size / 6)) {
        add_stroke(snapshot, line);
    }
}

} // namespace

Color color_of(WalkState state) {
    constexpr std::array colors{rgb(0x9aa3b2), rgb(0xffffff), rgb(0x4d9bff), rgb(0xffd84d),
                                rgb(0x5fd068), rgb(0xff9330), rgb(0xff4545)};
    return colors.at(static_cast<std::size_t>(state));
}

void WalkView::survey(World& world, const Entity& whose, const Place& from) {
    WorldState& state = state_of(world);
    const Land land = stepping_in(state, 0).land;
    const Climber walker =
        whose ? Climber::of(state.store, state.store[whose.id()], state.gravity) : Climber();
    const bool has_changed = land.scenery.version() != version_ && std::abs(world.time() - time_) > 0.5;
    if (from_ && whose.id() == whose_ && !has_changed &&
        glm::length(world.surface().displacement(*from_, from)) < heights_surveyed / 5 * walker.height) {
        return;
    }
    const std::vector<Plot> plots =
        plots_within(land, walker, from, heights_surveyed * walker.height, 0, 250'000);
    side_ = plots.empty() ? 1 : std::max(walker.height / tiles_to_a_height, 1.6 * plots.front().width);
    tiles_ = tiles_of(world.surface(), from, plots, side_);
    links_.clear();
    for (const Plot& plot : plots) {
        if (!plot.linked_from) continue;
        const std::vector<Line> lines =
            lines_along(world, {0, {*plot.linked_from, plot.place}}, link_color, side_ / 8);
        links_.insert(links_.end(), lines.begin(), lines.end());
    }
    from_ = from;
    whose_ = whose.id();
    version_ = land.scenery.version();
    time_ = world.time();
}

void WalkView::draw(World& world, const Entity& selected, Snapshot& snapshot) {
    const Store& store = state_of(world).store;
    const auto is_character = [&](const Entity& entity) {
        return store.contains(entity.id()) && store[entity.id()].body == Body::character;
    };
    Entity whose = is_character(selected) ? selected : world.player();
    if (!is_character(whose)) whose = {};
    const Place& viewer = snapshot.viewpoint.subject;
    survey(world, whose, whose ? whose.place() : world.surface().wrap(viewer));

    const Shape tile = box(side_ * Vec3(0.85, 0.02, 0.85));
    for (const Place& place : tiles_) {
        add_mark(snapshot, world.surface().go(place, {0, side_ / 10, 0}), tile, floor_color, 0.45);
    }
    for (const Line& line : links_) add_stroke(snapshot, line);

    constexpr std::size_t most_walkers = 200;
    std::vector<std::pair<Metres, const Route*>> routes;
    for (const auto& [generation, route] : state_of(world).navigator.routes()) {
        if (store.contains(route.walker)) {
            routes.emplace_back(world.surface().distance(viewer, store[route.walker].place), &route);
        }
    }
    const auto last = routes.begin() + static_cast<std::ptrdiff_t>(std::min(routes.size(), most_walkers));
    std::ranges::nth_element(routes, last);
    for (const auto& [distance, route] : std::span(routes.begin(), last)) add_walker(world, *route, snapshot);
}

} // namespace antipode
