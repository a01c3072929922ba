#pragma once

#include "physics/surroundings.hpp"

namespace antipode {

/// Where a seated character can stand beside its vehicle, with no wall between. It prefers a place with a
/// floor, and the side that the seat is on.
std::optional<Place> standing_room(Store& store, const Environment& environment, const Record& rider);

} // namespace antipode
