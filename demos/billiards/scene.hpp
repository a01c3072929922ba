#pragma once

#include "arcade/effects.hpp"
#include "billiards/guide.hpp"

namespace demos::billiards {

inline constexpr Color cloth_color = rgb(0x14826a);

/// A match, with the shot that is being lined up and all that is only for show.
class Scene {
public:
    explicit Scene(const Surface& table);

    void step(Seconds duration);

    /// Starts a fresh shot, toward the nearest ball that may be hit.
    void line_up();

    /// Keeps the guide true to the shot. It is not `wanted` for the computer's.
    void update_guide(bool wanted);

    Sketch sketch(Seconds ahead) const;
    void embed_in(World& world) const;

    /// It follows the white, and between shots turns to lie as the board does.
    const Puck& viewer() const { return viewer_; }

    /// 1, or -1 if the white's own right is the board's left.
    double handedness() const;

    Match match;
    Shot shot;
    Din din;
    bool holds_view = false; ///< The viewer stays put.

private:
    struct Sinking {
        Absorption absorption;
        Seconds age = 0;
    };

    void listen();
    void follow_white(Seconds duration);
    void sketch_guide(Sketch& sketch) const;

    Puck viewer_;
    std::optional<Guide> guide_;
    Shot guided_; ///< What `guide_` shows.
    std::vector<Sinking> sinking_;
    Trail wake_ = fading_trail();
    Seconds time_ = 0;
    int shots_heard_ = 0;
};

} // namespace demos::billiards
