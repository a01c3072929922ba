#include "physics/casts.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace antipode {
namespace {

Metres bound_of(const Convex& probe) {
    return probe.form == Form::ball ? probe.half.x : glm::length(probe.half);
}

/// Images of entities, by their slots, as they are seen from the start of a leg.
using SeenImages = std::multimap<std::uint32_t, Place>;

/// One stretch of a cast, short enough for the spatial index.
class Leg {
public:
    Leg(const Store& store, const Place& start, const Convex& probe, const Vec3& step, const CastRules& rules)
        : store_(store), geometry_(store.surface().geometry()), start_(start), probe_(probe), step_(step),
          rules_(rules), run_(glm::length(horizontal(step))),
          reach_(bound_of(probe) + glm::length(horizontal(probe.centre))) {}

    /// `earlier` is the share of the step still to come, at each end of the leg.
    std::optional<CastHit> first_hit(Range earlier) {
        try_bounds();
        for_each_image([&](const Record& record, const Place& seen) { try_image(record, seen, earlier); });
        return hit_;
    }

    /// Nearest first. `entered` holds the images that earlier legs met and that reach this one, so that none
    /// is met twice. It is made ready for the next leg.
    std::vector<CastHit> all_hits(Range earlier, SeenImages& entered) {
        try_bounds();
        const std::optional<CastHit> end = hit_;
        const Place next_from_start = geometry_.exp(geometry_.origin(), step_).inverse();
        std::vector<CastHit> hits;
        SeenImages reaching_next;
        for_each_image([&](const Record& record, const Place& seen) {
            if (!is_among(entered, record, seen)) {
                try_image(record, seen, earlier);
                if (!hit_ || hit_->entity != record.id) return;
                hits.push_back(*std::exchange(hit_, end));
            }
            const Place next = next_from_start * seen;
            if (geometry_.distance(geometry_.origin(), next) <= record.extent.radius + reach_ + near_enough) {
                reaching_next.emplace(record.id.index, next);
            }
        });
        entered = std::move(reaching_next);
        std::ranges::stable_sort(
            hits, {}, [](const CastHit& hit) { return std::pair(hit.fraction, hit.entity.generation); });
        if (end) hits.push_back(*end);
        return hits;
    }

private:
    static constexpr Metres near_enough = 1e-3;

    void try_bounds() {
        std::vector<Piece> bounds;
        if (rules_.walls) add_walls(store_.surface(), start_, bounds);
        for (const Piece& wall : bounds) try_piece(wall, {0, 1});
        if (rules_.ground) try_ground();
    }

    /// Those that may lie before the nearest hit so far.
    template <class Visit>
    void for_each_image(const Visit& visit) {
        const Frame course = start_.frame.turned(std::atan2(step_.x, step_.z));
        Metres length = run_ * nearest();
        store_.index().find_along(course, length, reach_, [&](std::uint32_t slot, const Isometry& copy) {
            const Record& record = store_.in_slot(slot);
            if (record.shape() && rules_.meets(record)) visit(record, start_.inverse() * copy * record.place);
            length = run_ * nearest();
        });
    }

    bool is_among(const SeenImages& images, const Record& record, const Place& seen) const {
        const auto [first, end] = images.equal_range(record.id.index);
        return std::any_of(first, end, [&](const auto& image) {
            const Place between = image.second.inverse() * seen;
            return geometry_.distance(geometry_.origin(), between) < 1e-6 * store_.surface().lap() &&
                   !between.flipped && !between.frame.is_mirrored() && std::abs(between.frame.twist()) < 1e-3;
        });
    }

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
            hit_ = {fraction, piece.id(), impact->at.point - impact->fraction * stride, impact->at.normal};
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
        const double shortest = std::min(terrain.finest() / 4 / (run_ + 1e-12), 1.0);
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
        hit_ = {bracket.min, {}, contact.point, contact.normal};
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
        const Range part = part_near(record, seen, near_enough + glm::length(back));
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

/// Cuts a cast into legs, and walks along them.
class CastCourse {
public:
    CastCourse(const Store& store, const Place& start, const Convex& probe, const Vec3& step,
               const CastRules& rules)
        : store_(store), probe_(probe), rules_(rules),
          legs_(static_cast<int>(glm::length(horizontal(step)) / store.index().longest_leg()) + 1),
          stride_(step / static_cast<double>(legs_)), from_(store.surface().wrap(start)) {}

    Leg leg() const { return {store_, from_, probe_, stride_, rules_}; }

    /// The share of the cast still to come, at each end of this leg.
    Range earlier() const { return {1 - 1.0 * leg_ / legs_, 1 - (leg_ + 1.0) / legs_}; }

    /// False if that was the last leg.
    bool advance() {
        if (++leg_ == legs_) return false;
        from_ = store_.surface().go(from_, stride_);
        return true;
    }

    /// A hit on this leg, as one of the whole cast.
    CastHit overall(CastHit hit) const {
        hit.arrival = store_.surface().go(from_, hit.fraction * stride_);
        hit.fraction = (leg_ + hit.fraction) / legs_;
        return hit;
    }

private:
    const Store& store_;
    const Convex& probe_;
    const CastRules& rules_;
    int legs_;
    int leg_ = 0;
    Vec3 stride_;
    Place from_;
};

} // namespace

std::optional<CastHit> cast(const Store& store, const Place& start, const Convex& probe, const Vec3& step,
                            const CastRules& rules) {
    if (step == Vec3(0)) return std::nullopt;
    for (CastCourse course(store, start, probe, step, rules);;) {
        if (const std::optional<CastHit> hit = course.leg().first_hit(course.earlier())) {
            return course.overall(*hit);
        }
        if (!course.advance()) return std::nullopt;
    }
}

std::vector<CastHit> cast_through(const Store& store, const Place& start, const Convex& probe,
                                  const Vec3& step, const CastRules& rules, std::size_t most) {
    if (step == Vec3(0)) return {};
    std::vector<CastHit> hits;
    SeenImages entered;
    for (CastCourse course(store, start, probe, step, rules);;) {
        for (const CastHit& hit : course.leg().all_hits(course.earlier(), entered)) {
            hits.push_back(course.overall(hit));
            if (hit.entity == EntityId{} || hits.size() >= most) return hits;
        }
        if (!course.advance()) return hits;
    }
}

bool overlaps(const Geometry& geometry, const Convex& probe, const Record& other, const Place& seen,
              Metres gap) {
    const Piece piece = piece_of(geometry, other, seen.inverse(), other.tilt());
    if (piece.convex.form != Form::mesh) {
        // The distance to a point has a formula, which settles most of what lies deep inside.
        const bool holds_its_centre = probe.form != Form::mesh && probe.form != Form::polyhedron;
        return (holds_its_centre && separation({.centre = probe.centre}, piece.convex).gap < gap) ||
               separation(probe, piece.convex).gap < gap;
    }
    std::vector<Piece> parts;
    add_parts(piece, probe.centre, bound_of(probe) + std::max(gap, 0.0), parts);
    return std::ranges::any_of(parts,
                               [&](const Piece& part) { return separation(probe, part.convex).gap < gap; });
}

} // namespace antipode
