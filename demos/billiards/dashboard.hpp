#pragma once

#include "arcade/page.hpp"
#include "billiards/match.hpp"

namespace demos::billiards {

/// The controls under the table, for a mouse or a finger: the point of contact, the power, and a button.
class Dashboard {
public:
    enum class Part : std::uint8_t { tip, power, button };

    static constexpr double height = 92; ///< In a Page's units.

    /// `foot` is how far up the page it starts.
    Dashboard(const Page& page, double foot);

    std::optional<Part> part_at(const Vec2& point) const;
    Vec2 tip_at(const Vec2& point) const;
    double power_at(const Vec2& point) const;

    /// With no `label` for its button it is dimmed, since no person is to play.
    void draw(Canvas& canvas, const Shot& shot, const std::string& label, Color color) const;

    Rectangle ball;
    Rectangle bar;
    Rectangle button;
};

/// No farther from the centre than a cue can strike.
inline Vec2 playable(const Vec2& tip) {
    return tip / std::max(glm::length(tip) / widest_tip, 1.0);
}

} // namespace demos::billiards
