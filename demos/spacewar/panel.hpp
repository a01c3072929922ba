#pragma once

#include "spacewar/display.hpp"
#include "spacewar/match.hpp"

/// The sections of the side panel.
namespace demos::spacewar {

void show_players(Options& options);
void show_physics(Options& options, const Surface& space);
void show_methods(Method& method, const std::map<Method, Metres>& errors);
void show_looks(Display& display, const Surface& space);
void show_statistics(const Match& match);

} // namespace demos::spacewar
