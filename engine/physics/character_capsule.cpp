#include "physics/character_capsule.hpp"

#include "physics/character_gait.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

constexpr Metres overlap_to_ignore = 1e-7;

Vec3 level_part(const Vec3& vector) {
    return {vector.x, 0, vector.z};
}

} // namespace

Firmness SlidingCapsule::firmness_of(const Piece& piece) const {
    if (piece.owner == nullptr) return Firmness::fixed;
    if (piece.owner->body == Body::character) return Firmness::character;
    const Record& whole = piece.owner->has<Family>() ? store_->whole_of(*piece.owner) : *piece.owner;
    if (whole.body == Body::dynamic) return Firmness::dynamic;
    return whole.moved ? Firmness::driven : Firmness::fixed;
}

EntityId SlidingCapsule::whole_id(const Piece& piece) const {
    return piece.owner != nullptr && piece.owner->has<Family>() ? store_->whole_of(*piece.owner).id
                                                                : piece.id();
}

void SlidingCapsule::start(const Store& store, const Record& character) {
    start(store, character.place, capsule_in(character.shape()), character.get<Gait>());
}

void SlidingCapsule::start(const Store& store, const Place& place, const Convex& capsule, const Gait& gait) {
    static const double usual_floor_normal = least_floor_normal(blank<Gait>());
    const Frame& frame = place.frame;
    store_ = &store;
    shape = capsule;
    step_height = highest_step(gait, 2 * shape.half.y);
    skin = radius() > 0 ? std::min(0.002, 0.01 * radius()) : 0.002;
    step_down = std::max({step_height, shape.half.y / 2, skin});
    longest_stride = radius() > 0 ? 0.6 * radius() : 0.02;
    at = Vec3(0);
    least_floor_normal_ = &gait == &blank<Gait>() ? usual_floor_normal : least_floor_normal(gait);
    depth_axis_ = store.constraint().is_line() ? Vec3(frame.right().y, 0, frame.forward().y) : Vec3(0);
}

void SlidingCapsule::meet_pieces() {
    is_clear_ = pieces.empty() || pieces.back().owner == nullptr; // those with no owner come first
    overlaps.clear();
    bounds_.clear();
    for (const Piece& piece : pieces) {
        const Separation contact = apart(piece);
        const Metres depth = contact.gap < -overlap_to_ignore ? -contact.gap : 0;
        overlaps.push_back(piece.owner != nullptr ? depth : 0);
        bounds_.push_back(bound_of(contact));
        if (piece.owner != nullptr || depth == 0) continue;
        at += piece.convex.form == Form::terrain ? straight_up * (depth / contact.normal.y)
                                                 : depth * contact.normal;
    }
}

void SlidingCapsule::measure_overlaps() {
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        if (pieces[i].owner == nullptr) continue;
        const Separation contact = apart(pieces[i]);
        overlaps[i] = contact.gap < -overlap_to_ignore ? -contact.gap : 0;
        bounds_[i] = bound_of(contact);
    }
}

SlidingCapsule::Bound SlidingCapsule::bound_of(const Separation& contact) const {
    return {contact.normal, contact.gap - glm::dot(contact.normal, at)};
}

bool SlidingCapsule::is_surely_clear(std::size_t piece, const Vec3& position) const {
    const Bound& bound = bounds_[piece];
    return bound.gap + glm::dot(bound.normal, position) > -1e-9 && pieces[piece].convex.form != Form::terrain;
}

