#include "physics/character_shoves.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

/// It slips out of a wedge at up to this many times the speed that closes it: one of 15 degrees or more.
constexpr double slip_ratio = 4;

constexpr Metres any_depth = 1e30;

/// No point of a piece that can touch the capsule went farther than this.
Metres farthest_sweep(const SlidingCapsule& capsule, const Piece& piece) {
    if (piece.yaw == 0 && piece.lean == Vec3(0)) return glm::length(piece.drift);
    const Sweep sweep(piece);
    const Vec3 middle = capsule.at + capsule.shape.centre;
    const Metres beside = glm::length(carried_to(piece, middle)) +
                          glm::length(horizontal(sweep.turn)) * capsule.shape.half.y +
                          std::abs(sweep.turn.y) * capsule.radius();
    return std::min(beside,
                    glm::length(sweep.stride) + glm::length(sweep.turn) * glm::length(piece.convex.half));
}

class Shover {
public:
    Shover(SlidingCapsule& capsule, const ContactState& state, const Shoving& shoving, Shoved& out)
        : capsule_(capsule), state_(state), shoving_(shoving), out_(out), start_(capsule.at),
          crusher_(state.crusher) {}

    void run() {
        Metres farthest = glm::length(shoving_.carried);
        for (const Piece& piece : capsule_.pieces) {
            if (shoving_.is_swept) farthest = std::max(farthest, farthest_sweep(capsule_, piece));
        }
        const double strides = capsule_.strides_in(farthest);
        std::vector<std::tuple<Convex*, Convex, Sweep>> swept; // with how each ends
        for (Piece& piece : capsule_.pieces) {
            if (shoving_.is_swept && strides > 1 && farthest_sweep(capsule_, piece) > 0) {
                swept.emplace_back(&piece.convex, piece.convex, Sweep(piece));
            }
        }
        for (int taken = 1; taken <= strides; ++taken) {
            for (const auto& [convex, now, sweep] : swept) *convex = sweep.at(now, taken / strides);
            if (shoving_.carried != Vec3(0)) slide(shoving_.carried / strides, Firmness::fixed);
            if (farthest > 0) capsule_.measure_overlaps();
            for (const Firmness firmness : {Firmness::dynamic, Firmness::driven, Firmness::fixed}) {
                leave_all(firmness);
            }
        }
    }

private:
    /// False if that would take it out of the room that it has.
    bool slide(const Vec3& stride, Firmness softest) {
        const Vec3 from = capsule_.at;
        capsule_.slide(stride, {.softest = softest});
        for (const Brush& brush : capsule_.brushes) note(brush);
        if (glm::distance(capsule_.at, start_) <= shoving_.room) return true;
        capsule_.at = from;
        return false;
    }

    void note(const Brush& brush) {
        if (std::ranges::count(out_.brushes, brush.piece, &Brush::piece) == 0) out_.brushes.push_back(brush);
    }

    /// The deepest comes first, so that a flush edge turns nothing aside.
    void leave_all(Firmness firmness) {
        std::vector<std::pair<Metres, std::size_t>> order;
        for (std::size_t i = 0; i < capsule_.pieces.size(); ++i) {
            if (capsule_.overlaps[i] > 0 && capsule_.firmness_of(capsule_.pieces[i]) == firmness) {
                order.emplace_back(-capsule_.overlaps[i], i);
            }
        }
        std::ranges::sort(order);
        for (const auto& [gap, i] : order) {
            const Piece& piece = capsule_.pieces[i];
            if (capsule_.overlaps[i] == 0) continue;
            // Once a crusher is past its middle, the way out would be a jump through it.
            const bool is_crushed = crusher_ != EntityId{} &&
                                    (firmness != Firmness::fixed || capsule_.whole_id(piece) == crusher_);
            if (is_crushed && capsule_.overlaps[i] >= capsule_.radius()) continue;
            capsule_.overlaps[i] = any_depth;
            // So too for the other faces of a mesh that it is in.
            for (std::size_t j = 0; j < capsule_.pieces.size(); ++j) {
                if (capsule_.pieces[j].owner == piece.owner && capsule_.overlaps[j] > capsule_.radius() / 2) {
                    capsule_.overlaps[j] = any_depth;
                }
            }
            if (is_trapped_by(piece)) blame(piece);
            capsule_.measure_overlaps();
        }
    }

    /// One that was put inside a still solid climbs out of a low one, and leaves a ceiling sideways.
    Separation exit_from(const Piece& piece) const {
        Separation contact = capsule_.apart(piece);
        if (capsule_.firmness_of(piece) != Firmness::fixed || capsule_.whole_id(piece) == crusher_) {
            return contact;
        }
        const Metres neck = capsule_.feet() + 2 * capsule_.shape.half.y - capsule_.radius();
        if (-contact.gap >= capsule_.radius() && piece.convex.support(straight_up).y < neck) {
            contact.normal = straight_up;
        } else if (contact.normal.y < -0.97 && contact.gap < -capsule_.skin && state_.on_ground) {
            const Vec3 level = with_height(horizontal(contact.normal), 0);
            contact.normal = glm::length(level) > 1e-6 ? glm::normalize(level) : capsule_.away_from(piece);
            contact.gap *= slip_ratio;
        }
        return contact;
    }

