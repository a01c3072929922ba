#pragma once

#include "arcade/effects.hpp"
#include "arcade/hints.hpp"
#include "arcade/page.hpp"
#include "spacewar/display.hpp"
#include "spacewar/gauge.hpp"
#include "spacewar/pilot.hpp"

namespace demos::spacewar {

/// Such as "player 1" or "computer 2".
std::string name_of(const Options& options, std::size_t seat);

/// A match, with its computer players and all that is only for show.
class Scene {
public:
    Scene(const Surface& space, const Options& options, std::uint64_t seed);

    /// The computer replaces the controls of its own seats.
    void step(std::array<Controls, seat_count> controls, const Display& display, Seconds duration);

    /// `caption` goes under the first view, and `hints` under the second.
    void draw(Screen& screen, const Display& display, const std::string& caption,
              const std::vector<Hint>& hints) const;

    void embed_in(World& world, const Display& display) const;
    const Place& viewer() const { return viewer_.place; }
    void clear_trails() { trails_.clear(); }

    Match match;
    Din din;

private:
    struct Wake {
        Trail trail = fading_trail();
        Body body; ///< As last seen.
    };

    void lay_trails(const Display& display);
    Sketch sketch(const Display& display, Seconds ahead) const;
    void sketch_body(Sketch& sketch, const Body& body, const Display& display, Seconds ahead) const;
    void draw_scores(const Page& page, const Display& display) const;

    std::vector<Pilot> pilots_;
    Backdrop backdrop_;
    Explosions explosions_;
    std::map<std::uint64_t, Wake> trails_; ///< By the body's id.
    Gauge gauge_;
    Puck viewer_; ///< Follows a saucer without turning.
};

} // namespace demos::spacewar