/// Where it meets a piece as it goes straight up or down. It passes an edge that is flush with a wall beside
/// it.
std::optional<Impact> SlidingCapsule::impact_on(std::size_t piece, Metres rise) const {
    const Vec3 step = rise * straight_up;
    if (rise == 0) return std::nullopt;
    if (is_surely_clear(piece, at) && is_surely_clear(piece, at + step)) return std::nullopt;
    if (const Bound& ground = bounds_[piece];
        pieces[piece].convex.form == Form::half_space && ground.normal.y * rise == -std::abs(rise)) {
        const Metres gap = ground.gap + ground.normal.y * at.y; // the usual case, in closed form
        return Impact{std::clamp(gap / std::abs(rise), 0.0, 1.0),
                      {std::min(gap, 0.0), ground.normal, {at.x, pieces[piece].convex.centre.y, at.z}}};
    }
    Convex solid = shape.moved(at);
    const std::optional<Impact> impact = first_impact(solid, step, pieces[piece].convex);
    const double squareness = impact ? impact->at.normal.y * (rise < 0 ? 1 : -1) : 0;
    if (squareness < 1e-3) return std::nullopt;
    if (squareness > 0.05) return impact;
    solid.half -= std::min(0.005 * skin, radius());
    return first_impact(solid, step, pieces[piece].convex) ? impact : std::nullopt;
}

Vec3 SlidingCapsule::allowed(const Vec3& vector) const {
    return vector - glm::dot(vector, depth_axis_) * depth_axis_;
}

Vec3 SlidingCapsule::away_from(const Piece& piece) const {
    const Vec3 away = allowed(level_part(at - piece.convex.centre));
    if (glm::length(away) > 1e-9) return glm::normalize(away);
    return depth_axis_ == Vec3(0) ? Vec3(0, 0, 1) : glm::cross(straight_up, depth_axis_);
}

Separation SlidingCapsule::apart(const Piece& piece) const {
    const Separation contact = separation(shape.moved(at), piece.convex);
    if (depth_axis_ == Vec3(0)) return contact;
    const Vec3 normal = allowed(contact.normal);
    const double share = glm::length(normal);
    if (share < 0.01) return {contact.gap, away_from(piece), contact.point};
    return {contact.gap / share, normal / share, contact.point};
}

int SlidingCapsule::strides_in(Metres length) const {
    constexpr double most = 1000;
    return is_clear_ ? 1 : static_cast<int>(std::min(length / longest_stride, most)) + 1;
}

/// Whether the solid drops away by more than a step, just short of the contact.
bool SlidingCapsule::is_high_edge(const Separation& contact) const {
    const Vec3 outward = level_part(contact.normal);
    if (glm::length(outward) < 1e-3) return false;
    const Convex probe{.centre = contact.point + 0.1 * skin * glm::normalize(outward)};
    return std::ranges::none_of(pieces, [&](const Piece& piece) {
        return first_impact(probe, -(step_height + skin) * straight_up, piece.convex).has_value();
    });
}

Vec3 SlidingCapsule::way_out(const Piece& piece, const Separation& contact, const Sliding& sliding) const {
    const bool is_scenery = firmness_of(piece) != Firmness::character;
    if (is_scenery && is_gentle(contact.normal)) {
        const bool may_be_step = sliding.from != nullptr && piece.owner != nullptr &&
                                 contact.point.y > sliding.from->level + step_height + skin;
        if (!may_be_step || !is_high_edge(contact)) return straight_up;
    }
    const Vec3 level = level_part(contact.normal);
    const double steepness = glm::length(level);
    const bool is_sheer = steepness > (is_scenery && contact.normal.y > 0 ? 1e-3 : 0.2);
    return sliding.is_level && is_sheer ? level / steepness : contact.normal;
}

/// False if there is no room between them. The deepest comes first, so that a flush edge turns nothing aside.
bool SlidingCapsule::leave_solids(const Sliding& sliding) {
    constexpr int most_pushes = 12;
    Vec3 last_way(0);
    for (int pushes = 0; pushes < most_pushes; ++pushes) {
        const Piece* piece = nullptr;
        Separation contact;
        Metres depth = 1e-9;
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            if (is_surely_clear(i, at) || firmness_of(pieces[i]) < sliding.softest) continue;
            const Separation next = apart(pieces[i]);
            bounds_[i] = bound_of(next);
            if (-next.gap - overlaps[i] <= depth) continue;
            piece = &pieces[i];
            contact = next;
            depth = -next.gap - overlaps[i];
        }
        if (piece == nullptr) return true;
        const Vec3 way = way_out(*piece, contact, sliding);
        if (std::ranges::count(brushes, piece, &Brush::piece) == 0) {
            brushes.push_back(
                {piece, contact, way != straight_up || firmness_of(*piece) == Firmness::character});
        }
        // Pushed back toward the last solid, it goes along that instead, straight to the corner between them.
        const Vec3 along = way - std::min(glm::dot(way, last_way), 0.0) * last_way;
        const Vec3 push = glm::dot(along, contact.normal) > 0.003 ? along : way;
        at += push * (depth / glm::dot(push, contact.normal));
        last_way = way;
        if (depth < 0.002 * skin) return true;
    }
    return false;
}

