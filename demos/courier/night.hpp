#pragma once

#include <antipode/antipode.hpp>

/// The sky over a round, and what keeps the game readable on the dark side.
namespace demos::courier {

/// It is afternoon at the first village, and will be night when the last parcel comes back there.
void start_afternoon(antipode::World& world);

/// Lamps and a fire on each green, and lamps here and there between them.
void add_street_lamps(antipode::World& world);

} // namespace demos::courier
