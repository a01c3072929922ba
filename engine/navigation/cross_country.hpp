#pragma once

#include "navigation/obstacle_map.hpp"

namespace antipode {

/// Whether a straight walk keeps out of water and off steep slopes. The step is in metres.
bool is_walkable(const Climber& walker, const Terrain& terrain, const Place& from, const Vec2& step);

/// The corners of a way round water, steep slopes and obstacles, at most an eighth of a lap apart; empty if
/// none is found. It may miss a gap that is narrower than a metre, or than 1/400 of a lap.
std::vector<Place> cross_country(const ObstacleMap& map, const Terrain& terrain, const Place& start,
                                 const Place& goal, const Exempt& exempt);

} // namespace antipode
