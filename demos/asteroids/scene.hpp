#pragma once

#include "arcade/charts.hpp"
#include "arcade/effects.hpp"
#include "arcade/embedding.hpp"
#include "arcade/hints.hpp"
#include "arcade/page.hpp"
#include "asteroids/drift.hpp"
#include "asteroids/rules.hpp"

namespace demos::asteroids {

struct Display {
    SecondView second_view = SecondView::inside;
    bool aim = true;        ///< The saucer's line of aim.
    bool circles = false;   ///< Geodesic circles round the ship.
    bool bisectors = false; ///< Between the ship and what is nearest.
    bool trail = true;
    bool grid = true;
    bool figures = false; ///< How well each integrator keeps its speed.
};

/// A game, with all that is only for show.
class Scene {
public:
    Scene(const Surface& arena, std::uint64_t seed);

    void step(const Helm& helm, Seconds duration);

    /// `status` goes under the score. With no `hints` the captions go too, and leave room for touch controls.
    void draw(Screen& screen, const Display& display, const std::string& status,
              const std::vector<Hint>& hints) const;

    void embed_in(World& world) const;
    const Place& viewer() const { return viewer_.place; }

    Rules rules;
    Din din;

private:
    Sketch sketch(const Display& display, Seconds ahead) const;
    void sketch_overlays(Sketch& sketch, const Display& display, const Place& ship) const;
    void sketch_halos(Sketch& sketch, Seconds ahead) const;
    void draw_score(const Page& page, const std::string& status) const;
    std::string caption(const Display& display) const;

    Backdrop backdrop_;
    Explosions explosions_;
    Trail trail_ = fading_trail();
    DriftProbe exact_;
    DriftProbe variational_;
    Puck viewer_; ///< Rides with the ship without turning, and glides to where the next will appear.
};

} // namespace demos::asteroids
