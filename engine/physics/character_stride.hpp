#pragma once

#include "physics/character_capsule.hpp"

#include <functional>

/// One stride on foot. Characters walk with it and paths are tried with it, so the two agree on what is
/// walkable.
namespace antipode {

/// Whether any part of a solid may be a step for one who stands at `level`.
bool may_step_on(const SlidingCapsule& capsule, const Piece& piece, Metres level);

/// A level stride: floors lift it, it climbs steps, and all else turns it aside. `floor` is empty in the air.
/// `met` gets what it brushed. It does not step on what `gives_way`.
void take_stride(SlidingCapsule& capsule, std::optional<Footing>& floor, const Vec3& stride,
                 std::vector<Brush>& met, const std::function<bool(const Piece&)>& gives_way);

} // namespace antipode
