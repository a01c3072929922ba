#include "physics/casts.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

Metres bound_of(const Convex& probe) {
    return probe.form == Form::ball ? probe.half.x : glm::length(probe.half);
}

/// One stretch of a cast, short enough for the spatial index.
class Leg {
public:
    Leg(const Store& store, const Place& start, const Convex& probe, const Vec3& step, const CastRules& rules)
        : store_(store), geometry_(store.surface().geometry()), start_(start), probe_(probe), step_(step),
          rules_(rules), run_(glm::length(horizontal(step))),
          reach_(bound_of(probe) + glm::length(horizontal(probe.centre))) {}

    /// `earlier` is the share of the step still to come, at each end of the leg.
    std::optional<CastHit> first_hit(Range earlier) {
        std::vector<Piece> bounds;
        if (rules_.walls) add_walls(store_.surface(), start_, bounds);
        for (const Piece& wall : bounds) try_piece(wall, {0, 1});
        if (rules_.ground) try_ground();

        const Frame course = start_.frame.turned(std::atan2(step_.x, step_.z));
        Metres length = run_ * nearest();
        store_.index().find_along(course, length, reach_, [&](std::uint32_t slot, const Isometry& copy) {
            const Record& record = store_.in_slot(slot);
            if (record.shape() && rules_.meets(record)) {
                try_image(record, start_.inverse() * copy * record.place, earlier);
            }
            length = run_ * nearest();
        });
        return hit_;
    }

private:
    double nearest() const { return hit_ ? hit_->fraction : 1; }

    /// The piece is in the probe's axes at `part.min` of the way, and `drift` is its own motion until
    /// `part.max`.
    void try_piece(const Piece& piece, Range part, const Vec3& drift = Vec3(0)) {
        const Vec3 stride = (part.max - part.min) * step_ - drift;
        const std::optional<Impact> impact = first_impact(probe_, stride, piece.convex);
        if (!impact) return;
        const double fraction = std::lerp(part.min, part.max, impact->fraction);
        if (hit_ && fraction >= hit_->fraction) return;
        const bool starts_inside = impact->fraction == 0 && piece.owner != nullptr &&
                                   separation({.centre = probe_.centre}, piece.convex).gap < -1e-4;
        if (!starts_inside) {
            hit_ = {fraction, piece.id(), impact->at.point - impact->fraction * stride, impact->at.normal,
                    piece.owners_axes};
        }
    }

    /// Each stride is one in which the ground cannot have come to meet the probe, or else part of a cell.
    void try_terrain(const Terrain& terrain) {
        const Piece ground = ground_piece(store_.terrain(), start_, probe_, rules_.water ? 0 : sinks);
        const auto apart = [&](double fraction) {
            const Place there = store_.surface().geometry().exp(start_, fraction * step_);
            Convex moved = ground.convex;
            moved.lie.asker = &there;
            return separation(probe_, moved);
        };
        const double closing = terrain.steepest() * run_ + std::abs(step_.y) + 1e-12;
        const double shortest = std::min(terrain.cell() / 4 / (run_ + 1e-12), 1.0);
        Range bracket{0, 0};
        for (Separation gap = apart(0); gap.gap > 0 || glm::dot(gap.normal, step_) >= 0;
             gap = apart(bracket.max)) {
            if (bracket.max >= nearest()) return;
            bracket = {bracket.max, std::min(bracket.max + std::max(gap.gap / closing, shortest), nearest())};
        }
        while ((bracket.max - bracket.min) * glm::length(step_) > 1e-7 && bracket.max - bracket.min > 1e-15) {
            const double middle = (bracket.min + bracket.max) / 2;
            (apart(middle).gap > 0 ? bracket.min : bracket.max) = middle;
        }
        const Separation contact = apart(bracket.min);
        hit_ = {bracket.min, {}, contact.point, contact.normal, Mat3(1)};
    }

    void try_ground() {
        const std::optional<CastHit> before = hit_;
        if (store_.terrain()) {
            try_terrain(*store_.terrain());
        } else {
            try_piece(ground_piece({}, start_, probe_, sinks), {0, 1});
        }
        const bool is_new = hit_ && (!before || hit_->fraction < before->fraction);
        if (is_new && !store_.surface().has_ground_at(geometry_.exp(start_, hit_->fraction * step_))) {
            hit_ = before;
        }
    }

