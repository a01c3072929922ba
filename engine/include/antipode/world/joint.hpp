#pragma once

#include <antipode/entities/joint_def.hpp>
#include <antipode/world/entity.hpp>

namespace antipode {

/// A handle to a joint, which World::join makes. Once the joint has broken, or it or one of its entities has
/// been destroyed, the handle tests false, and any other use throws InputError.
class Joint {
public:
    Joint() = default;

    explicit operator bool() const;
    bool operator==(const Joint& other) const;

    /// For a part of a dynamic body, each of these is that body. `b` is false for the world.
    Entity a() const;
    Entity b() const;

    /// With its anchor, axis and end as they now lie.
    JointDef def() const;

    double position() const; ///< Degrees or metres: see JointDef. A hinge counts its whole turns.
    double force() const;    ///< The newtons that it bore in the last step.
    double torque() const;   ///< The same in newton metres.

    void set_motor(const std::optional<Motor>& motor);
    void set_limits(const std::optional<Range>& limits);
    void set_length(Metres length); ///< Of a spring or a rope.

    void destroy();

private:
    friend class World;
    struct Living;
    Joint(std::weak_ptr<WorldState> world, std::uint64_t number)
        : world_(std::move(world)), number_(number) {}
    Living living(const char* call) const;

    std::weak_ptr<WorldState> world_;
    std::uint64_t number_ = 0;
};

/// A joint has given way under its breaking force or torque, and is gone.
struct BrokenJoint {
    std::string name{};
    Entity a{};
    Entity b{}; ///< False for the world.
};

} // namespace antipode
