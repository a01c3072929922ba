#pragma once

#include "mechanics/field.hpp"
#include "spacewar/controls.hpp"
#include "spacewar/options.hpp"

namespace demos::spacewar {

inline constexpr double shot_mass = 0.2;
inline constexpr double muzzle_speed = 32; ///< Metres a second.
inline constexpr std::size_t most_shots = 3;
inline constexpr double greatest_mass = 1.7; ///< A saucer past it is lost. That takes four hits.
inline constexpr double full_tank = 0.5;     ///< A mass.
inline constexpr int winning_score = 5;
inline constexpr Seconds return_time = 1.5;

/// The closed surfaces of the catalogue, and a square with walls.
std::vector<Surface> spaces();

struct Statistics {
    int shots = 0;
    int hits = 0;
    int hits_on_self = 0;
    int losses = 0;
    int losses_to_hole = 0;
};

struct Seat {
    int score = 0;
    Statistics statistics;
    Turning turning;
    Vec2 thrust{};          ///< As applied in the last step.
    Seconds returns_at = 0; ///< If it has no saucer.
};

/// One match of Spacewar. It knows nothing of drawing or devices.
class Match {
public:
    Match(const Surface& space, const Options& chosen, std::uint64_t seed);

    void step(const std::array<Controls, seat_count>& controls, Seconds duration);

    /// Null while it is lost, or if nobody has the seat. It lasts until the next call that is not const.
    const Body* saucer(std::size_t seat) const;
    Body* saucer(std::size_t seat);

    std::size_t shots_out(std::size_t seat) const;

    /// Whoever is alone in the lead with five or more.
    std::optional<std::size_t> winner() const;

    // These leave the scores alone.
    void reset_player(std::size_t seat);
    void reset_board();
    void save_positions() { saved_ = field.bodies; }
    void restore_positions(); ///< Does nothing if none were saved.

    bool has_saved_positions() const { return saved_.has_value(); }

    Options options;
    Field field;
    std::array<Seat, seat_count> seats;
    std::vector<Body> blown_up; ///< For whoever draws explosions to take.
    std::vector<Place> muzzles; ///< Where shots were fired, for whoever plays sounds to take.
    Seconds time = 0;

private:
    void steer(Body& saucer, const Controls& controls, Seconds duration);
    void fire(std::size_t seat);
    void detonate(std::size_t seat, const std::function<double(const Body&)>& rank);
    void judge(const Absorption& absorption);
    void lose(const Body& saucer, std::optional<std::size_t> victor);
    void split(const Body& rock);
    std::optional<Body> take(std::uint64_t id);
    void follow_options();
    bool is_wanted(const Body& body) const;
    void stock_field();
    bool lacks(Kind kind) const;
    /// For something that reaches `room` farther than a saucer does.
    Place clear_place_near(const Place& wanted, Metres room = 0);

    Dice dice_;
    Seconds restocks_at_ = 0; ///< When a swallowed bar or rack comes back.
    bool has_fuel_ = false;   ///< In the last step.
    std::optional<std::vector<Body>> saved_;
};

} // namespace demos::spacewar
