#pragma once

#include "mechanics/ball.hpp"
#include "mechanics/field.hpp"

namespace demos::billiards {

using namespace mechanics;

/// The closed surfaces of the catalogue, and a flat table with cushions.
std::vector<Surface> tables();

inline constexpr double widest_tip = 0.5; ///< In radii from the ball's centre. Past it a real cue slips.

struct Shot {
    Radians aim = 0;    ///< Clockwise from the white's own forward.
    double power = 0.5; ///< From 0 to 1.
    Vec2 tip{};         ///< The point of contact, to the white's own right and up, in radii.

    double speed() const { return 10 + 210 * power * power; } ///< Metres a second.
    static double power_for(double speed) { return std::sqrt(std::clamp((speed - 10) / 210, 0.0, 1.0)); }

    bool operator==(const Shot&) const = default;
};

enum class Phase : std::uint8_t {
    placing, ///< After a foul, the white may be put anywhere.
    aiming,
    rolling,
    over,
};

enum class Foul : std::uint8_t { none, white_pocketed, nothing_hit, wrong_ball };

/// What a shot has done.
struct Outcome {
    std::optional<Suit> first_hit;
    std::vector<Suit> pocketed;
    Foul foul = Foul::none; ///< Once the balls have stopped.

    bool has_pocketed(Suit suit) const { return std::ranges::count(pocketed, suit) > 0; }
};

/// One game for two players. It knows nothing of drawing or devices, and a copy plays on by itself.
class Match {
public:
    /// Racked, for the first player to break.
    explicit Match(const Surface& table);

    /// The first player has the reds.
    static Suit suit_of(std::size_t player) { return static_cast<Suit>(player); }

    /// While placing. It returns false, and does nothing, for a place on a ball, a pocket or a cushion.
    bool place_white(const Place& place);
    void finish_placing();

    void shoot(const Shot& shot); ///< While aiming.
    void step(Seconds duration);

    const Body* white() const; ///< Null while it is in a pocket.
    int left(Suit suit) const;

    /// What the player must hit first: a ball of their suit, or the black once those are gone.
    Suit target() const { return phase >= Phase::rolling ? target_of_shot_ : target_now(); }
    bool may_hit_first(Suit suit) const { return suit == target() || is_break(); }
    bool is_break() const { return shots == (phase == Phase::rolling ? 1 : 0); }

    /// Whether the white could lie there.
    bool has_room_at(const Place& place) const { return has_room_for(Suit::white, place); }
    /// The nearest place where a ball could.
    Place room_near(Suit suit, const Place& wanted) const;

    Field field;
    Phase phase = Phase::aiming;
    std::size_t player = 0; ///< Whose turn it is, and at the end the winner.
    int shots = 0;
    Outcome outcome; ///< Of the shot that is rolling, or else of the last.

private:
    Suit target_now() const { return left(suit_of(player)) > 0 ? suit_of(player) : Suit::black; }
    bool has_room_for(Suit suit, const Place& place) const;
    Foul foul() const;
    void judge();

    Suit target_of_shot_ = Suit::red;
};

} // namespace demos::billiards
