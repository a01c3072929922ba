#include "navigation/reach.hpp"

#include "navigation/planner.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <random>

namespace antipode {
namespace {

/// The node that scores least, among those that a survey finds before `goes_on` says no.
template <class Score, class GoesOn>
std::uint32_t best_node(Survey& survey, Work& work, const Score& score, const GoesOn& goes_on) {
    std::pair<double, std::uint32_t> best(score(survey[0]), 0);
    for (; std::isfinite(survey.frontier()) && goes_on(survey[best.second]); ++work) {
        const std::optional<std::uint32_t> node = survey.advance();
        if (node && !survey[*node].waypoint.stand.is_stranded) {
            best = std::min(best, {score(survey[*node]), *node});
        }
    }
    return best.second;
}

} // namespace

std::optional<Place> nearest_stand(const Land& land, const Climber& walker, const Place& from,
                                   const Place& to) {
    constexpr Work most_work = 300'000;
    const Surface& surface = land.surface();
    Work work = 0;
    Scout scout(land, walker, survey_girth, work);
    const std::optional<Stand> start = scout.settle(from);
    if (!start) return std::nullopt;
    Survey survey(land, walker, scout, *start, false,
                  [&](const Place& place) { return Lure{horizontal(surface.displacement(place, to)), 3}; });
    const auto gap = [&](const Stand& stand) { return glm::length(surface.displacement(stand.place, to)); };
    const auto is_worth_more = [&](const Survey::Node& best) {
        const Metres longest_detour = 150 * walker.height;
        return work < most_work &&
               survey.frontier() < best.cost + 3 * gap(best.waypoint.stand) + longest_detour;
    };
    const auto score = [&](const Survey::Node& node) { return gap(node.waypoint.stand); };
    Stand nearest = survey[best_node(survey, work, score, is_worth_more)].waypoint.stand;
    // From there it feels its way in ever shorter steps.
    const int directions = land.store.constraint().is_line() ? 2 : 8;
    for (int round = 0; round < 24; ++round) {
        const Metres length = std::ldexp(2 * scout.radius(), -round / 4);
        for (int direction = 0; direction < directions; ++direction) {
            const std::optional<Vec3> depth = land.store.constraint().depth(nearest.place);
            const Radians turn =
                2 * pi * direction / directions + (depth ? std::atan2(depth->z, -depth->x) : 0);
            const Trip trip =
                scout.walk(nearest, length * Vec2(std::sin(turn), std::cos(turn)), Manner::sliding);
            if (!trip.has_ledge && gap(trip.end) < gap(nearest)) nearest = trip.end;
        }
    }
    return nearest.place;
}

std::vector<Plot> plots_within(const Land& land, const Climber& walker, const Place& from, double most_cost,
                               Metres widest, Work most_work) {
    Work work = 0;
    Scout scout(land, walker, survey_girth, work);
    const std::optional<Stand> start = scout.settle(from);
    if (!start) return {};
    Survey survey(land, walker, scout, *start, false, [](const Place&) { return Lure{}; });
    survey.limit_cells(widest);
    std::vector<Plot> plots{{start->place, survey.cell(0)}};
    for (; survey.frontier() <= most_cost && work < most_work; ++work) {
        const std::optional<std::uint32_t> number = survey.advance();
        if (!number) continue;
        const Survey::Node& node = survey[*number];
        if (node.waypoint.stand.is_stranded || node.cost > most_cost) continue;
        plots.push_back({node.waypoint.stand.place, survey.cell(node.level)});
        if (node.waypoint.link) plots.back().linked_from = survey[node.parent].waypoint.stand.place;
    }
    return plots;
}

std::optional<Place> random_stand(const Land& land, const Climber& walker, const Place& from,
                                  double most_cost, std::uint64_t seed) {
    const std::vector<Plot> plots = plots_within(land, walker, from, most_cost, most_cost / 8, 300'000);
    if (plots.empty()) return std::nullopt;
    std::mt19937_64 dice(seed);
    const auto share = [&] { return std::ldexp(static_cast<double>(dice() >> 11U), -53); };
    double area = 0;
    const Plot* chosen = plots.data();
    for (const Plot& plot : plots) {
        area += plot.width * plot.width;
        if (share() * area < plot.width * plot.width) chosen = &plot;
    }
    Work work = 0;
    Scout scout(land, walker, survey_girth, work);
    const std::optional<Stand> stand = scout.settle(chosen->place);
    if (!stand) return chosen->place;
    Vec3 step = chosen->width * Vec3{share() - 0.5, 0, share() - 0.5};
    if (const std::optional<Vec3> depth = land.store.constraint().depth(stand->place)) {
        step -= glm::dot(step, *depth) * *depth;
    }
    return scout.walk(*stand, horizontal(step), Manner::sliding).end.place;
}

std::vector<Waypoint> way_of_escape(const Land& land, const Climber& walker, const Place& from,
                                    const Place& threat, Metres distance, Work& work) {
    const Work most_work = work + 4000;
    const Surface& surface = land.surface();
    Scout scout(land, walker, survey_girth, work);
    const std::optional<Stand> start = scout.settle(from);
    if (!start) return {};
    Survey survey(land, walker, scout, *start, false, [&](const Place& place) {
        return Lure{horizontal(surface.displacement(place, threat)), 2, distance, true};
    });
    const auto shortfall = [&](const Survey::Node& node) {
        return std::max(distance - surface.distance(node.waypoint.stand.place, threat), 0.0);
    };
    // A long way round is worth it only if it leads well away.
    const auto score = [&](const Survey::Node& node) { return shortfall(node) + 0.1 * node.cost; };
    const std::uint32_t refuge = best_node(survey, work, score, [&](const Survey::Node& best) {
        return work < most_work && shortfall(best) > 0;
    });
    if (refuge == 0) return {};
    Tightening tightening(surface, scout, survey.way(refuge));
    while (tightening.advance()) ++work;
    return tightening.way();
}

} // namespace antipode
