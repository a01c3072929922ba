#include "physics/step.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <span>

namespace antipode {
namespace {

constexpr Metres skin = 0.002; // within this, things touch
constexpr Vec3 upward(0, 1, 0);

/// One character's step, worked out in the flat chart about where it starts.
class Walk {
public:
    Walk(Step& step, Record& record, std::vector<Piece>& pieces, std::vector<Touch>& touches)
        : step_(step), record_(record), pieces_(pieces), touches_(touches),
          capsule_(capsule_in(record.shape())), step_height_(step_height(2 * capsule_.half.y)) {}

    void take() {
        Vec3& velocity = record_.own<Motion>().velocity;
        const Vec3 fall = step_.fall(record_);
        const Vec3 wanted = within_reach((velocity + fall / 2.0) * step_.duration);
        const bool may_step_down = record_.contacts().on_ground && record_.contacts().floor != EntityId{};
        find_surroundings(step_.store, step_.environment, record_,
                          glm::length(wanted) + 0.05 + (may_step_down ? step_height_ : 0), When::now,
                          pieces_);
        ride();
        if (velocity.y <= 0 && fall.y < 0) stand(record_.contacts().on_ground ? step_height_ : skin);

        const bool is_clear =
            std::ranges::all_of(pieces_, [](const Piece& piece) { return piece.owner == nullptr; });
        const int strides = is_clear ? 1 : static_cast<int>(glm::length(wanted) / longest_stride()) + 1;
        for (int taken = 0; taken < strides; ++taken) {
            walk(with_height(horizontal(wanted), 0) / static_cast<double>(strides));
            if (!floor_ || !stand(step_height_)) rise(wanted.y / strides);
        }
        velocity.y += fall.y;
        if ((floor_ && velocity.y < 0) || (bumped_head_ && velocity.y > 0)) velocity.y = 0;
        finish();
    }

private:
    struct Footing {
        const Piece* piece;
        Metres level; ///< Of the point that it stands on.
    };

    /// Short enough not to jump the middle of a thin wall.
    Metres longest_stride() const { return std::max(0.6 * capsule_.half.x, 0.02); }

    /// Among solids, it goes no farther in one step than can be checked: its neighbours are known for a
    /// quarter of a lap.
    Vec3 within_reach(const Vec3& wanted) const {
        constexpr double most_strides = 1000;
        const Metres reach =
            std::min(most_strides * longest_stride(), std::max(step_.store.surface().lap() / 4, 1.0));
        const Metres length = glm::length(wanted);
        return length <= reach || record_.contacts().nearby.empty() ? wanted : wanted * (reach / length);
    }

    Separation apart(const Piece& piece, const Vec3& at) const {
        return separation(capsule_.moved(at), piece.convex);
    }

    void ride() {
        if (!record_.contacts().on_ground || record_.moved) return; // a parent may have carried it already
        const auto platform = std::ranges::find(pieces_, record_.contacts().floor, &Piece::id);
        if (platform == pieces_.end()) return;
        at_ = platform->drift;
        yaw_ = platform->owner != nullptr && platform->owner->body != Body::dynamic ? platform->yaw : 0;
    }

    /// A gentle slope, or the edge of one.
    bool is_floor(const Separation& contact) const {
        if (contact.normal.y > steepest_floor) return true;
        if (contact.normal.y < 0.1) return false;
        const Convex over_it{.centre = contact.point + 0.05 * upward -
                                       0.003 * with_height(horizontal(contact.normal), 0)};
        Separation nearest{.gap = 1};
        for (const Piece& piece : pieces_) {
            nearest = std::min(nearest, separation(over_it, piece.convex),
                               [](const auto& a, const auto& b) { return a.gap < b.gap; });
        }
        return nearest.gap > 0 && nearest.normal.y > steepest_floor;
    }

