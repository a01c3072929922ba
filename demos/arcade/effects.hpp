#pragma once

#include "arcade/arcade.hpp"

namespace demos {

/// Where a puck will be after coasting. Drawing this for Screen::ahead makes motion smooth.
inline Place ahead_of(const Surface& surface, const Puck& puck, Seconds ahead) {
    return surface.go(puck.place, with_height(ahead * puck.velocity, 0));
}

/// Stars and clouds. They are fixed to the surface, so that they show how a viewer moves.
class Backdrop {
public:
    explicit Backdrop(const Surface& surface);

    void draw(Sketch& sketch, Seconds time) const;

private:
    struct Star {
        Place place;
        double brightness;
    };

    std::vector<Star> stars_;
};

/// The floor and grid of the games that are set in space.
inline const ChartStyle space_style{.floor = rgb(0x141d45), .grid = rgb(0x3b5298), .border = rgb(0x9db4f0)};

/// A haze round something of this radius, to be drawn before it.
void draw_halo(Sketch& sketch, const Place& place, Metres radius, const Ink& ink);

/// Sparks that stream backward from an engine, which is `radius` behind the place.
void draw_exhaust(Sketch& sketch, const Place& place, Metres radius, Seconds time);

/// Each burst sends out a flash, a ring, and sparks along geodesics.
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

/// The sounds of a game. The world's camera hears them.
class Din {
public:
    void add(const Sound& sound, const Place& place, double gain = 1, double pitch = 1);
    void hear(const std::vector<Burst>& bursts, const std::vector<Place>& muzzles);
    void run_engine(bool is_thrusting, Seconds duration);
    /// Empties it. A game that plays itself behind the menu is not `audible`.
    void pass_to(Game& game, bool audible);

private:
    std::vector<Cue> cues_;
    Seconds until_puff_ = 0;
};

/// In pieces that are short enough to fade one by one.
inline Trail fading_trail() {
    return Trail({.shortest = 1.2, .jump = 5});
}

/// It fades over `life`, which may be infinite.
void draw_trail(Sketch& sketch, const Trail& trail, const Ink& ink, Seconds now = 0,
                Seconds life = std::numeric_limits<double>::infinity());

} // namespace demos
