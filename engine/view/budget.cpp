#include "view/budget.hpp"

#include "surfaces/domain.hpp"

#include <algorithm>
#include <bit>

namespace antipode {
namespace {

Metres reach_of(const Surface& surface, Metres wanted, std::size_t copies) {
    const Domain& domain = domain_of(surface);
    const Metres scale = surface.geometry().scale;
    if (surface.geometry().curvature == Curvature::spherical) {
        const double half_laps =
            static_cast<double>(copies) / static_cast<double>(domain.neighbourhood().size());
        return std::min(wanted, std::min(half_laps, 2 * most_lensed_laps) * pi * scale);
    }
    const std::vector<DomainCopy> nearest = domain.copies_near({0, 0, 1}, wanted / scale, copies + 1);
    return nearest.size() > copies ? nearest.back().gap * scale : wanted;
}

} // namespace

Metres ImageBudget::affordable(const Surface& surface, Metres wanted, std::size_t shapes) {
    // In powers of two, so that one more entity seldom moves the horizon. Half of the most that a search
    // returns leaves room for a viewer who is not at the origin.
    const std::size_t copies = std::clamp<std::size_t>(
        std::bit_floor(most_images / std::max<std::size_t>(shapes, 1)), 2, most_copies / 2);
    if (!last_ || &domain_of(last_->surface) != &domain_of(surface) || last_->wanted != wanted ||
        last_->copies != copies) {
        last_ = {surface, wanted, copies, reach_of(surface, wanted, copies)};
    }
    return last_->distance;
}

} // namespace antipode
