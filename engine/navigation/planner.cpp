#include "navigation/planner.hpp"

#include "navigation/beacons.hpp"
#include "surfaces/domain.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <numeric>

namespace antipode {
namespace {

/// A survey counts the distance still to go this much dearer. Tightening makes up for most of what that
/// loses.
constexpr double haste = 1.25;
constexpr Work work_to_find_a_way = 30'000'000;
constexpr double work_to_save_a_height = 2000; // of the walker's, if it has a way already

double cost_of(const std::vector<Waypoint>& way) {
    return std::transform_reduce(way.begin(), way.end(), 0.0, std::plus(),
                                 [](const Waypoint& end) { return end.cost; });
}

/// Whether a walker might get on to a solid from the ground.
bool may_be_foothold(const Store& store, const Record& solid, const Climber& walker) {
    const std::optional<Terrain>& terrain = store.terrain();
    const Convex shape = convex_of(solid.shape(), rotation_of(solid.tilt()));
    const Metres ground = ground_height(terrain, {solid.place.frame, 0, solid.place.height < 0});
    const Metres centre = std::abs(solid.place.height + solid.place.up() * shape.centre.y - ground);
    const Metres half = shape.support(straight_up).y - shape.centre.y;
    const Metres reach = walker.step_height() + (terrain ? terrain->steepest() * solid.extent.radius : 0);
    if (centre + half <= reach || shape.form == Form::mesh) return true;
    const bool is_upright = solid.pitch == 0 && solid.roll == 0;
    const bool is_sheer =
        is_upright &&
        (shape.form == Form::box || shape.form == Form::cylinder ||
         (shape.form == Form::cone && 2 * half > 2 * walker.steepest_gradient() * shape.half.x) ||
         ((shape.form == Form::ball || shape.form == Form::capsule) && !terrain &&
          solid.place.up() * solid.place.height >= 0));
    return !is_sheer && centre - solid.extent.half_height <= reach;
}

/// A game may give the place of a car as an end, and not the car.
Climber without_bodies_at(const Land& land, Climber walker, std::initializer_list<Place> ends) {
    const Convex waist{.centre = {0, walker.height / 4, 0}};
    for (const Place& end : ends) {
        land.scenery.index().find_near(
            end.frame.position(), 0, [&](std::uint32_t slot, const Isometry& copy) {
                const Record& solid = land.store.in_slot(slot);
                const Record& carrier = land.store.carrier_of(solid);
                if (carrier.body == Body::fixed || carrier.id == walker.floor) return;
                const Piece piece = piece_of(land.surface().geometry(), solid,
                                             (copy * solid.place).inverse() * end, solid.tilt());
                if (separation(waist, piece.convex).gap < 0) walker.exempt.push_back(carrier.id);
            });
    }
    return walker;
}

} // namespace

Planner::Planner(const Land& land, Climber walker, const Place& from, const Place& to, double margin)
    : land_(land), walker_(without_bodies_at(land, std::move(walker), {from, to})), padded_(walker_),
      from_(from), to_(to), scout_(land_, walker_, survey_girth, work_), puller_(land_, walker_, 1.02, work_),
      checker_(land_, walker_, checking_girth, work_), map_(land.store, land.scenery, padded_, work_) {
    padded_.radius *= margin;
    if (!domain_of(land.surface()).flips_height()) to_.flipped = from_.flipped;
}

Planner::Stage Planner::start() {
    const std::optional<Terrain>& terrain = land_.store.terrain();
    const auto on_ground = [&](const Place& place) {
        return Place{place.frame, ground_height(terrain, place), place.flipped};
    };
    start_ = scout_.settle(walker_.keeps_height ? on_ground(from_) : from_);
    if (!start_ && !land_.has_ground) { // in empty space, a way runs where the ground would be
        land_.has_ground = true;
        from_ = on_ground(from_);
        start_ = scout_.settle(from_);
    }
    goal_ = scout_.settle(walker_.keeps_height ? on_ground(to_) : to_);
    if (!goal_ && walker_.keeps_height) goal_ = scout_.settle(to_);
    if (goal_ && goal_->is_stranded) return Stage::finished;

    const auto is_low = [&](const std::optional<Stand>& stand, const Place& given) {
        const Place& place = stand ? stand->place : given;
        return place.up() * (place.height - ground_height(terrain, place)) <= walker_.step_height();
    };
    if (!land_.has_ground || walker_.is_wary || !walker_.snags.empty() || !is_low(start_, from_) ||
        !is_low(goal_, to_)) {
        return start_surveys();
    }
    const auto room_at = [&](const std::optional<Stand>& stand, const Place& given) {
        const std::optional<Place> room = map_.standing_room({given.frame, 0, given.flipped});
        return room || !stand ? room : map_.standing_room({stand->place.frame, 0, stand->place.flipped});
    };
    const std::optional<Place> start = room_at(start_, from_);
    const std::optional<Place> goal = room_at(goal_, to_);
    if (!start || !goal) return start_surveys();
    ground_.emplace(map_, *start, *goal);
    return Stage::ground;
}

Planner::Stage Planner::leave_ground() {
    const std::vector<Place>& corners = ground_->corners();
    has_ground_verdict_ = corners.empty() && !land_.store.terrain();
    if (corners.empty()) return start_surveys();
    if (start_ && goal_ &&
        (land_.store.terrain() || land_.scenery.has_areas() || map_.has_met_steps() ||
         !start_->is_on_ground || !goal_->is_on_ground)) {
        way_ = {{*start_}};
        turn_ = 1;
        return Stage::checking;
    }
    for (const Place& corner : corners) {
        const Place place{corner.frame, ground_height(land_.store.terrain(), corner), corner.flipped};
        way_.push_back(
            {{place}, {}, way_.empty() ? 0 : land_.surface().distance(way_.back().stand.place, corner)});
    }
    return start_surveys();
}

Planner::Stage Planner::check_leg() {
    const std::vector<Place>& corners = ground_->corners();
    const bool is_sound = add_leg(land_.surface(), checker_, way_, corners[turn_]);
    if (is_sound && ++turn_ < corners.size()) return Stage::checking;
    const Stand end = way_.back().stand;
    const bool is_on_its_floor =
        (end.is_on_ground && goal_->is_on_ground) ||
        std::abs(land_.surface().displacement(end.place, goal_->place).y) < walker_.step_height();
    if (!is_sound || !is_on_its_floor) way_.clear();
    return start_surveys();
}

/// Than a way along the ground, or than none if its cost is infinite.
bool Planner::may_do_better(double cost) const {
    const Surface& surface = land_.surface();
    const double least = land_.scenery.least_cost();
    const Beacons beacons(land_, to_, from_, false, least);
    const double hope = beacons(from_).left_after(Vec2(0));
    if (cost <= 1.08 * hope + walker_.height) return false;
    const Metres reach = std::min(cost / least / 2, surface.lap());
    const Place middle = surface.go(from_, surface.displacement(from_, to_) / 2.0);
    if (hope < 0.999 * least * surface.distance(from_, to_) ||
        !land_.scenery.link_ends_near(surface, middle, reach).empty()) {
        return true;
    }
    bool may = start_->is_stranded;
    const auto consider = [&](std::uint32_t slot, const Isometry&) {
        const Record& solid = land_.store.in_slot(slot);
        may = may || solid.get<Guide>().is_area() ||
              (walker_.heeds(land_.store, solid) && may_be_foothold(land_.store, solid, walker_));
        return !may;
    };
    land_.scenery.index().find_while({middle.frame.position(), reach}, SpatialIndex::Kind::other, consider);
    return may;
}

Planner::Stage Planner::start_surveys() {
    if (!start_ || !goal_) return Stage::finished;
    if (!way_.empty()) cost_to_beat_ = cost_of(way_);
    if ((!way_.empty() || has_ground_verdict_) && !may_do_better(cost_to_beat_)) return Stage::finished;
    if (way_.empty() && !has_ground_verdict_ && walker_.snags.empty() && !land_.scenery.has_areas() &&
        land_.scenery.links().empty() && land_.surface().distance(from_, to_) < land_.surface().lap() / 8) {
        if (const std::optional<double> cost = scout_.cost_to(*start_, *goal_, Manner::careful)) {
            tightening_.emplace(land_.surface(), puller_,
                                std::vector<Waypoint>{{*start_}, {*goal_, {}, *cost}});
            return Stage::tightening;
        }
    }
    const bool may_only_shorten =
        !way_.empty() && !land_.scenery.has_areas() && land_.scenery.links().empty();
    const double saving = (cost_to_beat_ - land_.surface().distance(from_, to_)) / walker_.height;
    most_work_ = work_ + (may_only_shorten ? static_cast<Work>(work_to_save_a_height * std::min(saving, 30.0))
                                           : work_to_find_a_way);
    return set_out();
}

Planner::Stage Planner::set_out() {
    const double weight = haste * land_.scenery.least_cost();
    const double grain = is_coarse_ ? coarse_grain : fine_grain;
    forward_.emplace(land_, walker_, scout_, *start_, false,
                     Beacons(land_, goal_->place, start_->place, false, weight), grain);
    backward_.emplace(land_, walker_, scout_, *goal_, true,
                      Beacons(land_, start_->place, goal_->place, true, weight), grain);
    try_meeting(0, 0);
    return Stage::surveying;
}

void Planner::try_meeting(std::uint32_t forward, std::uint32_t backward) {
    const Survey::Node& a = (*forward_)[forward];
    const Survey::Node& b = (*backward_)[backward];
    const Metres apart = land_.surface().distance(a.waypoint.stand.place, b.waypoint.stand.place);
    if (apart > 2 * forward_->stride(std::max(a.level, b.level)) ||
        (meeting_ && a.cost + b.cost + apart >= meeting_->cost)) {
        return;
    }
    const std::optional<double> bridge = scout_.cost_to(a.waypoint.stand, b.waypoint.stand, Manner::straight);
    if (bridge && (!meeting_ || a.cost + *bridge + b.cost < meeting_->cost)) {
        meeting_ = {forward, backward, *bridge, a.cost + *bridge + b.cost};
    }
}

Planner::Stage Planner::end_surveys(bool has_run_out) {
    if (meeting_) {
        std::vector<Waypoint> way = forward_->way(meeting_->forward);
        std::vector<Waypoint> rest = backward_->way(meeting_->backward);
        rest.front().cost = meeting_->bridge;
        way.insert(way.end(), rest.begin(), rest.end());
        tightening_.emplace(land_.surface(), puller_, std::move(way));
        return Stage::tightening;
    }
    if (!has_run_out || !way_.empty()) return Stage::finished;
    if (std::exchange(is_coarse_, false)) {
        turns_of_grace_ = 1000;
        return set_out();
    }
    const bool is_start = std::isinf(forward_->frontier());
    enclosure_ = {!is_start, (is_start ? forward_ : backward_)->extent()};
    return Stage::finished;
}

/// The two take turns. Either one that runs out shows that there is no way, so an island costs only its own
/// area.
Planner::Stage Planner::survey() {
    const double bound = std::min(meeting_ ? meeting_->cost : INFINITY, haste * cost_to_beat_);
    const bool has_run_out = std::isinf(forward_->frontier()) || std::isinf(backward_->frontier());
    if (has_run_out && std::isinf(bound) && turns_of_grace_-- > 0 &&
        forward_->frontier() != backward_->frontier()) {
        turn_ = std::isinf(forward_->frontier()) ? 0 : 1; // the other may see a gap that it missed
    } else if (std::max(forward_->frontier(), backward_->frontier()) >= bound || work_ > most_work_) {
        return end_surveys(has_run_out);
    }
    const bool is_forward = ++turn_ % 2 == 0;
    Survey& own = is_forward ? *forward_ : *backward_;
    const Survey& other = is_forward ? *backward_ : *forward_;
    if (const std::optional<std::uint32_t> node = own.advance()) {
        for (const std::optional<std::uint32_t> met :
             {other.find(own[*node]), std::optional<std::uint32_t>(0)}) {
            if (met) try_meeting(is_forward ? *node : *met, is_forward ? *met : *node);
        }
    }
    return Stage::surveying;
}

Planner::Stage Planner::trace_leg() {
    const Waypoint& next = tightening_->way()[turn_];
    if (!next.link && add_leg(land_.surface(), puller_, way_, next.stand.place)) way_.pop_back();
    way_.push_back(next);
    return ++turn_ < tightening_->way().size() ? Stage::tracing : Stage::finished;
}

bool Planner::advance() {
    ++work_;
    switch (stage_) {
    case Stage::starting: stage_ = start(); break;
    case Stage::ground: stage_ = ground_->advance() ? Stage::ground : leave_ground(); break;
    case Stage::checking: stage_ = check_leg(); break;
    case Stage::surveying: stage_ = survey(); break;
    case Stage::tightening:
        if (tightening_->advance()) break;
        stage_ = cost_of(tightening_->way()) < 0.98 * cost_to_beat_ ? Stage::tracing : Stage::finished;
        if (stage_ == Stage::tracing) way_ = {tightening_->way().front()};
        turn_ = 1;
        break;
    case Stage::tracing: stage_ = trace_leg(); break;
    case Stage::finished: break;
    }
    return stage_ != Stage::finished;
}

std::optional<Finding> Planner::run(Work until) {
    while (stage_ != Stage::finished && work_ < until) advance();
    return stage_ == Stage::finished ? std::optional(Finding{way_, enclosure_, work_}) : std::nullopt;
}

Metres length_of_leg(const Surface& surface, const Place& from, const Waypoint& to) {
    if (to.link == LinkType::teleport) return 0;
    const Vec3 leg = surface.displacement(from, to.stand.place);
    return glm::length(horizontal(leg)) + (to.link == LinkType::ladder ? std::abs(leg.y) : 0);
}

Path path_along(const Land& land, const std::vector<Waypoint>& way, const Place& from, const Place& to) {
    const Surface& surface = land.surface();
    Path path{0, {{from.frame, way.front().stand.place.height, from.flipped}}};
    const auto extend = [&](const Waypoint& next) {
        Place& last = path.waypoints.back();
        path.length += length_of_leg(surface, last, next);
        last = last.turned(surface.bearing(last, next.stand.place));
        const Vec3 leg = surface.displacement(last, next.stand.place);
        path.waypoints.push_back(next.link == LinkType::teleport ? next.stand.place : surface.go(last, leg));
    };
    if (surface.distance(from, way.front().stand.place) > 1e-4) extend(way.front());
    std::for_each(way.begin() + 1, way.end(), extend);
    const Place& end = way.back().stand.place;
    if (surface.distance(to, end) > 1e-4) {
        extend({{surface.go(end, with_height(horizontal(surface.displacement(end, to)), 0))}});
    }
    return path;
}

} // namespace antipode
