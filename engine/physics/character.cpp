// A character's step: what moves it, and then how it walks, climbs and falls.
#include "physics/character_push.hpp"
#include "physics/character_shoves.hpp"
#include "physics/character_stride.hpp"
#include "physics/neighbours.hpp"
#include "physics/open_ground.hpp"

#include <antipode/limits.hpp>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <span>

namespace antipode {
namespace {

// Every character's neighbours are known for both of these beyond its own stride.
constexpr Metres usual_room = 0.01;     // for what pushes it
constexpr Metres longest_jostle = 0.04; // away from other characters

/// Memory that one character after another uses.
struct Workspace {
    Tethers tethers;
    SlidingCapsule capsule{};
    Shoved shoved{};
    std::vector<Brush> obstacles{};
    std::vector<Touch> touches{};
};

class Walk {
public:
    Walk(Step& step, Record& record, Workspace& workspace)
        : step_(step), record_(record), state_(record.own<ContactState>()),
          velocity_(record.own<Motion>().velocity), tethers_(workspace.tethers), capsule_(workspace.capsule),
          shoved_(workspace.shoved), obstacles_(workspace.obstacles), touches_(workspace.touches),
          fall_(step.fall(record).y) {
        capsule_.start(step.store, record);
        shoved_.brushes.clear();
        shoved_.crush.reset();
        touches_.clear();
    }

    /// Lists what is within its own stride and `room`. Returns the room that it turns out to need.
    Metres look_round(Metres room) {
        const Metres reach = glm::length(stride_at(velocity_)) + room + longest_jostle;
        const bool may_step_down = state_.on_ground && state_.floor != EntityId{};
        list_pieces(reach + (may_step_down ? capsule_.step_down : 0));
        const auto is_step = [&](const Piece& piece) {
            return may_step_on(capsule_, piece, capsule_.feet());
        };
        if (!may_step_down && std::ranges::any_of(capsule_.pieces, is_step)) {
            list_pieces(reach + capsule_.step_down);
        }
        if (room > usual_room) foresee_riders(capsule_, step_.duration);
        capsule_.meet_pieces();
        shoves_ = room_for_shoves(capsule_);
        if (shoves_ == 0 && state_.knock == Vec3(0) && state_.carry == Vec3(0)) return 0;
        const Metres flung = (glm::length(state_.knock) + glm::length(state_.carry)) * step_.duration;
        return std::min(shoves_ + flung, longest_reach());
    }

    void take(Metres room) {
        ride(room);
        if (velocity_.y <= 0 && fall_ < 0) {
            floor_ = capsule_.stand(state_.on_ground ? capsule_.step_down : capsule_.skin);
        }

        const Vec3 wanted = stride_at(velocity_ + slow_knock());
        const int strides = capsule_.strides_in(glm::length(wanted));
        const Vec3 set_out = capsule_.at;
        for (int taken = 0; taken < strides; ++taken) {
            walk(with_height(horizontal(wanted), 0) / static_cast<double>(strides));
            if (!floor_) rise(wanted.y / strides, step_.duration / strides);
        }
        note_walked(horizontal(capsule_.at - set_out) / step_.duration);
        if (make_way_for_characters(capsule_, std::min(longest_jostle, capsule_.longest_stride)) && floor_) {
            floor_ = capsule_.stand(capsule_.step_down);
        }
        if (floor_) touch(*floor_->piece, straight_up, floor_->point);
        const double descent = std::min(whole_velocity().y + fall_, 0.0);
        velocity_.y += fall_;
        if ((floor_ && velocity_.y < 0) || (bumped_head_ && velocity_.y > 0)) velocity_.y = 0;
        finish(descent);
    }

private:
    void list_pieces(Metres reach) {
        find_surroundings(step_.store, step_.environment, record_, reach, When::now, capsule_.pieces);
        tethers_.drop_passing(record_, capsule_);
    }

    /// No farther than can be checked: its neighbours are known for a quarter of a lap.
    Metres longest_reach() const {
        constexpr double most_strides = 1000;
        return std::min(most_strides * capsule_.longest_stride,
                        std::max(step_.store.surface().lap() / 4, 1.0));
    }

    Vec3 within_reach(const Vec3& stride) const {
        if (state_.nearby.empty()) return stride;
        const Metres length = glm::length(stride);
        const Metres reach = longest_reach();
        return length <= reach ? stride : stride * (reach / length);
    }

