#include "navigation/keeping_track.hpp"

#include "navigation/route_planning.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {
namespace {

constexpr double radii_ahead = 7;
constexpr double brushing_girth = 0.85; // a walker slides past what it only brushes

/// The share of a leg at which to aim, and how far the walker is from the leg.
std::pair<double, Metres> share_of_leg(const Vec2& start, const Vec2& end, Metres lead) {
    const Metres length = glm::distance(start, end);
    if (length < 1e-9) return {1, glm::length(end)};
    const double nearest = std::clamp(glm::dot(-start, end - start) / (length * length), 0.0, 1.0);
    const Metres aside = glm::length(glm::mix(start, end, nearest));
    return {std::min(nearest + (lead + 2 * aside) / length, 1.0), aside};
}

} // namespace

Vec2 aim_on_leg(const Surface& surface, const Steering& steering, int corner, const Vec2& toward) {
    const Metres lead = radii_ahead * steering.radius;
    if (corner == 0 || glm::length(toward) <= lead || lead == 0) return toward;
    const Place& last = steering.route->way[static_cast<std::size_t>(corner - 1)].stand.place;
    const Vec2 start = horizontal(surface.displacement(steering.walker->place, last));
    return glm::mix(start, toward, share_of_leg(start, toward, lead).first);
}

bool keep_track(const Stepping& stepping, Steering& steering) {
    const Surface& surface = stepping.land.surface();
    Route& route = *steering.route;
    const Place& place = steering.walker->place;
    const Climber walker = climber_for(stepping, route);
    if (walker.keeps_height) return true;
    Work work = 0;
    Scout scout(stepping.land, walker, brushing_girth, work);
    const std::optional<Stand> here = scout.settle(place);
    if (!here) return true; // it has no better idea

    const auto corner = [&](int number) -> const Corner& {
        return route.way[static_cast<std::size_t>(number)];
    };
    const auto toward = [&](int number) { return surface.displacement(place, corner(number).stand.place); };
    const auto can_reach = [&](int number) {
        const Vec3 end = toward(number);
        const Vec2 aim = aim_on_leg(surface, steering, number, horizontal(end));
        if (glm::length(aim) > 4 * radii_ahead * scout.radius()) return false;
        const Trip trip = scout.walk(
            {{place.frame, here->place.height, place.flipped}, here->is_on_ground, here->is_stranded}, aim,
            Manner::straight);
        if (!trip.is_whole) return false;
        const int last = aim == horizontal(end) ? number : number - 1;
        const Metres rise =
            place.up() * surface.nearest_copy(place, trip.end.place).height - place.up() * place.height;
        const auto [low, high] = std::minmax({end.y, toward(last).y});
        return (trip.end.is_on_ground && corner(number).stand.is_on_ground &&
                corner(last).stand.is_on_ground) ||
               (rise > low - walker.height / 2 && rise < high + walker.height / 2);
    };
    const auto is_near = [&](int number) {
        return glm::length(toward(number)) < radii_ahead * scout.radius();
    };

    int& next = route.progress.next;
    const int was = next;
    constexpr int most_skipped = 6;
    for (int ahead = was + 1; ahead <= was + most_skipped && ahead < std::ssize(route.way); ++ahead) {
        if (corner(ahead).link || !is_near(ahead - 1)) break;
        if (can_reach(ahead)) {
            next = ahead;
        } else if (next > was) {
            break;
        }
    }
    if (next > was) return true;
    if (can_reach(next)) {
        const Vec2 start = horizontal(toward(std::max(next - 1, 0)));
        route.progress.is_astray =
            share_of_leg(start, horizontal(toward(next)), 0).second > 0.1 * steering.radius;
        return true;
    }
    for (int back = was - 1; back >= std::max(was - most_skipped, 0) && !corner(back).link && is_near(back);
         --back) {
        if (!can_reach(back)) continue;
        next = back;
        return true;
    }
    return false;
}

Vec2 safe_sidestep(const Stepping& stepping, const Steering& steering, const Vec2& velocity) {
    const Record& record = *steering.walker;
    const bool is_on_ground = record.contacts().floor == EntityId{};
    if (!record.contacts().on_ground || velocity == Vec2(0) ||
        (is_on_ground && !stepping.store.terrain() && !stepping.land.scenery.has_areas())) {
        return velocity;
    }
    Climber walker = climber_for(stepping, *steering.route);
    walker.gait.drop_height = 0;
    Work work = 0;
    Scout scout(stepping.land, walker, brushing_girth, work);
    const Stand here{record.place, is_on_ground};
    const double speed = glm::length(velocity);
    const Metres length = std::max(0.5 * scout.radius(), speed * stepping.duration);
    const auto slide = [&](const Vec2& way) {
        return scout.walk(here, way * (length / glm::length(way)), Manner::sliding);
    };
    const Trip trip = slide(velocity);
    if (trip.is_whole && !trip.was_turned) return velocity;
    const Vec2 gone = horizontal(stepping.land.surface().displacement(record.place, trip.end.place));
    if (glm::length(gone) > 0.1 * length) {
        return gone * (std::max(glm::dot(gone, velocity), 0.0) / glm::dot(gone, gone));
    }
    // Its own way may lead over the ledge, or out of the water.
    const bool is_its_way =
        steering.wish != Vec2(0) && !steering.is_pressed && glm::dot(velocity, steering.wish) > 0;
    return is_its_way
               ? steering.wish * (glm::dot(velocity, steering.wish) / glm::dot(steering.wish, steering.wish))
               : Vec2(0);
}

} // namespace antipode
