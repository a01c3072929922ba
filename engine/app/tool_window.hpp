#pragma once

#include <antipode/app/run.hpp>

// How `run` and its kin set up their window.
namespace antipode {

std::string title_with_ours(const Game& game);
AppOptions with_tools(const RunOptions& options, const std::string& title);

} // namespace antipode
