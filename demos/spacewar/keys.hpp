#pragma once

#include "arcade/hints.hpp"
#include "spacewar/controls.hpp"
#include "spacewar/options.hpp"

namespace demos::spacewar {

/// Binds both players' actions, and lists them for the user to change.
void bind_players(Game& game);

/// One person alone may use either set of keys.
std::array<Controls, seat_count> read_controls(const Input& input, const Options& options);

/// For one of the first two seats.
std::vector<Hint> hints_for_seat(const Input& input, std::size_t seat);

} // namespace demos::spacewar
