#pragma once

#include "arcade/art.hpp"

namespace demos::asteroids {

inline constexpr Metres ship_radius = 2.2;
inline constexpr double top_speed = 42;  ///< Of the ship, in metres a second.
inline constexpr double turn_rate = 4.2; ///< Radians a second.
inline constexpr double shot_speed = 70; ///< Metres a second faster than the ship.
inline constexpr Seconds shot_life = 0.8;
inline constexpr Seconds shield_life = 3;
inline constexpr Seconds saucer_fade = 1; ///< While it comes or goes it is harmless, and cannot be hit.
inline constexpr Seconds saucer_visit = 16;

using art::rock_color;
inline constexpr Color ship_color = rgb(0x8fe3ff);
inline constexpr Color saucer_color = rgb(0xff7ae6);

/// What a pilot asks of the ship.
struct Helm {
    double turn = 0;   ///< From -1 to 1, toward the ship's own right.
    double thrust = 0; ///< From 0 to 1.
    double brake = 0;  ///< From 0 to 1.
    bool fire = false;
};

struct Ship {
    Puck puck;
    Seconds shield = shield_life;
    Seconds reload = 0;
    double thrust = 0;
    Radians turned = 0; ///< In all, by its pilot. Undoing this leaves what parallel transport alone did.
};

struct Rock {
    Puck puck;
    std::size_t splits = 0; ///< How often its forebears have split.
    double spin = 0;        ///< Radians a second.
    std::size_t look = 0;
};

struct Shot {
    Puck puck;
    Seconds life = shot_life;
    bool hostile = false;
};

struct Saucer {
    Puck puck;
    Seconds age = 0;
    Seconds reload = 2;

    bool is_solid() const { return age >= saucer_fade && age <= saucer_visit - saucer_fade; }
};

/// One game of Asteroids. It knows nothing of drawing or devices, nor which surface it is on.
class Rules {
public:
    Rules(const Surface& arena, std::uint64_t seed);

    void step(const Helm& helm, Seconds duration);

    bool is_over() const { return lives == 0; }

    /// The way that the saucer would shoot, in its own axes. Both it and the ship must be there.
    Vec2 saucer_aim() const;

    Surface surface;
    Integrator integrator = Integrator::exact;
    bool peaceful = false; ///< Nothing harms the ship, and the saucer holds its fire.

    std::optional<Ship> ship;
    std::optional<Saucer> saucer;
    std::vector<Rock> rocks;
    std::vector<Shot> shots;
    std::vector<Burst> bursts; ///< For whoever draws them to take.

    std::vector<Place> muzzles; ///< Where shots were fired, for whoever plays sounds to take.
    int score = 0;
    int lives = 3; ///< With the one being played.
    int wave = 0;
    Seconds time = 0;
    Seconds wave_began = 0;
    Seconds ship_lost = 0;

private:
    void steer(const Helm& helm, Seconds duration);
    void fly_saucer(Seconds duration);
    bool strike(const Shot& shot, Seconds duration);
    void ram(Seconds duration);
    void move(Seconds duration);
    void bring_arrivals(Seconds duration);

    void begin_wave();
    void split(std::size_t rock, bool scores);
    void lose_ship();
    void lose_saucer();
    void award(int points);
    bool is_exposed() const { return ship && ship->shield <= 0 && !peaceful; }
    Place far_from_ship();

    Dice dice_;
    Seconds until_wave_ = 0;
    Seconds until_saucer_ = 12;
};

} // namespace demos::asteroids