    Vec3 stride_at(const Vec3& velocity) const {
        return within_reach(capsule_.allowed(velocity + fall_ / 2 * straight_up) * step_.duration);
    }

    void ride(Metres room) {
        const bool is_carried_by_parent = record_.moved;
        const std::optional<Ride> ridden =
            state_.on_ground && state_.floor != EntityId{} ? ride_on(capsule_, state_.floor) : std::nullopt;
        if (ridden) {
            state_.carry = ridden->stride / step_.duration;
            if (!is_carried_by_parent && !is_litter(*underfoot())) yaw_ = ridden->yaw;
        }
        const Vec3 carried =
            is_carried_by_parent ? Vec3(0) : within_reach(capsule_.allowed(state_.carry) * step_.duration);
        if (shoves_ == 0 && carried == Vec3(0)) return;
        const Metres most = state_.nearby.empty() ? room + 2 * glm::length(carried) : room;
        take_shoves(capsule_, state_, {carried, most, !is_carried_by_parent}, shoved_);
        for (const Brush& brush : shoved_.brushes) meet(brush);
    }

    /// Takes away what friction does in this step, and returns the mean that is left.
    Vec3 slow_knock() {
        const Vec3 before = state_.knock = capsule_.allowed(state_.knock);
        if (!floor_ || before == Vec3(0)) return before;
        const Record& floor = floor_->piece->owner != nullptr ? *floor_->piece->owner : record_;
        const double loss = std::sqrt(record_.collision().friction * floor.collision().friction) * -fall_;
        const double speed = glm::length(before);
        state_.knock = loss < speed ? before * (1 - loss / speed) : Vec3(0);
        return loss < speed ? (before + state_.knock) / 2.0 : before * (speed / loss / 2);
    }

    void walk(const Vec3& stride) {
        if (stride == Vec3(0)) return;
        if (floor_ && capsule_.pieces.size() == 1 && floor_->piece->convex.form == Form::half_space) {
            capsule_.at += stride; // open, level ground
            floor_->point += stride;
            return;
        }
        take_stride(capsule_, floor_, stride, obstacles_,
                    [&](const Piece& piece) { return gives_way(piece); });
        for (const Brush& brush : obstacles_) meet(brush);
    }

    /// A slide after a blow is no walk.
    void note_walked(const Vec2& travel) {
        const Vec2 own = horizontal(velocity_);
        state_.walked = glm::dot(travel, travel) <= glm::dot(own, own) ? travel : own;
    }

    bool is_afloat() const {
        const std::optional<Terrain>& terrain = step_.store.terrain();
        if (!terrain || !floor_ || floor_->piece->owner != nullptr) return false;
        const Metres feet =
            record_.place.height + record_.place.up() * (record_.middle - capsule_.shape.half.y);
        return terrain->water() - terrain->face_of(record_.place) * feet >
               0.95 * swimming_draught(capsule_.shape);
    }

    /// Falls or climbs, and slides down what is too steep to stand on.
    void rise(Metres height, Seconds duration) {
        if (height < 0) floor_ = capsule_.stand(-height);
        if (floor_ || height == 0) return;
        const Metres before = capsule_.at.y;
        capsule_.slide(height * straight_up, {});
        if (capsule_.brushes.empty()) return;
        const Piece* character = nullptr;
        for (const Brush& brush : capsule_.brushes) {
            meet(brush);
            bumped_head_ = bumped_head_ || brush.contact.normal.y < -steepest_floor;
            if (capsule_.firmness_of(*brush.piece) == Firmness::character) character = brush.piece;
        }
        const Metres gone = capsule_.at.y - before;
        if (height > 0) {
            bumped_head_ = bumped_head_ || gone < 0.05 * height;
            return;
        }
        if (character != nullptr) sink_past(*character, -height, -gone, duration);
        // The last of the way into a crevice is less than a stride.
        if (capsule_.at.y - before > 0.01 * height) {
            capsule_.slide(-capsule_.skin * straight_up, {.softest = Firmness::dynamic});
            velocity_.y = 0;
        }
        floor_ = capsule_.stand(capsule_.skin);
    }