    /// Leaves a solid, sliding along what is at least as firm. True if that is in the way.
    bool is_trapped_by(const Piece& piece) {
        constexpr int most_strides = 64;
        Vec3 slip(0);
        for (int taken = 0; taken < most_strides; ++taken) {
            const Separation contact = exit_from(piece);
            if (contact.gap > -1e-8) break;
            const Vec3 way = slip != Vec3(0) ? slip : capsule_.way_out(piece, contact, {});
            const double rate = glm::dot(way, contact.normal);
            if (rate <= 0) return true;
            note({&piece, contact, !capsule_.is_gentle(contact.normal)});
            const Metres length = std::min({-contact.gap / rate, capsule_.longest_stride, shoving_.room / 2});
            const Vec3 from = capsule_.at;
            if (!slide(length * way, capsule_.firmness_of(piece))) break;
            const Vec3 gone = capsule_.at - from;
            const Metres gain = glm::dot(gone, contact.normal);
            if (gain < 1e-9 || slip_ratio * gain < glm::length(gone)) {
                capsule_.at = from;
                return true;
            }
            slip = gain < 0.9 * length * rate ? glm::normalize(gone) : Vec3(0);
        }
        return false;
    }

    void blame(const Piece& piece) {
        const Separation contact = capsule_.apart(piece);
        const bool crushes = capsule_.firmness_of(piece) == Firmness::driven
                                 ? -contact.gap > std::max(0.05 * capsule_.radius(), capsule_.skin)
                                 : -contact.gap > capsule_.radius() / 2 &&
                                       glm::dot(carried_to(piece, contact.point), contact.normal) > 0;
        if (!crushes || crusher_ != EntityId{}) return;
        crusher_ = capsule_.whole_id(piece);
        out_.crush = Brush{&piece, contact, true};
    }

    SlidingCapsule& capsule_;
    const ContactState& state_;
    const Shoving& shoving_;
    Shoved& out_;
    Vec3 start_;
    EntityId crusher_;
};

} // namespace

Sweep::Sweep(const Piece& piece) : stride(piece.drift) {
    if (piece.yaw == 0 && piece.lean == Vec3(0)) return;
    const Mat3 yaw = rotation_by(piece.yaw * straight_up);
    stride = piece.convex.centre - (piece.convex.centre - piece.drift) * yaw;
    turn = turn_of(rotation_by(piece.lean) * yaw);
}

Convex Sweep::at(const Convex& now, double share) const {
    Convex then = now.moved((share - 1) * stride);
    then.axes = rotation_by((share - 1) * turn) * now.axes;
    return then;
}

Vec3 carried_to(const Piece& piece, const Vec3& point) {
    const Sweep sweep(piece);
    if (sweep.turn == Vec3(0)) return sweep.stride;
    const Vec3 arm = point - piece.convex.centre;
    return sweep.stride + arm - arm * rotation_by(sweep.turn);
}

std::optional<Ride> ride_on(const SlidingCapsule& capsule, EntityId floor) {
    const auto first = std::ranges::find(capsule.pieces, floor, &Piece::id);
    if (first == capsule.pieces.end()) return std::nullopt;
    if (first->lean == Vec3(0)) return Ride{first->drift, first->yaw};

    // It goes with the point that it stood on.
    Ride ride;
    Metres nearest = any_depth;
    for (const Piece& piece : capsule.pieces) {
        if (piece.id() != floor) continue;
        const Sweep sweep(piece);
        const Convex before = sweep.at(piece.convex, 0);
        const Separation contact = separation(capsule.shape, before);
        if (contact.gap >= nearest) continue;
        nearest = contact.gap;
        const Vec3 arm = contact.point - before.centre;
        // The heading of a body that tumbles says little of how its top turns.
        ride = {sweep.stride + rotation_by(sweep.turn) * arm - arm,
                std::abs(piece.convex.axes[1].y) < 0.7 ? sweep.turn.y : piece.yaw};
    }
    return ride;
}

Metres room_for_shoves(const SlidingCapsule& capsule) {
    Metres most = 0;
    for (std::size_t i = 0; i < capsule.pieces.size(); ++i) {
        const Piece& piece = capsule.pieces[i];
        if (piece.owner == nullptr || capsule.firmness_of(piece) == Firmness::character) continue;
        most = std::max(most, farthest_sweep(capsule, piece) + capsule.overlaps[i]);
    }
    return slip_ratio * most;
}

void take_shoves(SlidingCapsule& capsule, const ContactState& state, const Shoving& shoving, Shoved& out) {
    Shover(capsule, state, shoving, out).run();
}

bool make_way_for_characters(SlidingCapsule& capsule, Metres most) {
    Vec3 push(0);
    int pushers = 0;
    for (std::size_t i = 0; i < capsule.pieces.size(); ++i) {
        const Piece& piece = capsule.pieces[i];
        if (capsule.overlaps[i] == 0 || capsule.firmness_of(piece) != Firmness::character) continue;
        const Separation contact = capsule.apart(piece);
        if (contact.gap >= 0 || contact.normal.y < -0.5) {
            continue; // one that is on its head slides off by itself
        }
        push += capsule.away_from(piece) *
                (-contact.gap / std::max(glm::length(horizontal(contact.normal)), 1e-3));
        ++pushers;
    }
    const Metres length = glm::length(push);
    if (length == 0) return false;
    capsule.slide(push * std::min(1.0 / pushers, most / length),
                  {.is_level = true, .softest = Firmness::dynamic});
    return true;
}

void foresee_riders(SlidingCapsule& capsule, Seconds duration) {
    for (Piece& rider : capsule.pieces) {
        if (capsule.firmness_of(rider) != Firmness::character || rider.owner->moved) continue;
        const ContactState& state = rider.owner->contacts();
        rider.convex.centre += rider.owners_axes * state.carry * duration;
        const auto floor = std::ranges::find(capsule.pieces, state.floor, &Piece::id);
        if (state.on_ground && floor != capsule.pieces.end()) {
            rider.convex.centre += carried_to(*floor, rider.convex.support(-straight_up));
        }
    }
}

} // namespace antipode
