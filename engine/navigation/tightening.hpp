#pragma once

#include "navigation/survey.hpp"

namespace antipode {

/// Pulls a survey's zigzag into a few straight legs that cost no more, a little at a time.
class Tightening {
public:
    Tightening(const Surface& surface, Scout& scout, std::vector<Waypoint> way);

    /// False once it has finished.
    bool advance();

    const std::vector<Waypoint>& way() const { return taut_; }

private:
    std::optional<double> shortcut(std::size_t to);
    void skip_corners();
    void cut_corner(std::size_t corner);

    const Surface& surface_;
    Scout& scout_;
    std::vector<Waypoint> slack_;
    std::vector<Waypoint> taut_;
    std::size_t anchor_ = 0;            ///< In `slack_`: the end of `taut_`.
    std::size_t seen_ = 1;              ///< The farthest that is known to be in reach from there.
    std::optional<std::size_t> hidden_; ///< The nearest that is known not to be.
    std::optional<double> cost_to_seen_;
    std::size_t corner_ = 1; ///< In `taut_`: the next to cut.
};

/// Walks a leg, and adds its end to a way, after the points at which it starts or stops climbing. If it
/// cannot be walked straight, this adds nothing and returns false.
bool add_leg(const Surface& surface, Scout& scout, std::vector<Waypoint>& way, const Place& to);

} // namespace antipode