    /// Another character slows its fall, but never stops it. It sinks in, and then they have to make way.
    void sink_past(const Piece& other, Metres wanted, Metres fallen, Seconds duration) {
        // This takes it past both round ends in half a second.
        const double pace = 2 * (capsule_.radius() + other.convex.half.x);
        const Metres more = std::min(wanted, pace * duration) - fallen;
        if (more <= 0) return;
        capsule_.slide(-more * straight_up, {.softest = Firmness::dynamic});
        capsule_.measure_overlaps();
        velocity_.y = std::max(velocity_.y, -pace);
    }

    void meet(const Brush& brush) {
        const Vec3& normal = brush.contact.normal;
        const Firmness firmness = capsule_.firmness_of(*brush.piece);
        const bool is_first = touch(*brush.piece, normal, brush.contact.point);
        const bool is_in_the_way = firmness == Firmness::dynamic && (brush.blocks || is_litter(*brush.piece));
        if (is_first && is_in_the_way && std::abs(normal.y) <= steepest_floor) {
            push_body(step_.store, tethers_, {brush, underfoot(), whole_velocity(), record_.motion().mass},
                      step_.duration);
        }
        const auto lose = [](Vec3& velocity, const Vec3& way, double allowed) {
            velocity -= std::min(glm::dot(velocity, way) - allowed, 0.0) * way;
        };
        const Vec3 retreat = velocity_of(*brush.piece, brush.contact.point);
        if (std::abs(normal.y) > 0.99 || capsule_.is_gentle(normal)) {
            const Vec3 way(0, normal.y > 0 ? 1 : -1, 0);
            lose(state_.carry, way, std::min(glm::dot(retreat, way), 0.0));
        } else if (brush.blocks) {
            const Vec3 way = glm::normalize(with_height(horizontal(normal), 0));
            lose(state_.knock, way, 0);
            if (firmness != Firmness::character) {
                lose(state_.carry, way, std::min(glm::dot(retreat, way), 0.0));
            }
        }
    }

    /// A loose body that is smaller than its foot. It kicks that along, and does not turn with it.
    bool is_litter(const Piece& piece) const {
        if (capsule_.firmness_of(piece) != Firmness::dynamic) return false;
        const Record& body = step_.store.whole_of(*piece.owner);
        return body.whole_extent().radius < capsule_.radius() && !tethers_.holds(body);
    }

    /// Litter is no step until a kick has failed to move it.
    bool gives_way(const Piece& piece) const {
        return is_litter(piece) && (!state_.is_touching(capsule_.whole_id(piece)) ||
                                    glm::length(Sweep(piece).stride) > 0.1 * capsule_.skin);
    }

    /// What it stood on as the step began.
    const Piece* underfoot() const {
        const auto last = std::ranges::find(capsule_.pieces, state_.floor, &Piece::id);
        return state_.on_ground && last != capsule_.pieces.end() ? &*last : nullptr;
    }

    Vec3 whole_velocity() const { return velocity_ + state_.knock + state_.carry; }

    Vec3 velocity_of(const Piece& piece, const Vec3& point) const {
        return piece.owner != nullptr && piece.owner->moved ? carried_to(piece, point) / step_.duration
                                                            : Vec3(0);
    }

    /// False if it has touched that already in this step.
    bool touch(const Piece& piece, const Vec3& normal, const Vec3& point) {
        const EntityId other = capsule_.whole_id(piece);
        if (std::ranges::count(touches_, other, &Touch::other) > 0) return false;
        const Vec3 relative = whole_velocity() + fall_ * straight_up - velocity_of(piece, point);
        const double impulse = record_.motion().mass * std::max(-glm::dot(relative, normal), 0.0);
        touches_.push_back({record_.id, other, normal, point, impulse});
        return true;
    }

    /// A crush lasts until it is out of the crusher.
    void note_crush() {
        if (shoved_.crush) {
            const Separation& contact = shoved_.crush->contact;
            state_.crusher = capsule_.whole_id(*shoved_.crush->piece);
            step_.events.crushes.push_back(
                {record_.id, state_.crusher, contact.normal, contact.point - capsule_.at});
            return;
        }
        const auto squeezes = [&](const Piece& piece) {
            const bool may =
                capsule_.whole_id(piece) == state_.crusher || capsule_.firmness_of(piece) == Firmness::driven;
            return may && capsule_.apart(piece).gap < -capsule_.skin;
        };
        if (state_.crusher != EntityId{} && std::ranges::none_of(capsule_.pieces, squeezes)) {
            state_.crusher = {};
        }
    }

