#pragma once

#include "navigation/obstacle_map.hpp"

namespace antipode {

/// Very nearly the shortest way round obstacles on level ground. It climbs nothing, and ignores terrain.
class GroundSearch {
public:
    GroundSearch(ObstacleMap& map, const Place& start, const Place& goal);
    GroundSearch(const GroundSearch&) = delete;
    GroundSearch& operator=(const GroundSearch&) = delete;
    ~GroundSearch();

    /// Tries one more line. False once it has finished.
    bool advance();

    /// At height 0, and at most an eighth of a lap apart. Empty if there is no way.
    const std::vector<Place>& corners() const { return corners_; }

private:
    struct Ends;

    std::unique_ptr<Ends> ends_; ///< Null once it has finished.
    std::vector<Place> corners_;
};

} // namespace antipode
