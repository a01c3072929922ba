#pragma once

#include <antipode/surfaces/surface.hpp>

#include <deque>
#include <optional>

namespace antipode {

/// Where something has been, as straight pieces that pass through seams.
class Trail {
public:
    struct Piece {
        Place from{};
        Vec3 step{};      ///< In the axes of `from`.
        Seconds time = 0; ///< When it last grew.
    };

    struct Lengths {
        Metres shortest = 0.3; ///< A shorter move waits for the next.
        Metres longest = 0;    ///< A piece that is shorter than this grows while the way goes straight on.
        Metres jump = 20;      ///< A longer move leaves a gap.
    };

    Trail() = default;
    explicit Trail(const Lengths& lengths) : lengths_(lengths) {}

    /// Call it after each step. The first call only says where the trail starts.
    void extend(const Surface& surface, const Place& to, Seconds now = 0);

    void forget_before(Seconds time);
    void forget_oldest(); ///< One piece, if it has any.

    const std::deque<Piece>& pieces() const { return pieces_; } ///< The oldest first.
    Metres length() const;

private:
    Lengths lengths_;
    std::deque<Piece> pieces_;
    std::optional<Place> end_;
    bool is_broken_ = true; ///< Whether the last piece stops short of `end_`.
};

} // namespace antipode
