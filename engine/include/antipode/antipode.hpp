#pragma once

#include <antipode/app/run.hpp>
#include <antipode/arcade/chart.hpp>
#include <antipode/arcade/puck.hpp>
#include <antipode/error.hpp>
#include <antipode/files.hpp>
#include <antipode/geometry/disc_inertia.hpp>
#include <antipode/geometry/disk.hpp>
#include <antipode/limits.hpp>
#include <antipode/platform/user_data.hpp>
#include <antipode/scene/scene.hpp>
#include <antipode/shipping/new_game.hpp>
#include <antipode/surfaces/conformance.hpp>
#include <antipode/surfaces/trail.hpp>
#include <antipode/ui/widgets.hpp>
#include <antipode/world/scatter.hpp>

namespace antipode {

inline constexpr std::string_view version = "0.1.0";

} // namespace antipode
