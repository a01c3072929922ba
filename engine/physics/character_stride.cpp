#include "physics/character_stride.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

/// Tries a blocked stride again from `rise` higher, and keeps that if it goes farther.
bool step_up(SlidingCapsule& capsule, Footing& floor, const Vec3& start, const Vec3& stride, Metres rise,
             std::vector<Brush>& met) {
    const Vec3 blocked = capsule.at;
    capsule.at = start;
    capsule.lift(rise + capsule.skin);
    capsule.slide(stride, {.is_level = true});
    const bool goes_farther = glm::dot(capsule.at - blocked, stride) > 1e-6 * glm::dot(stride, stride);
    std::erase_if(capsule.brushes, [](const Brush& brush) { return !brush.blocks; });
    const std::vector<Brush> still_in_the_way = goes_farther ? capsule.brushes : std::vector<Brush>();
    const std::optional<Footing> landing =
        goes_farther ? capsule.stand(capsule.at.y - start.y + capsule.step_down) : std::nullopt;
    if (!landing || landing->level > floor.level + capsule.step_height + capsule.skin) {
        capsule.at = blocked;
        return false;
    }
    floor = *landing;
    for (Brush& brush : met) brush.blocks = false;
    met.insert(met.end(), still_in_the_way.begin(), still_in_the_way.end());
    return true;
}

} // namespace

bool may_step_on(const SlidingCapsule& capsule, const Piece& piece, Metres level) {
    if (piece.owner == nullptr || piece.owner->body == Body::character) return false;
    const Convex& solid = piece.convex;
    const bool may_slope =
        solid.form == Form::mesh || solid.form == Form::polyhedron || std::abs(solid.axes[1].y) < 0.9999;
    return may_slope || solid.support(straight_up).y <= level + capsule.step_height + capsule.skin;
}

void take_stride(SlidingCapsule& capsule, std::optional<Footing>& floor, const Vec3& stride,
                 std::vector<Brush>& met, const std::function<bool(const Piece&)>& gives_way) {
    const Vec3 start = capsule.at;
    const Metres feet = capsule.feet();
    capsule.slide(stride, {.is_level = true, .from = floor ? &*floor : nullptr});
    met.swap(capsule.brushes);
    if (!floor) return;

    const Metres highest = floor->level + capsule.step_height + capsule.skin;
    Metres top = feet;
    for (const Brush& brush : met) {
        if (brush.blocks && may_step_on(capsule, *brush.piece, floor->level) && !gives_way(*brush.piece)) {
            top = std::max(top, std::min(brush.piece->convex.support(straight_up).y, highest));
        }
    }
    if (top == feet || !step_up(capsule, *floor, start, stride, top - feet, met)) {
        floor = capsule.stand(capsule.step_down);
    }
}

} // namespace antipode