    /// Settles on a floor up to `depth` below, if there is one.
    bool stand(Metres depth) {
        floor_.reset();
        std::optional<Impact> first;
        const Piece* found = nullptr;
        for (const Piece& piece : pieces_) {
            const std::optional<Impact> impact =
                first_impact(capsule_.moved(at_), -depth * upward, piece.convex);
            // Wedged against a steep face, it stands on whatever else is as near.
            if (!impact || (first && impact->fraction >= first->fraction + 1e-4) ||
                impact->at.normal.y < 1e-3) {
                continue;
            }
            if (!first || impact->fraction < first->fraction - 1e-4 ||
                impact->at.normal.y > first->at.normal.y) {
                first = impact;
                found = &piece;
            }
        }
        if (!first || !is_floor(first->at)) return false;
        at_.y -= first->fraction * depth +
                 (first->at.normal.y > steepest_floor ? first->at.gap / first->at.normal.y : 0);
        floor_ = {found, first->at.point.y};
        return true;
    }

    /// Where a level stride ends: floors lift it, and all else turns it aside.
    void walk(const Vec3& stride) {
        const Vec3 start = at_;
        at_ += stride;
        bool may_step_up = false;
        const auto push_out = [&](const Piece& piece, const Separation& contact) {
            const Vec3 level = with_height(horizontal(contact.normal), 0);
            const double steepness = glm::length(level);
            if (contact.normal.y > steepest_floor) return upward * (-contact.gap / contact.normal.y);
            const bool is_scenery = piece.owner != nullptr && piece.owner->body != Body::character;
            may_step_up = may_step_up || (is_scenery && is_low(piece));
            if (steepness > 0.2) return level * (-contact.gap / (steepness * steepness));
            if (!floor_ || piece.owner == nullptr) return -contact.gap * contact.normal;
            // Caught between floor and ceiling, it is squeezed out sideways.
            const Vec3 away = with_height(horizontal(at_ - piece.convex.centre) + Vec2(1e-6, 0), 0);
            return glm::normalize(stride == Vec3(0) || contact.gap < -0.05 ? away : -stride) *
                   std::min(-4 * contact.gap, 0.2);
        };
        resolve(push_out);
        if (may_step_up && floor_ && stride != Vec3(0)) step_up(start + stride);
    }

    bool is_low(const Piece& piece) const {
        const bool may_slope = piece.convex.form == Form::mesh || piece.convex.form == Form::polyhedron;
        const bool is_upright = !may_slope && std::abs(piece.convex.axes[1].y) > 0.9999;
        return !floor_ || !is_upright ||
               piece.convex.support(upward).y <= floor_->level + step_height_ + skin;
    }

    void step_up(const Vec3& ahead) {
        const Vec3 blocked = at_;
        const Footing below = *floor_;
        at_ = with_height(horizontal(ahead),
                          below.level + step_height_ + 2 * skin - (capsule_.centre.y - capsule_.half.y));
        const bool has_room =
            std::ranges::all_of(pieces_, [&](const Piece& piece) { return apart(piece, at_).gap > -1e-6; });
        if (has_room && stand(2 * step_height_) && floor_->level <= below.level + step_height_ + skin) return;
        at_ = blocked;
        floor_ = below;
    }

    /// Falls or climbs, and slides down what is too steep to stand on.
    void rise(Metres height) {
        const Metres before = at_.y;
        at_.y += height;
        resolve([&](const Piece& piece, const Separation& contact) {
            bumped_head_ = bumped_head_ || contact.normal.y < -steepest_floor;
            if (height > 0 || !is_floor(contact)) return -contact.gap * contact.normal;
            floor_ = {&piece, contact.point.y};
            return upward * std::min(-contact.gap / contact.normal.y, -height - contact.gap);
        });
        // A crevice holds it as a floor would.
        if (!floor_ && height < 0 && at_.y - before > 0.05 * height) record_.own<Motion>().velocity.y = 0;
    }

    template <class PushOut>
    void resolve(const PushOut& push_out) {
        constexpr int most_passes = 6;
        for (int pass = 0; pass < most_passes; ++pass) {
            int pushes = 0;
            for (const Piece& piece : pieces_) {
                const Separation contact = apart(piece, at_);
                if (contact.gap > -1e-9) continue;
                at_ += push_out(piece, contact);
                touch(piece, contact.normal);
                ++pushes;
            }
            if (pushes == 0) return;
        }
    }

