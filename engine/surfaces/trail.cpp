#include <antipode/surfaces/trail.hpp>

#include <glm/geometric.hpp>

namespace antipode {

void Trail::extend(const Surface& surface, const Place& to, Seconds now) {
    const Vec3 step = surface.displacement(end_.value_or(to), to);
    const Metres stride = glm::length(step);
    if (!end_ || stride > lengths_.jump) {
        end_ = to;
        is_broken_ = true;
        return;
    }
    if (stride < lengths_.shortest) return;

    const auto goes_straight_on = [&](const Piece& last) {
        const Metres so_far = glm::length(last.step);
        return so_far < lengths_.longest && glm::dot(step, last.step) >= 0.9995 * stride * so_far;
    };
    if (is_broken_ || pieces_.empty() || !goes_straight_on(pieces_.back())) pieces_.push_back({*end_});
    Piece& last = pieces_.back();
    last.step += step;
    last.time = now;
    end_ = surface.go(last.from, last.step);
    is_broken_ = false;
}

void Trail::forget_before(Seconds time) {
    while (!pieces_.empty() && pieces_.front().time < time) pieces_.pop_front();
}

void Trail::forget_oldest() {
    if (!pieces_.empty()) pieces_.pop_front();
}

Metres Trail::length() const {
    Metres total = 0;
    for (const Piece& piece : pieces_) total += glm::length(piece.step);
    return total;
}

} // namespace antipode
