#pragma once

#include "navigation/survey.hpp"

namespace antipode {

/// Draws a survey to a place: straight there, or to a link that is a short cut, such as a teleport.
class Beacons {
public:
    /// `weight` is what a metre counts for. `other` is where the survey starts.
    Beacons(const Land& land, const Place& target, const Place& other, bool backward, double weight);

    Lure operator()(const Place& from) const;

private:
    struct Beacon {
        Place place;
        double beyond; ///< The estimate from there.
    };

    const Surface* surface_;
    double weight_;
    std::vector<Beacon> beacons_;
};

} // namespace antipode