    void touch(const Piece& piece, const Vec3& normal) {
        if (std::ranges::count(touches_, piece.id(), &Touch::other) > 0) return;
        touches_.push_back({record_.id, piece.id(), normal});
        if (piece.owner == nullptr || piece.owner->body != Body::dynamic ||
            std::abs(normal.y) > steepest_floor) {
            return;
        }
        // It shoves with a force of about its own weight.
        constexpr double strength = 12; // metres a second squared
        Record& body = step_.store[piece.id()];
        const Vec3 way = -glm::normalize(with_height(horizontal(normal), 0));
        const double closing =
            glm::dot(record_.motion().velocity - piece.owners_axes * body.motion().velocity, way);
        const double impulse =
            std::min(closing * body.motion().mass, record_.motion().mass * strength * step_.duration);
        if (impulse > 0) apply_impulse(step_.store, body, impulse * way * piece.owners_axes, Vec3(0));
    }

    void finish() {
        auto& state = record_.own<ContactState>();
        state.on_ground = floor_.has_value();
        state.floor = floor_ ? floor_->piece->id() : EntityId{};
        if (floor_) touch(*floor_->piece, upward);
        for (const Piece& piece : pieces_) {
            const bool lapsing = std::ranges::count(state.touching, piece.id()) > 0 &&
                                 std::ranges::count(touches_, piece.id(), &Touch::other) == 0;
            if (lapsing && apart(piece, at_).gap < 10 * skin) touches_.push_back({record_.id, piece.id()});
        }
        if (floor_ && floor_->piece->convex.form == Form::half_space) {
            at_.y = floor_->level - (capsule_.centre.y - capsule_.half.y); // exactly
        }
        step_.move(record_, glm::length(at_) < 1e-7 ? Vec3(0) : at_,
                   Mat3(1)); // if still, it keeps any parent
        if (const Degrees turn = degrees(yaw_) + record_.motion().angular_velocity.y * step_.duration;
            std::abs(turn) > 1e-9) {
            step_.store.turn(record_, turn, true);
        }
        step_.report(record_, touches_);
    }

    Step& step_;
    Record& record_;
    std::vector<Piece>& pieces_;
    std::vector<Touch>& touches_;
    Convex capsule_;
    Metres step_height_;
    Vec3 at_{0}; ///< How far it has come.
    Radians yaw_ = 0;
    std::optional<Footing> floor_;
    bool bumped_head_ = false;
};

/// A large crowd outgrows the cache. So what each will need is fetched in stages, as its turn comes nearer.
[[gnu::always_inline]] inline void prefetch_ahead(const Store& store, std::span<const EntityId> coming) {
    constexpr std::size_t stage = 3;
    if (coming.size() <= 4 * stage) return;
    prefetch(store.in_slot(coming[4 * stage].index));
    const Record& far_off = store.in_slot(coming[3 * stage].index);
    prefetch(far_off.look());
    prefetch(far_off.motion());
    prefetch(far_off.contacts());
    prefetch(far_off.past());
    const ContactState& later = store.in_slot(coming[2 * stage].index).contacts();
    __builtin_prefetch(later.nearby.data());
    __builtin_prefetch(later.touching.data());
    const ContactState& sooner = store.in_slot(coming[stage].index).contacts();
    for (const EntityId id : sooner.nearby) __builtin_prefetch(&store.cover_of(id.index));
    for (const EntityId id : sooner.touching) {
        if (id != EntityId{}) prefetch(store.in_slot(id.index));
    }
}

} // namespace

void step_characters(Step& step) {
    std::vector<Piece> pieces;
    std::vector<Touch> touches;
    for (std::span coming(step.store.with(Role::character)); !coming.empty(); coming = coming.subspan(1)) {
        prefetch_ahead(step.store, coming);
        touches.clear();
        Walk(step, step.store[coming.front()], pieces, touches).take();
    }
}

} // namespace antipode