    void board(const Piece& floor) {
        if (floor.id() == state_.floor || capsule_.firmness_of(floor) != Firmness::dynamic) return;
        const Record& body = step_.store.whole_of(*floor.owner);
        const Piece* last = underfoot();
        if (tethers_.holds(body) || (last != nullptr && capsule_.whole_id(*last) == body.id)) return;
        board_body(step_.store, floor, record_.motion().mass, state_.carry);
    }

    /// `descent` is the upward velocity that a floor has just stopped.
    void finish(double descent) {
        Vec3& at = capsule_.at;
        const bool lands_on_body =
            floor_ && !state_.on_ground && capsule_.firmness_of(*floor_->piece) == Firmness::dynamic;
        if (floor_ && floor_->piece->owner != nullptr) board(*floor_->piece);
        state_.on_ground = floor_.has_value();
        state_.floor = floor_ ? floor_->piece->id() : EntityId{};
        // A body feels the landing in its next step, together with whatever holds it up.
        if (floor_) state_.carry = {0, lands_on_body ? descent : 0, 0};
        if (floor_ && floor_->piece->convex.form == Form::half_space) {
            at.y = floor_->level - (capsule_.shape.centre.y - capsule_.shape.half.y); // exactly
        }
        for (const Piece& piece : capsule_.pieces) {
            const EntityId other = capsule_.whole_id(piece);
            const bool lapsing = std::ranges::count(state_.touching, other) > 0 &&
                                 std::ranges::count(touches_, other, &Touch::other) == 0;
            if (lapsing && capsule_.apart(piece).gap < 10 * capsule_.skin) {
                touches_.push_back({record_.id, other});
            }
        }
        for (Touch& touch : touches_) touch.point -= at;
        note_crush();
        step_.move(record_, glm::length(at) < 1e-7 ? Vec3(0) : at, Mat3(1)); // if still, it keeps any parent
        if (const Degrees turn = degrees(yaw_) + record_.motion().angular_velocity.y * step_.duration;
            std::abs(turn) > 1e-9) {
            step_.store.turn(record_, turn, true);
        }
        state_.is_swimming = is_afloat();
        state_.is_weightless = fall_ == 0;
        step_.report(record_, touches_);
    }

    Step& step_;
    Record& record_;
    ContactState& state_;
    Vec3& velocity_;
    const Tethers& tethers_;
    SlidingCapsule& capsule_;
    Shoved& shoved_;
    std::vector<Brush>& obstacles_; ///< What its last level stride met.
    std::vector<Touch>& touches_;
    double fall_; ///< The change that gravity makes to its upward velocity.
    Metres shoves_ = 0;
    Radians yaw_ = 0;
    std::optional<Footing> floor_;
    bool bumped_head_ = false;
};

} // namespace

void step_characters(Step& step) {
    if (step.store.with(Role::character).empty()) return;
    const std::vector<EntityId> hindered = walk_open_ground(step, usual_room + longest_jostle);
    Workspace workspace{Tethers(step.store)};
    std::vector<std::pair<EntityId, Metres>> shoved; // those that may go beyond their known neighbours
    for (std::span coming(hindered); !coming.empty(); coming = coming.subspan(1)) {
        prefetch_characters(step.store, coming);
        Record& character = step.store[coming.front()];
        Walk walk(step, character, workspace);
        if (const Metres room = walk.look_round(usual_room); room > usual_room / 2) {
            shoved.emplace_back(character.id, room + usual_room);
            step.store.fit_berth(character, room);
        } else {
            walk.take(usual_room);
        }
    }
    if (!shoved.empty()) refresh_neighbours(step.store);
    for (const auto& [id, room] : shoved) {
        Walk walk(step, step.store[id], workspace);
        walk.look_round(room);
        walk.take(room);
    }
}

void knock_character(Store& store, Record& character, const Vec3& change_of_velocity) {
    Vec3 change = change_of_velocity;
    if (character.collides()) { // otherwise there is no friction to wait for
        Vec3& knock = character.own<ContactState>().knock;
        knock = within_rate(knock + with_height(horizontal(change), 0));
        change = {0, change.y, 0};
    }
    store.set_velocity(character, within_rate(character.motion().velocity + change));
}

} // namespace antipode
