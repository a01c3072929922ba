#include "scene/walk_state.hpp"

#include "core/property_checks.hpp"
#include "geometry/model_point.hpp"
#include "scene/physics_state.hpp"
#include "surfaces/domain.hpp"
#include "world/state.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace antipode {
namespace {

/// Empty unless it is a point of the surface's domain.
std::optional<Place> place_with_point(const Surface& surface, const double* numbers) {
    const Vec3 point = glm::make_vec3(numbers);
    const Curvature k = surface.geometry().curvature;
    Mat3 matrix = frame_at_point(k, point).matrix();
    if (!(glm::distance(matrix[2], point) < 1e-6) || domain_of(surface).sine_outside(point) > 1e-6) {
        return std::nullopt;
    }
    matrix[2] = point;
    return Place{{k, matrix}, numbers[3], numbers[4] < 0};
}

/// The same, with its axes.
std::optional<Place> whole_place(const Surface& surface, const Field& list) {
    const std::vector<double> numbers = numbers_in(list, 11, limits::coordinate);
    const Frame frame(surface.geometry().curvature, glm::make_mat3(numbers.data()));
    const Mat3 error = frame.normalised().matrix() - frame.matrix();
    const bool is_sound = glm::length(error[0]) + glm::length(error[1]) + glm::length(error[2]) < 1e-6;
    return is_sound && place_with_point(surface, &numbers[6])
               ? std::optional(Place{frame, numbers[9], numbers[10] < 0})
               : std::nullopt;
}

std::vector<Place> read_stops(const Field& field, const Reader& reader) {
    const Field stops = field["patrol"];
    std::vector<Place> places;
    for (const char* key : {"at", "parent", "follow", "flee"}) {
        if (field.has(key)) field[key].reject("it only without a patrol");
    }
    if (stops.list_size() < 2 || stops.list_size() > limits::patrol_stops) {
        stops.reject(fmt::format("a list of 2 to {} places", limits::patrol_stops));
    }
    places.reserve(stops.list_size());
    for (std::size_t i = 0; i < stops.list_size(); ++i) {
        places.push_back(reader.read_place(stops.item(i)));
    }
    return places;
}

/// False if any is off the surface.
bool read_corners(const Field& way, const Surface& surface, Route& route) {
    bool fits = true;
    for (std::size_t i = 0; way["corners"] && i < way["corners"].list_size(); ++i) {
        const Field item = way["corners"].item(i);
        const std::vector<double> numbers = numbers_in(item, 8, limits::coordinate);
        const std::int64_t footing = item.item(5).whole_number({0, 3}); // 1 on the ground, plus 2 if stranded
        const std::int64_t link = item.item(6).whole_number({-1, i == 0 ? -1.0 : 2.0});
        const std::optional<Place> place = place_with_point(surface, numbers.data());
        fits = fits && place;
        route.way.push_back({{place.value_or(Place{}), footing % 2 == 1, footing >= 2},
                             link < 0 ? std::nullopt : std::optional(static_cast<LinkType>(link)),
                             numbers[7]});
    }
    return fits;
}

/// Runs a long search to its end, and puts what it finds where a save can hold it.
Route with_finding_laid_out(Route route) {
    const std::optional<Finding> found =
        route.search ? route.search->found_within(endless_work) : std::nullopt;
    if (!found) return route;
    route.way.reserve(route.way.size() + found->way.size());
    for (const Waypoint& waypoint : found->way) route.way.push_back({waypoint.stand, waypoint.link});
    route.progress.work_in_all = static_cast<double>(found->work);
    route.progress.found_corners = static_cast<int>(found->way.size());
    route.progress.found_shut_within = found->enclosure.radius;
    route.progress.is_found_goal_shut = found->enclosure.is_round_goal;
    return route;
}

/// The reverse. False if the numbers do not fit together.
bool gather_finding(Route& route) {
    Progress& progress = route.progress;
    if (progress.work_in_all == 0) return progress.found_corners == 0;
    if (!route.is_searching() || progress.found_corners > std::ssize(route.way)) return false;
    const auto first = route.way.end() - std::exchange(progress.found_corners, 0);
    if (first != route.way.end() && first->link) return false;
    Finding found{waypoints_of({first, route.way.end()}),
                  {std::exchange(progress.is_found_goal_shut, false),
                   std::exchange(progress.found_shut_within, Progress::far)},
                  static_cast<Work>(std::exchange(progress.work_in_all, 0))};
    route.way.erase(first, route.way.end());
    route.search = std::make_shared<LongSearch>(std::move(found));
    return true;
}

} // namespace

