#pragma once

#include "navigation/survey.hpp"

/// Questions about all that a walker can get to.
namespace antipode {

/// Where it can stand, nearest to a place that it cannot get to. Empty if it cannot stand where it is.
std::optional<Place> nearest_stand(const Land& land, const Climber& walker, const Place& from,
                                   const Place& to);

/// A stand, and the ground that it speaks for.
struct Plot {
    Place place;
    Metres width;
    std::optional<Place> linked_from{};
};

/// All within a walk that costs `most_cost`, or as much of it as `most_work` finds. No plot is much wider
/// than `widest`.
std::vector<Plot> plots_within(const Land& land, const Climber& walker, const Place& from, double most_cost,
                               Metres widest, Work most_work);

std::optional<Place> random_stand(const Land& land, const Climber& walker, const Place& from,
                                  double most_cost, std::uint64_t seed);

/// A way to somewhere `distance` from a threat, or as far as it can find in a moment. Empty if it is
/// cornered.
std::vector<Waypoint> way_of_escape(const Land& land, const Climber& walker, const Place& from,
                                    const Place& threat, Metres distance, Work& work);

} // namespace antipode
