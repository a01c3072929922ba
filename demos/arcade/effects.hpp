#pragma once

#include "arcade/arcade.hpp"

#include <deque>

namespace demos {

/// Where a puck will be after coasting. Drawing this for Screen::ahead makes motion smooth.
inline Place ahead_of(const Surface& surface, const Puck& puck, Seconds ahead) {
    return surface.go(puck.place, with_height(ahead * puck.velocity, 0));
}

/// Fixed to the surface, so that they show how a viewer moves.
void draw_stars(Sketch& sketch);

/// Each burst sends out a ring, and sparks along geodesics.
class Explosions {
public:
    /// Takes the bursts.
    void step(std::vector<Burst>& bursts, Seconds duration);
    void draw(Sketch& sketch, Seconds ahead) const;

private:
    struct Explosion {
        Burst burst;
        std::uint64_t seed;
        Seconds age = 0;
    };

    std::vector<Explosion> explosions_;
    std::uint64_t count_ = 0;
};

/// The sounds of a game, as a viewer on its surface hears them.
class Din {
public:
    void hear(const Surface& surface, const Place& viewer, const std::vector<Burst>& bursts,
              const std::vector<Place>& muzzles);
    void run_engine(bool is_thrusting, Seconds duration);
    /// Empties it. A game that plays itself behind the menu is not `audible`.
    void pass_to(Game& game, bool audible);

private:
    std::vector<Cue> cues_;
    Seconds until_puff_ = 0;
};

/// Where something has been.
class Trail {
public:
    /// A jump leaves a gap.
    void extend(const Surface& surface, const Place& place, Seconds now);

    void forget_before(Seconds time);
    void forget_oldest() { pieces_.pop_front(); }

    std::size_t size() const { return pieces_.size(); } ///< In pieces of a metre or so.
    Seconds began() const {
        return pieces_.empty() ? std::numeric_limits<double>::infinity() : pieces_.front().time;
    }

    /// It fades over `life`, which may be infinite.
    void draw(Sketch& sketch, const Ink& ink, Seconds now, Seconds life) const;

private:
    struct Piece {
        Place from;
        Vec2 step;
        Seconds time;
    };

    std::deque<Piece> pieces_;
    std::optional<Place> end_;
};

} // namespace demos
