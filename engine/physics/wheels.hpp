#pragma once

#include "physics/step.hpp"
#include "physics/wheel_floors.hpp"

namespace antipode {

/// A vehicle's wheels during a step. They have no mass: each is a spring and a tyre between the body and a
/// floor.
class Wheels {
public:
    /// Empty unless that mover is a vehicle. It wakes the dynamic bodies that the wheels stand on, and the
    /// vehicles that stand on the mover, which may add to `movers`.
    static std::optional<Wheels> of(Step& step, ContactSearch& search, const std::vector<Mover>& movers,
                                    std::uint32_t mover);

    std::uint32_t mover() const { return mover_; }
    /// The movers that its wheels stand on.
    std::vector<std::uint32_t> floors() const;

    bool is_on_ground() const;
    /// Whether it will move however still it is now.
    bool is_driven() const;

    /// Whether its engine is asked to move it.
    bool is_powered() const { return std::abs(controls_.throttle) > controls_.brake; }
    /// For this step it rolls freely, but for its brake.
    void tow() { is_towed_ = true; }

    /// For a slice of the step, after `elapsed` of it.
    void add_rows(Solver& solver, std::span<const Mover> movers, Seconds elapsed, Seconds slice);

    /// What the wheels touch, each with the mover that feels it. Points run from that one's centre of mass.
    std::vector<std::pair<std::uint32_t, Touch>> touches() const;

    /// Once every body has moved, unless the vehicle was asleep and still is.
    void finish(Step& step);

private:
    struct Wheel {
        WheelDef def;
        WheelFloors floors;
        WheelMemory memory;
        Kilograms mass = 0; ///< Its share of the vehicle's.
        std::optional<Tread> tread{};
        Vec3 arm{0}; ///< From the centre of mass to the tread.

        double load() const { return tread ? memory.forces.spring + memory.forces.stop : 0; }
    };

    Wheels(Step& step, ContactSearch& search, const std::vector<Mover>& movers, std::uint32_t mover);
    void measure(const Mover& body);
    WheelCast cast_of(const WheelDef& wheel, const Mover& body) const;
    void find_treads(std::span<const Mover> movers, Seconds elapsed);

    double speed_over_floor(const Solver& solver, const Mover& body) const;
    double curvature_at(double speed) const;
    Demand drive_of(const Wheel& wheel, double speed, double path_ratio) const;
    void add_suspension(Solver& solver, Wheel& wheel, const Vec3& up, Seconds slice) const;
    void add_tyre(Solver& solver, Wheel& wheel, const Mat3& axes, Demand drive, Seconds slice) const;
    void add_righting(Solver& solver, const Mover& body, Seconds slice) const;

    std::uint32_t mover_;
    Record* record_;
    const VehicleDef* def_;
    VehicleControls controls_;
    double steering_;
    bool is_rolling_;
    bool is_towed_ = false;
    std::vector<Wheel> wheels_;

    Seconds duration_;
    Kilograms mass_;
    double gravity_;
    Metres travel_ = 0;
    double rate_ = 0;      ///< Of its bouncing, in radians a second.
    Metres pivot_ = 0;     ///< The z of the axle that it turns about.
    Metres wheelbase_ = 0; ///< From there to the farthest wheel that steers.
    Vec2 half_span_{0};    ///< Of the wheels, across and along.

    double load_ = 0; ///< On all wheels in the last slice, and on the driven ones.
    double driven_load_ = 0;
};

} // namespace antipode
