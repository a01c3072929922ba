#include "navigation/scout.hpp"

#include "physics/character_stride.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {

/// One trip. It goes in stretches, each in a flat chart of its own: short ones among solids, and ever longer
/// ones over open ground.
class Scout::Walk {
public:
    Walk(Scout& scout, const Stand& from, const Vec2& step, Manner manner, Trail* trail)
        : scout_(scout), capsule_(scout.capsule_), surface_(scout.land_.surface()), manner_(manner),
          trail_(trail), length_(glm::length(step)), way_(with_height(step / length_, 0)),
          radius_(scout.radius()), step_height_(scout.walker_.step_height()),
          drop_(std::max(scout.walker_.drop_height(), step_height_)), here_(from), trip_{from} {}

    Trip take() {
        const Metres shortest = 3.3 * radius_;
        Metres stretch = std::min(std::max(shortest, length_), surface_.lap() / 8);
        while (!is_done()) {
            stretch = std::min(stretch, std::max(left(), shortest));
            const Metres rise = scout_.land_.store.terrain() ? stretch * scout_.steepest_ : 0;
            if (here_.is_on_ground &&
                !scout_.gather(here_.place, std::min(stretch, left()), {-rise, rise}, true)) {
                if (!cross_open_ground(std::min(stretch, left()))) return trip_;
                stretch = std::min(2 * stretch, surface_.lap() / 8);
            } else if (here_.is_on_ground && stretch > shortest) {
                stretch = std::max(stretch / 4, shortest);
            } else {
                stretch = shortest;
                if (!pick_way(stretch)) return trip_;
            }
        }
        trip_.is_whole = true;
        return trip_;
    }

private:
    static constexpr double stranded_cost = 8;

    bool slides() const { return manner_ == Manner::sliding || manner_ == Manner::backward; }
    Metres left() const { return length_ - progress_; }
    bool is_done() const { return left() < 1e-6 * radius_ && !(is_hanging_ && slides()); }

    void keep(const Stand& stand) {
        trip_.end = stand;
        trip_.cost = cost_;
        trip_.progress = progress_;
    }

    bool cross_open_ground(Metres length) {
        const std::optional<Terrain>& terrain = scout_.land_.store.terrain();
        const auto [k, scale] = surface_.geometry();
        const int samples = terrain ? 1 + static_cast<int>(3 * length / terrain->finest()) : 1;
        const Frame stride = Frame::exp(k, horizontal(way_) * (length / samples / scale));
        scout_.work_ += 1 + samples / 2;
        Place at = here_.place;
        for (int sample = 0; sample < samples && !trip_.met_terrain; ++sample) {
            const Frame next = at.frame * stride;
            const bool is_passable = scout_.is_passable(next);
            trip_.met_terrain =
                !is_passable && (!here_.is_stranded || scout_.is_uphill_cliff(next, horizontal(way_)));
            if (trip_.met_terrain) break;
            here_.is_stranded = !is_passable;
            at.frame = next;
            progress_ += length / samples;
            cost_ += length / samples * (is_passable ? 1 : stranded_cost);
        }
        here_.place = surface_.wrap(at);
        here_.place.height = ground_height(terrain, here_.place);
        keep(here_);
        return !trip_.met_terrain;
    }

    /// One stretch among solids. False if it is stopped.
    bool pick_way(Metres stretch) {
        scout_.gather(here_.place, stretch, {-drop_ - stretch, std::max(drop_, stretch)}, false);
        floor_ = capsule_.stand(capsule_.step_down);
        if (!floor_) return false;
        const Metres longest = 0.55 * radius_;
        for (auto strides = std::lround(stretch / longest); strides > 0 && !is_done(); --strides) {
            if (!stride(left() < 1e-6 * radius_ ? longest : std::min(longest, left()))) return false;
        }
        return true;
    }

    /// How far it is down to the next floor from beside the capsule's axis, if that is more than a step.
    Metres void_under(const Vec3& aside) const {
        const Vec3 from = capsule_.at + aside;
        const Metres run = glm::length(horizontal(floor_->point - from));
        const Metres allowed = step_height_ + run * std::min(scout_.steepest_, 1.2) + capsule_.skin;
        const Metres top = std::max(floor_->level, capsule_.feet()) + radius_;
        const std::optional<Metres> level =
            scout_.level_under({from.x, top, from.z}, radius_ + allowed + drop_);
        scout_.work_ += 1 + static_cast<Work>(capsule_.pieces.size() / 4);
        if (!level) return INFINITY;
        return floor_->level - *level > allowed ? floor_->level - *level : 0;
    }

    bool is_on_edge() const {
        return floor_ && floor_->piece->owner != nullptr &&
               glm::length(horizontal(floor_->point - capsule_.at)) > 0.2 * radius_;
    }

    bool is_near_brink() const {
        const Vec3 aside = capsule_.allowed(0.7 * radius_ * Vec3(way_.z, 0, -way_.x));
        return floor_->piece->owner != nullptr && progress_ > 3 * radius_ && left() > 3 * radius_ &&
               (void_under(aside) > 0 || void_under(-aside) > 0);
    }

    /// How high a step it can count on. A walker with another stride would meet the step from a little lower
    /// on a slope, and might miss an edge that this barely touches.
    Metres sure_step() const {
        const Metres run = glm::length(horizontal(floor_->point - capsule_.at));
        if (floor_->piece->owner == nullptr) {
            const std::optional<Terrain>& terrain = scout_.land_.store.terrain();
            const double gradient = terrain ? glm::length(terrain->slope(here_.place.frame, radius_)) : 0;
            return std::max(step_height_ - gradient * radius_, step_height_ / 2);
        }
        if (run < 0.5 * radius_) return step_height_;
        const std::optional<Metres> under =
            scout_.level_under(capsule_.at + radius_ * straight_up, radius_ + step_height_);
        return under ? std::clamp(*under + step_height_ - floor_->level, 0.0, step_height_) : 0;
    }

