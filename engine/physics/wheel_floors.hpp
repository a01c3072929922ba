#pragma once

#include "physics/solver.hpp"
#include "physics/surroundings.hpp"

namespace antipode {

class ContactSearch;
struct Step;

/// A wheel's way down its suspension, in its vehicle's local axes as the step began. It is cast as a ball.
struct WheelCast {
    Vec3 top; ///< Its hub, at the hard stop.
    Metres radius;
    Metres length;
    Mat3 axes; ///< The vehicle's tilted ones.
};

/// Where a wheel meets a floor, in the same axes.
struct Tread {
    Metres drop = 0; ///< Of its hub from the hard stop; negative past that.
    Vec3 normal{0};
    Vec3 point{0};
    EntityId entity{}; ///< The whole of which the floor is a part; null for the ground.
    double grip = 1;   ///< As a share of the ground's.

    std::uint32_t mover = immovable;
    Mat3 floors_axes{1};
    Vec3 floors_arm{0}; ///< From a dynamic floor's centre of mass, in its own axes.
    Vec3 given{0};      ///< The velocity of a kinematic floor.

    /// `arm` runs from the vehicle's centre of mass to where it is pushed.
    Freedom along(const Vec3& direction, std::uint32_t vehicle, const Vec3& arm) const {
        return {vehicle, mover, Twist::along(direction, arm),
                Twist::along(-direction * floors_axes, floors_arm), -glm::dot(direction, given)};
    }
};

/// All that one wheel may stand on during a step.
class WheelFloors {
public:
    /// The ground, and the solids within `reach` of a vehicle's place but for its own parts and characters.
    static std::vector<Piece> pieces_near(const Step& step, const Record& vehicle, Metres reach);

    /// Keeps those of `pieces` that lie near a wheel that will go by `stride`. It wakes the dynamic ones that
    /// the wheel will meet.
    WheelFloors(Step& step, ContactSearch& search, std::span<const Piece> pieces, const WheelCast& cast,
                const Vec3& stride);

    void list_movers(std::vector<std::uint32_t>& out) const;

    /// The highest floor, after `elapsed` of the step.
    std::optional<Tread> tread(const WheelCast& cast, std::span<const Mover> movers, Seconds elapsed) const;

private:
    struct Floor {
        Piece piece;
        EntityId whole{};
        std::uint32_t mover = immovable;
        Placing placing{}; ///< Of a dynamic whole.
    };

    std::vector<Floor> floors_;
    Seconds duration_;
};

} // namespace antipode