Order read_order(const Field& field, const Reader& reader, const std::function<Offset()>& read_offset) {
    field.allow_keys(
        {"at", "parent", "offset", "speed", "follow", "flee", "patrol", "pause", "state", "progress", "way"});
    if (field.has("follow") && field.has("flee")) field["flee"].reject("either follow or flee, but not both");
    if (field.has("pause") && !field.has("patrol")) field["pause"].reject("it only beside a patrol");
    Order order;
    field["speed"].read(order.speed);
    field["pause"].read(order.pause);
    if (field.has("patrol")) {
        order.stops = read_stops(field, reader);
        order.errand = Errand::patrol;
        order.goal = order.stops.front();
    } else if (field["at"] || field["parent"]) {
        order.goal = field["at"] ? Location(reader.read_place(field["at"])) : read_offset();
        if (field["follow"]) order.errand = Errand::follow;
        if (field["flee"]) order.errand = Errand::flee;
        field[field.has("follow") ? "follow" : "flee"].read(order.distance);
    } else {
        field.reject("a goal, as at, parent or patrol");
    }
    inside(field, [&] {
        require_in("speed", order.speed, walking_speeds);
        require_in(field.has("follow") ? "follow" : "flee", order.distance, walking_distances);
        require_in("pause", order.pause, limits::duration);
        state_of(reader.world).store.resolve(order.goal, "goal");
    });
    return order;
}

void add_walk_state(Object& walk, Speller& speller, const Store& store, const Route& route) {
    const Route saved = with_finding_laid_out(route);
    std::vector<std::vector<double>> corners;
    for (const auto& [stand, link, left] : saved.way) {
        const Vec3& point = stand.place.frame.position();
        corners.push_back({point.x, point.y, point.z, stand.place.height, stand.place.up(),
                           (stand.is_on_ground ? 1.0 : 0) + (stand.is_stranded ? 2.0 : 0),
                           link ? static_cast<double>(*link) : -1, left});
    }
    std::vector<std::size_t> neighbours;
    for (const EntityId id : route.neighbours) {
        if (store.contains(id)) neighbours.push_back(store.number_of(id));
    }
    std::vector<std::vector<double>> snags;
    snags.reserve(route.snags.size());
    for (const Place& snag : route.snags) snags.push_back(numbers_of(snag));
    Object way;
    way.add("from", numbers_of(route.post)).add("to", numbers_of(route.planned_goal));
    way.add_unless("corners", corners, {})
        .add_unless("neighbours", neighbours, {})
        .add_unless("snags", snags, {});
    walk.add("state", word_for(route.progress.state));
    walk.add_json("progress", speller.spell_whole(saved.progress)).add_json("way", way.on_one_line());
}

bool read_walk_state(const Field& walk, Reader& reader, Route& route,
                     const std::function<EntityId(const Field&)>& entity) {
    const Surface& surface = reader.world.surface();
    Progress& progress = route.progress = reader.read_whole<Progress>(walk["progress"]);
    if (walk["progress"]) inside(walk["progress"], [&] { check_properties(progress); });
    if (walk["state"]) progress.state = static_cast<WalkState>(walk["state"].choice(words_for<WalkState>()));
    const Field way = walk["way"];
    if (!way) return false;
    way.allow_keys({"from", "to", "corners", "neighbours", "snags"});
    const std::optional<Place> from = whole_place(surface, way["from"]);
    const std::optional<Place> to = whole_place(surface, way["to"]);
    const bool fits = read_corners(way, surface, route) && gather_finding(route) && from && to;
    for (std::size_t i = 0; way["neighbours"] && i < std::min(way["neighbours"].list_size(), most_neighbours);
         ++i) {
        route.neighbours.push_back(entity(way["neighbours"].item(i)));
    }
    for (std::size_t i = 0; way["snags"] && i < std::min(way["snags"].list_size(), most_snags); ++i) {
        if (const std::optional<Place> snag = whole_place(surface, way["snags"].item(i))) {
            route.snags.push_back(*snag);
        }
    }
    const std::vector<Place>& stops = route.order.stops;
    if (!fits || progress.state == WalkState::idle ||
        progress.next >= std::max<std::ptrdiff_t>(std::ssize(route.way), 1) ||
        progress.stop >= std::max<std::ptrdiff_t>(std::ssize(stops), 1)) {
        return false;
    }
    route.post = *from;
    route.planned_goal = *to;
    if (!stops.empty()) route.order.goal = stops[static_cast<std::size_t>(progress.stop)];
    if (auto* goal = std::get_if<Place>(&route.order.goal)) {
        const Metres edit = glm::length(surface.displacement(*goal, *to));
        if (edit < 1e-6) *goal = *to;
        if (edit > 1 && route.is_over()) return false;
    }
    progress.is_stale =
        progress.is_stale || (route.way.empty() && progress.ticket == 0 &&
                              progress.state != WalkState::arrived && progress.state != WalkState::no_way);
    return true;
}

} // namespace antipode
