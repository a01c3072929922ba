#pragma once

#include "spacewar/controls.hpp"
#include "spacewar/options.hpp"

namespace demos::spacewar {

/// Binds both players' actions, and lists them for the user to change.
void bind_players(Game& game);

/// One person alone may use either set of keys.
std::array<Controls, seat_count> read_controls(const Input& input, const Options& options);

/// A line about the keys of one of the first two seats.
std::string keys_hint(const Input& input, std::size_t seat);

} // namespace demos::spacewar