void SlidingCapsule::slide(const Vec3& stride, const Sliding& sliding) {
    const Vec3 from = at;
    const Metres farthest = is_clear_ ? 100 * glm::length(stride) + skin : 2.5 * longest_stride;
    brushes.clear();
    for (const double share : {1.0, 0.5, 0.25}) {
        at = from + share * stride;
        if (leave_solids(sliding) && glm::distance(at, from) <= farthest &&
            glm::dot(at - from, stride) >= -0.005 * skin * glm::length(stride)) {
            return;
        }
    }
    at = from;
}

void SlidingCapsule::lift(Metres height) {
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        if (const std::optional<Impact> impact = impact_on(i, height)) height *= impact->fraction;
    }
    at.y += height;
}

/// Whether there is a gentle slope just beyond the contact.
bool SlidingCapsule::is_edge_of_floor(const Separation& contact) const {
    const Convex over_it{.centre =
                             contact.point + skin * (25.0 * straight_up - 1.5 * level_part(contact.normal))};
    Separation nearest{.gap = 50 * skin};
    for (const Piece& piece : pieces) {
        if (firmness_of(piece) == Firmness::character) continue;
        const Separation next = separation(over_it, piece.convex);
        if (next.gap < nearest.gap) nearest = next;
    }
    return nearest.gap > 0 && is_gentle(nearest.normal);
}

/// For one that touches a steep face. It has a footing if there is a floor just under it, or if it is
/// cradled: it could slide down no more steeply than a floor slopes.
std::optional<Footing> SlidingCapsule::footing_against(const Footing& face) {
    const Vec3 from = at;
    slide(-skin * straight_up, {.softest = Firmness::dynamic});
    if (const auto floor = std::ranges::find(brushes, false, &Brush::blocks); floor != brushes.end()) {
        return Footing{floor->piece, floor->contact.point, floor->contact.point.y};
    }
    const Metres descent = from.y - at.y;
    at = from;
    // On a slope, the share of a fall that is left is the square of its sine.
    if (descent >= 0.8 * skin * (1 - least_floor_normal_ * least_floor_normal_)) return std::nullopt;
    return Footing{face.piece, face.point, feet()};
}

std::optional<Footing> SlidingCapsule::stand(Metres depth) {
    std::optional<Impact> first;
    std::size_t found = 0;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        if (firmness_of(pieces[i]) == Firmness::character) continue;
        const std::optional<Impact> impact = impact_on(i, -depth);
        if (!impact) continue;
        // Wedged against a steep face, it stands on whatever else is as near.
        const Metres farther = first ? (impact->fraction - first->fraction) * depth : -skin;
        if (farther < -0.02 * skin || (farther < 0.02 * skin && impact->at.normal.y > first->at.normal.y)) {
            first = impact;
            found = i;
        }
    }
    if (!first) return std::nullopt;
    const Separation& contact = first->at;
    const Footing footing{&pieces[found], contact.point, contact.point.y};
    const Metres height = at.y;
    at.y -= first->fraction * depth;
    if (is_gentle(contact.normal)) {
        at.y -= (contact.gap + (first->fraction == 0 ? overlaps[found] : 0)) / contact.normal.y;
        return footing;
    }
    if (footing.piece->owner != nullptr && is_edge_of_floor(contact)) return footing;
    const std::optional<Footing> held = footing_against(footing);
    if (!held) at.y = height;
    return held;
}

} // namespace antipode
