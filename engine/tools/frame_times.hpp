#pragma once

#include <antipode/render/offscreen.hpp>

#include <algorithm>
#include <array>

namespace antipode {

/// Where a frame's time goes, smoothed over the last few.
struct FrameTimes {
    static constexpr std::array names{"simulate", "capture", "list images", "submit", "finish, show"};
    std::array<Seconds, names.size()> parts{};
    FrameReport last{};

    void add(Seconds simulating, const FrameReport& report, Seconds showing) {
        const std::array latest{simulating, report.capturing, report.listing, report.submitting, showing};
        std::ranges::transform(parts, latest, parts.begin(),
                               [](Seconds mean, Seconds now) { return std::lerp(mean, now, 0.1); });
        last = report;
    }
};

} // namespace antipode