    /// The part of the leg in which the probe is near enough to touch.
    Range part_near(const Record& record, const Place& seen, Metres slack) const {
        Range part{0, nearest()};
        const auto narrow = [&](double middle, double rate, double half_width) {
            if (std::abs(rate) < 1e-12) {
                if (std::abs(middle) > half_width) part.max = -1;
                return;
            }
            part.min = std::max(part.min, middle / rate - half_width / std::abs(rate));
            part.max = std::min(part.max, middle / rate + half_width / std::abs(rate));
        };
        narrow(seen.height + seen.up() * record.middle - probe_.centre.y, step_.y,
               record.extent.half_height + bound_of(probe_) + slack);
        const Metres radius = record.extent.radius + reach_ + slack;
        if (run_ > 1e-12 && (geometry_.curvature == Curvature::flat || radius < geometry_.scale)) {
            const Vec3& at = seen.frame.position();
            const double ahead = glm::dot(Vec2(at), horizontal(step_)) / run_;
            const double level =
                geometry_.curvature == Curvature::hyperbolic ? std::sqrt(at.z * at.z - ahead * ahead) : 1;
            narrow(arc_k(geometry_.curvature, ahead / level, at.z) * geometry_.scale, run_, radius);
        }
        return part;
    }

    void try_image(const Record& record, const Place& seen, Range earlier) {
        const bool follows = rules_.during_step && record.moved;
        const Vec3 back = follows ? geometry_.log(record.place, record.past().place) : Vec3(0);
        const Range part = part_near(record, seen, 1e-3 + glm::length(back));
        if (part.min > part.max) return;

        // The path bends in the shape's chart, so it is taken as short chords.
        constexpr double longest_chord = 0.02; // radii
        const double radii =
            geometry_.curvature == Curvature::flat ? 0 : (part.max - part.min) * run_ / geometry_.scale;
        const int chords = static_cast<int>(radii / longest_chord) + 1;
        for (int chord = 0; chord < chords; ++chord) {
            const Range span{std::lerp(part.min, part.max, 1.0 * chord / chords),
                             std::lerp(part.min, part.max, (chord + 1.0) / chords)};
            if (span.min > nearest()) return;
            Piece piece =
                piece_of(geometry_, record, geometry_.exp(seen.inverse(), span.min * step_), record.tilt());
            const Vec3 from = piece.owners_axes * back * std::lerp(earlier.min, earlier.max, span.min);
            const Vec3 drift =
                piece.owners_axes * back * std::lerp(earlier.min, earlier.max, span.max) - from;
            const Vec3 half_stride = ((span.max - span.min) * step_ - drift) / 2.0;
            piece.convex.centre += from;
            parts_.clear();
            add_parts(piece, probe_.centre + half_stride, bound_of(probe_) + glm::length(half_stride),
                      parts_);
            for (const Piece& each : parts_) try_piece(each, span, drift);
        }
    }

    const Store& store_;
    const Geometry& geometry_;
    const Place& start_;
    const Convex& probe_;
    const Vec3& step_;
    const CastRules& rules_;
    Metres run_;
    Metres reach_;
    std::vector<Piece> parts_;
    std::optional<CastHit> hit_;
};

} // namespace

std::optional<CastHit> cast(const Store& store, const Place& start, const Convex& probe, const Vec3& step,
                            const CastRules& rules) {
    if (step == Vec3(0)) return std::nullopt;
    const Surface& surface = store.surface();
    const int legs = static_cast<int>(glm::length(horizontal(step)) / store.index().longest_leg()) + 1;
    const Vec3 stride = step / static_cast<double>(legs);
    Place from = surface.wrap(start);
    for (int leg = 0; leg < legs; ++leg) {
        if (std::optional<CastHit> hit = Leg(store, from, probe, stride, rules)
                                             .first_hit({1 - 1.0 * leg / legs, 1 - (leg + 1.0) / legs})) {
            hit->arrival = surface.go(from, hit->fraction * stride);
            hit->fraction = (leg + hit->fraction) / legs;
            return hit;
        }
        from = surface.go(from, stride);
    }
    return std::nullopt;
}

bool overlaps(const Geometry& geometry, const Convex& probe, const Record& other, const Place& seen) {
    std::vector<Piece> parts;
    add_parts(piece_of(geometry, other, seen.inverse(), other.tilt()), probe.centre, bound_of(probe), parts);
    return std::ranges::any_of(parts,
                               [&](const Piece& part) { return separation(probe, part.convex).gap < -1e-9; });
}

} // namespace antipode
