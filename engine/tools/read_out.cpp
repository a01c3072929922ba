#include "tools/read_out.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <imgui.h>

#include <cmath>

namespace antipode {
namespace {

/// Without the sign of a value that rounds to nothing.
double rounded(double value) {
    return std::round(value * 10) / 10 + 0.0;
}

std::string describe(const Surface& surface, const Place& place) {
    const auto stance = [&](const auto& at) {
        const char* reversal = at.mirrored ? "   mirrored" : "";
        if (at.flipped) reversal = "   upside down";
        return fmt::format("height {:.1f} m   heading {:.0f}°{}", rounded(at.height),
                           std::fmod(std::round(at.heading), 360), reversal);
    };
    if (surface.has_poles()) {
        const LatLon at = surface.lat_lon(place);
        return fmt::format("lat {:.2f}° {}   lon {:.2f}° {}\n{}", std::abs(at.lat),
                           at.lat < -0.005 ? 'S' : 'N', std::abs(at.lon), at.lon < -0.005 ? 'W' : 'E',
                           stance(at));
    }
    const XY at = surface.xy(place);
    return fmt::format("x {:.1f} m   y {:.1f} m\n{}", rounded(at.x), rounded(at.y), stance(at));
}

std::string first_keys(const KeyHelp& help) {
    std::vector<std::string> hints;
    for (const auto& [keys, effect] : help) {
        if (hints.size() < 4) hints.push_back(fmt::format("{}: {}", keys, effect));
    }
    return fmt::format("{}", fmt::join(hints, "    "));
}

} // namespace

Remarks remarks_on(const Workbench& bench, const std::string& status, const KeyHelp& help) {
    const Surface& surface = bench.world.surface();
    const Place viewer = viewer_place(bench.world);
    const Teaching& teaching = bench.tools.teaching;
    Remarks remarks{.notes = bench.tools.times.last.notes};
    if (!status.empty()) remarks.above = {describe(surface, viewer), status};
    if (teaching.triangle.corners() > 0) remarks.above.push_back(teaching.triangle.describe(surface, viewer));
    if (teaching.arrow) remarks.above.push_back(teaching.arrow->describe(surface));
    if (const Entity& selected = bench.game.selected; is_in(bench.world, selected)) {
        remarks.below.push_back(
            fmt::format("\n{}, {:.1f} m away\n{}", selected.name().empty() ? "Selected" : selected.name(),
                        surface.distance(viewer, selected.place()), describe(surface, selected.place())));
    }
    if (bench.game.hud.read_out && bench.game.steers && !bench.game.input.is_touched()) {
        const bool is_captured = bench.display.cursor == CursorMode::captured;
        remarks.hint = is_captured ? "Esc: free the cursor" : first_keys(help);
    }
    return remarks;
}

Remarks remarks_on_play(const Workbench& bench) {
    const long rate = std::lround(std::min(ImGui::GetIO().Framerate, 1e6F));
    const std::string status = fmt::format("{} frame{} a second{}{}", rate, rate == 1 ? "" : "s",
                                           bench.clock.paused ? "   paused" : "",
                                           Explorer::is_flying(bench.world) ? "   flying" : "");
    return remarks_on(bench, bench.game.hud.read_out ? status : "", key_help(bench));
}

} // namespace antipode
