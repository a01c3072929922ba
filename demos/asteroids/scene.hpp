#pragma once

#include "arcade/effects.hpp"
#include "arcade/embedding.hpp"
#include "arcade/page.hpp"
#include "asteroids/drift.hpp"
#include "asteroids/rules.hpp"

namespace demos::asteroids {

enum class SecondView : std::uint8_t { ship, embedding };

struct Display {
    SecondView second_view = SecondView::ship;
    bool aim = true;        ///< The saucer's line of aim.
    bool circles = false;   ///< Geodesic circles round the ship.
    bool bisectors = false; ///< Between the ship and what is nearest.
    bool trail = true;
    bool grid = true;
    bool footnotes = true; ///< They lie where touch controls do.
};

/// A game, with all that is only for show.
class Scene {
public:
    Scene(const Surface& arena, std::uint64_t seed);

    void step(const Helm& helm, Seconds duration);

    /// `status` and `hint` go above and below the second view.
    void draw(Screen& screen, const Display& display, const std::string& status,
              const std::string& hint) const;

    void embed_in(World& world) const;

    Rules rules;
    Din din;

private:
    Sketch sketch(const Display& display, Seconds ahead) const;
    void sketch_overlays(Sketch& sketch, const Display& display, const Place& ship) const;
    void draw_footnotes(const Page& page) const;

    Explosions explosions_;
    Trail trail_;
    DriftProbe exact_;
    DriftProbe variational_;
    Puck viewer_; ///< Rides with the ship without turning, and glides to where the next will appear.
};

} // namespace demos::asteroids
