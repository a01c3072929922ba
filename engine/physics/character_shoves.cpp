#include "physics/character_shoves.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

/// It slips out of a wedge at up to this many times the speed that closes it: one of 15 degrees or more.
constexpr double slip_ratio = 4;

constexpr Metres any_depth = 1e30;

class Shover {
public:
    Shover(SlidingCapsule& capsule, const ContactState& state, const Shoving& shoving, Shoved& out)
        : capsule_(capsule), state_(state), shoving_(shoving), out_(out), start_(capsule.at),
          crusher_(state.crusher) {}

    void run() {
        Metres farthest = glm::length(shoving_.carried);
        for (const Piece& piece : capsule_.pieces)
            farthest = std::max(farthest, glm::length(sweep_of(piece)));
        const double strides = capsule_.strides_in(farthest);
        sweep(-1);
        for (int taken = 0; taken < strides; ++taken) {
            sweep(1 / strides);
            if (shoving_.carried != Vec3(0)) slide(shoving_.carried / strides, Firmness::fixed);
            if (farthest > 0) capsule_.measure_overlaps();
            for (const Firmness firmness : {Firmness::dynamic, Firmness::driven, Firmness::fixed}) {
                leave_all(firmness);
            }
        }
    }

private:
    Vec3 sweep_of(const Piece& piece) const { return shoving_.is_swept ? piece.drift : Vec3(0); }

    void sweep(double share) {
        for (Piece& piece : capsule_.pieces) piece.convex.centre += share * sweep_of(piece);
    }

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

    void leave_all(Firmness firmness) {
        for (std::size_t i = 0; i < capsule_.pieces.size(); ++i) {
            const Piece& piece = capsule_.pieces[i];
            if (capsule_.overlaps[i] == 0 || firmness_of(piece) != firmness) continue;
            // Once a crusher is past its middle, the way out would be a jump through it.
            const bool is_crushed =
                crusher_ != EntityId{} && (firmness != Firmness::fixed || piece.id() == crusher_);
            if (is_crushed && capsule_.overlaps[i] >= capsule_.radius()) continue;
            capsule_.overlaps[i] = any_depth;
            for (std::size_t j = 0; j < capsule_.pieces.size();
                 ++j) { // the other faces of a mesh that it is in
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
        if (firmness_of(piece) != Firmness::fixed || piece.id() == crusher_) return contact;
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
            if (!slide(length * way, firmness_of(piece))) break;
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
        const bool crushes =
            firmness_of(piece) == Firmness::driven
                ? -contact.gap > std::max(0.05 * capsule_.radius(), capsule_.skin)
                : -contact.gap > capsule_.radius() / 2 && glm::dot(piece.drift, contact.normal) > 0;
        if (!crushes || crusher_ != EntityId{}) return;
        crusher_ = piece.id();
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

Metres room_for_shoves(const SlidingCapsule& capsule) {
    Metres most = 0;
    for (std::size_t i = 0; i < capsule.pieces.size(); ++i) {
        const Piece& piece = capsule.pieces[i];
        if (piece.owner == nullptr || firmness_of(piece) == Firmness::character) continue;
        most = std::max(most, glm::length(piece.drift) + capsule.overlaps[i]);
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
        if (capsule.overlaps[i] == 0 || firmness_of(piece) != Firmness::character) continue;
        const Separation contact = capsule.apart(piece);
        if (contact.gap >= 0 || contact.normal.y < -0.5)
            continue; // one that is on its head slides off by itself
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
        if (firmness_of(rider) != Firmness::character || rider.owner->moved) continue;
        const ContactState& state = rider.owner->contacts();
        rider.convex.centre += rider.owners_axes * state.carry * duration;
        const auto floor = std::ranges::find(capsule.pieces, state.floor, &Piece::id);
        if (state.on_ground && floor != capsule.pieces.end()) rider.convex.centre += floor->drift;
    }
}

} // namespace antipode