    void move(const Vec3& stride) {
        capsule_.step_height = manner_ == Manner::backward ? drop_ : sure_step();
        take_stride(capsule_, floor_, stride, scout_.met_, [](const Piece&) { return false; });
        // At an edge or a wall the capsule tests every piece, where it could otherwise rule out most.
        const std::size_t thirds = 1 + (is_on_edge() ? 1U : 0U) + (scout_.met_.empty() ? 0U : 1U);
        scout_.work_ += 1 + static_cast<Work>(thirds * capsule_.pieces.size() / 3 + 3 * scout_.met_.size());
    }

    /// A walker can stand with its centre past an edge, but a path does so only on its way over. False if it
    /// is stopped.
    bool mind_edges(const Footing& before) {
        const bool has_fallen = !floor_;
        if (has_fallen && manner_ != Manner::backward) floor_ = capsule_.stand(drop_);
        if (!floor_ || before.level - floor_->level > drop_ + radius_ / 2) return false;
        const bool is_ledge =
            has_fallen || std::abs(floor_->level - before.level) > step_height_ + capsule_.skin;
        trip_.has_ledge = trip_.has_ledge || is_ledge;
        trip_.has_step = trip_.has_step || is_ledge ||
                         (floor_->piece->id() != before.piece->id() &&
                          std::abs(floor_->level - before.level) > radius_ / 4);

        const Metres depth = is_on_edge() ? void_under(Vec3(0)) : 0;
        const bool was_hanging = std::exchange(is_hanging_, depth > 0);
        if (depth == 0) {
            return !was_hanging || is_ledge || manner_ == Manner::backward || progress_ < 2 * radius_;
        }
        const bool may_go_over =
            manner_ == Manner::backward ? is_ledge || was_hanging : depth <= drop_ + capsule_.skin;
        if (may_go_over) return true;
        const Vec3 inward = with_height(horizontal(floor_->point - capsule_.at), 0);
        is_hanging_ = false;
        if (glm::dot(glm::normalize(inward), way_) > 0.1) return true; // it set out from there
        if (!slides()) return false;
        move(inward);
        return floor_.has_value();
    }

    bool stride(Metres length) {
        const Vec3 from = capsule_.at;
        const Footing before = *floor_;
        move(way_ * length);
        if (!mind_edges(before)) return false;

        const Vec3 gone = with_height(horizontal(capsule_.at - from), 0);
        if (const Metres aside = glm::distance(gone, way_ * length); aside > 1e-4 * radius_) {
            turned_ += aside;
            trip_.was_turned = turned_ > 0.005 * radius_;
            if (trip_.was_turned && !slides()) return false;
        }
        const Metres ahead = glm::dot(gone, way_);
        walked_ += length;
        const bool has_stalled = glm::length(gone) < 0.15 * length || walked_ > 3 * length_ + 6 * radius_;
        if (trip_.was_turned && has_stalled) return false;
        progress_ += trip_.was_turned ? ahead : length;
        if (manner_ == Manner::careful && is_near_brink()) return false;

        here_.place = surface_.go(scout_.chart_, capsule_.at);
        here_.is_on_ground = floor_->piece->owner == nullptr;
        const double cost = scout_.cost_here();
        const bool is_wet_or_steep = here_.is_on_ground && !scout_.is_passable(here_.place.frame);
        const bool is_barred = is_wet_or_steep || std::isinf(cost);
        trip_.met_terrain = is_wet_or_steep && !here_.is_stranded;
        if (is_barred && !here_.is_stranded) return false;
        here_.is_stranded = is_barred;
        cost_ += glm::length(gone) * (is_barred ? stranded_cost : cost);
        if (trail_ != nullptr) trail_->emplace_back(here_, cost_);
        if (!is_hanging_ || !slides()) keep(here_);
        return true;
    }

    Scout& scout_;
    SlidingCapsule& capsule_;
    const Surface& surface_;
    Manner manner_;
    Trail* trail_;
    Metres length_;
    Vec3 way_;
    Metres radius_;
    Metres step_height_;
    Metres drop_;

    Stand here_;
    std::optional<Footing> floor_;
    bool is_hanging_ = false; ///< Its centre is past the edge of a ledge.
    Metres progress_ = 0;
    Metres walked_ = 0;
    Metres turned_ = 0;
    double cost_ = 0;
    Trip trip_;
};

Trip Scout::walk(const Stand& from, const Vec2& step, Manner manner, Trail* trail) {
    if (glm::length(step) < 1e-6 * radius()) return {.end = from, .is_whole = true};
    const Trip trip = Walk(*this, from, step, manner, trail).take();
    while (trail != nullptr && !trail->empty() && trail->back().second > trip.cost) trail->pop_back();
    return trip;
}

std::optional<double> Scout::cost_to(const Stand& from, const Stand& to, Manner manner, Trail* trail) {
    const Place image = land_.surface().nearest_copy(from.place, to.place);
    if (image.flipped != from.place.flipped) return std::nullopt;
    const Trip trip =
        walk(from, horizontal(land_.surface().geometry().log(from.place, image)), manner, trail);
    const bool is_on_its_floor =
        (trip.end.is_on_ground && to.is_on_ground) ||
        std::abs(land_.surface().displacement(trip.end.place, to.place).y) < radius();
    return trip.is_whole && is_on_its_floor ? std::optional(trip.cost) : std::nullopt;
}

} // namespace antipode
