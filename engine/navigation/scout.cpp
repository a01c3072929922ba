// What a scout sees round it, and where it can stand. Its walks are in scout_walk.cpp.
#include "navigation/scout.hpp"

#include "assets/prepared_mesh.hpp"
#include "surfaces/domain.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {
namespace {

/// An upright capsule whose straight part spans `heights`.
Convex post(Metres radius, Range heights) {
    return {Form::capsule,
            {radius, (heights.max - heights.min) / 2 + radius, radius},
            {0, (heights.min + heights.max) / 2, 0}};
}

/// Calls `visit` with each triangle of a mesh that may lie in an upright box, until it returns false.
template <class Visit>
bool for_triangles_in(Piece piece, const Vec3& centre, const Vec3& half, const Visit& visit) {
    Convex& mesh = piece.convex;
    const Mat3 spread(glm::abs(mesh.axes[0]), glm::abs(mesh.axes[1]), glm::abs(mesh.axes[2]));
    const Box box{(centre - mesh.centre) * mesh.axes / mesh.scale, half * spread / mesh.scale};
    return mesh.mesh->triangles.find_while(box, [&](std::uint32_t triangle) {
        mesh.triangle = triangle;
        return visit(piece);
    });
}

bool is_made_of_triangles(const Piece& piece) {
    return piece.convex.form == Form::mesh && piece.owner->body != Body::dynamic;
}

} // namespace

Scout::Scout(const Land& land, const Climber& walker, double girth, Work& work)
    : land_(land), walker_(walker), work_(work), steepest_(walker.steepest_gradient()) {
    // A point would take endless strides.
    const Metres radius = girth * std::max(walker.radius, 0.03 * walker.height);
    const Metres half_height = std::max(walker.height / 2, radius);
    body_ = {Form::capsule, {radius, half_height, radius}, {0, half_height, 0}};
}

/// Calls `visit` with each solid or area that may be near, and whether it is solid, until it returns false.
template <class Visit>
void Scout::for_pieces_near(const Place& place, Metres reach, Range heights, const Visit& visit) {
    const Geometry& geometry = land_.surface().geometry();
    const auto [low, high] =
        std::minmax({place.height + place.up() * heights.min, place.height + place.up() * heights.max});
    const Column column{place.frame.position(), reach, {low, high}};
    const Place from_here = place.inverse();
    bool goes_on = true;
    const auto look_at = [&](std::uint32_t slot, const Isometry& copy) {
        const Record& record = land_.store.in_slot(slot);
        const bool is_solid = walker_.heeds(land_.store, record);
        if ((is_solid || record.get<Guide>().is_area()) &&
            may_lie_within(geometry.curvature, column.centre,
                           copy.frame.matrix() * record.place.frame.position(),
                           (reach + record.extent.radius) / geometry.scale)) {
            Piece piece =
                piece_of(geometry, record, (from_here * copy * record.place).inverse(), record.tilt());
            if (record.body == Body::character) {
                const Convex capsule = capsule_in(record.shape());
                piece.convex = {capsule.form, capsule.half, piece.convex.centre, piece.owners_axes};
            }
            goes_on = visit(piece, is_solid);
        }
        return goes_on;
    };
    work_ += 2;
    land_.scenery.index().find_while(column, SpatialIndex::Kind::other, look_at);
    if (!walker_.is_wary || !goes_on) return;
    land_.store.index().find_while(
        column, SpatialIndex::Kind::other, [&](std::uint32_t slot, const Isometry& copy) {
            return land_.store.in_slot(slot).body != Body::character || look_at(slot, copy);
        });
}

/// Starts the capsule at a place, among all that it could touch within `reach` of there with its feet between
/// two heights. False if that is only the ground. If it `only_asks`, it stops at the first thing.
bool Scout::gather(const Place& place, Metres reach, Range heights, bool only_asks) {
    chart_ = place;
    areas_.clear();
    std::vector<Piece>& pieces = capsule_.pieces;
    pieces.clear();
    reach += 1.1 * radius();
    heights.max += 2 * body_.half.y;
    const Convex axis = post(0, heights);
    add_walls(land_.surface(), chart_, pieces);
    std::erase_if(pieces, [&](const Piece& wall) { return separation(axis, wall.convex).gap > reach; });
    const std::size_t walls = pieces.size();
    const auto add = [&](const Piece& piece) {
        pieces.push_back(piece);
        return !only_asks;
    };
    for_pieces_near(place, reach, heights, [&](const Piece& piece, bool is_solid) {
        const auto& guide = piece.owner->get<Guide>();
        if (guide.is_area() && separation(axis, piece.convex).gap < reach) {
            areas_.push_back(
                {piece.convex, guide.off_limits ? INFINITY : *guide.walk_cost, piece.id().generation});
            if (only_asks) return false;
        }
        if (!is_solid) return true;
        if (is_made_of_triangles(piece)) {
            return for_triangles_in(piece, axis.centre, Vec3(reach, axis.half.y, reach), add);
        }
        return separation(axis, piece.convex).gap > reach || add(piece);
    });
    for (const Place& snag : walker_.snags) {
        const Convex ball{.half = Vec3(0.6 * radius()), .centre = land_.surface().displacement(place, snag)};
        if (separation(axis, ball).gap < reach) areas_.push_back({ball, 100, UINT64_MAX});
    }
    const bool has_found = !pieces.empty() || !areas_.empty();
    if (only_asks) return has_found;

    // The index's order depends on its past, which a save does not keep.
    std::sort(pieces.begin() + static_cast<std::ptrdiff_t>(walls), pieces.end(),
              [](const Piece& a, const Piece& b) {
                  return std::pair(a.id().generation, a.convex.triangle) <
                         std::pair(b.id().generation, b.convex.triangle);
              });
    if (land_.has_ground) {
        pieces.insert(pieces.begin(),
                      ground_piece(land_.store.terrain(), chart_, body_, swimming_draught(body_)));
    }
    work_ += static_cast<Work>(pieces.size());
    capsule_.start(land_.store, chart_, body_, walker_.gait);
    capsule_.step_height = walker_.step_height();
    capsule_.meet_pieces();
    return has_found;
}

bool Scout::has_room(const Stand& stand, Metres reach) {
    constexpr int most_tested = 64;
    const Convex probe = post(0, {radius(), 2 * body_.half.y - radius()});
    const Metres within = reach + radius();
    int triangles = 0;
    const auto is_plain = [&](const Piece& piece) {
        const Separation apart = separation(probe, piece.convex);
        return apart.gap > within || std::abs(apart.normal.y) > 0.98; // a floor or a ceiling
    };
    const auto is_plain_triangle = [&](const Piece& piece) {
        const auto [a, b, c] = piece.convex.mesh->triangle(piece.convex.triangle, 1);
        const Vec3 normal = piece.convex.axes * glm::cross(b - a, c - a);
        return ++triangles < most_tested &&
               (std::abs(normal.y) > 0.9 * glm::length(normal) || is_plain(piece));
    };
    bool is_roomy = true;
    const Metres rise = stand.is_on_ground && !land_.store.terrain() ? 0 : reach / 2;
    for_pieces_near(stand.place, within, {-rise, 2 * body_.half.y + rise}, [&](Piece piece, bool is_solid) {
        if (is_solid) {
            is_roomy = is_made_of_triangles(piece)
                           ? for_triangles_in(piece, probe.centre, Vec3(within, body_.half.y + rise, within),
                                              is_plain_triangle)
                           : is_plain(piece);
        }
        if (is_roomy && piece.owner->get<Guide>().is_area()) {
            // Drawn out upward, it tells how far its edge is from inside too.
            if (piece.convex.form == Form::box || piece.convex.form == Form::cylinder) {
                piece.convex.half.y += 4 * within;
            }
            is_roomy = std::abs(separation(probe, piece.convex).gap) > within;
        }
        return is_roomy;
    });
    return is_roomy;
}

/// Whether the ground there is dry and gentle.
bool Scout::is_passable(const Frame& frame) const {
    const std::optional<Terrain>& terrain = land_.store.terrain();
    return !terrain ||
           (terrain->height(frame.position()) >= terrain->water() &&
            (terrain->steepest() < steepest_ / 2 ||
             glm::length(terrain->slope(frame, std::min(terrain->cell() / 4, 0.5))) <= steepest_));
}

/// Even one who is stranded cannot go that way.
bool Scout::is_uphill_cliff(const Frame& frame, const Vec2& way) const {
    const Terrain& terrain = *land_.store.terrain();
    const Vec2 slope = terrain.slope(frame, std::min(terrain.cell() / 4, 0.5));
    return terrain.height(frame.position()) > terrain.water() - swimming_draught(body_) &&
           glm::length(slope) > steepest_ && glm::dot(slope, way) > -0.3 * glm::length(slope);
}

/// Of a metre, where the capsule is.
double Scout::cost_here() const {
    const Convex axis = post(0, {-0.05 * walker_.height, walker_.height}).moved(capsule_.at);
    const Area* newest = nullptr;
    for (const Area& area : areas_) {
        const Metres gap = separation(axis, area.shape).gap;
        if (std::isinf(area.cost) && gap < radius() / 2) return area.cost;
        if (gap <= 0 && (newest == nullptr || area.age > newest->age)) newest = &area;
    }
    return newest != nullptr ? newest->cost : 1;
}

/// Of the first thing under a point. It bridges the gaps between planks.
std::optional<Metres> Scout::level_under(const Vec3& point, Metres depth) const {
    const Metres size = 0.25 * radius();
    const Convex foot{.half = Vec3(size), .centre = point + size * straight_up};
    std::optional<Metres> level;
    for (const Piece& piece : capsule_.pieces) {
        if (piece.convex.is_character()) continue;
        const std::optional<Impact> impact = first_impact(foot, -depth * straight_up, piece.convex);
        if (!impact) continue;
        depth *= impact->fraction;
        level = point.y - depth;
    }
    return level;
}

/// False if there is no room.
bool Scout::leave_walls() {
    constexpr int most_pushes = 24;
    for (int pushes = 0; pushes < most_pushes; ++pushes) {
        Separation deepest;
        for (const Piece& piece : capsule_.pieces) {
            if (const Separation next = capsule_.apart(piece); next.gap < deepest.gap) deepest = next;
        }
        if (deepest.gap > -capsule_.skin) return glm::length(horizontal(capsule_.at)) < 2 * radius();
        const Vec3 level = with_height(horizontal(deepest.normal), 0);
        const Vec3 way = capsule_.is_gentle(deepest.normal) ? straight_up : level;
        if (glm::dot(way, deepest.normal) < 0.01) return false;
        capsule_.at -= way * (deepest.gap / glm::dot(way, deepest.normal));
    }
    return false;
}

std::optional<Stand> Scout::settle_once(const Place& place) {
    const Metres over_ground = place.up() * (place.height - ground_height(land_.store.terrain(), place));
    const Metres depth =
        land_.has_ground ? std::max(over_ground, 0.0) + walker_.height : 100 * walker_.height;
    gather(place, 2 * radius(), {-depth, walker_.height}, false);
    const auto stand_here = [&]() -> std::optional<Stand> {
        if (!leave_walls()) return std::nullopt;
        capsule_.measure_overlaps();
        const std::optional<Footing> floor = capsule_.stand(capsule_.step_down);
        if (!floor) return std::nullopt;
        const Place there = land_.surface().go(place, capsule_.at);
        const bool is_on_ground = floor->piece->owner == nullptr;
        return Stand{there, is_on_ground,
                     (is_on_ground && !is_passable(there.frame)) || std::isinf(cost_here())};
    };
    const auto is_inside = [&](const Vec3& point) {
        return std::ranges::any_of(capsule_.pieces, [&](const Piece& piece) {
            return separation(Convex{.centre = point}, piece.convex).gap < -capsule_.skin;
        });
    };
    const Vec3 start = capsule_.at;
    if (!is_inside(start + radius() * straight_up) && !is_inside(start + 0.1 * radius() * straight_up)) {
        if (const std::optional<Stand> stand = stand_here()) return stand;
    }
    // A place is often given at the height of the ground, though there is a deck on that.
    for (const Metres lift : {walker_.step_height(), walker_.height}) {
        const Vec3 above = start + lift * straight_up;
        const std::optional<Metres> level =
            is_inside(above) ? std::nullopt : level_under(above, lift + depth);
        if (!level) continue;
        capsule_.at = {start.x, *level, start.z};
        if (const std::optional<Stand> stand = stand_here()) return stand;
    }
    return std::nullopt;
}

std::optional<Stand> Scout::settle(const Place& place) {
    const std::optional<Terrain>& terrain = land_.store.terrain();
    Place at = place;
    const Metres ground = ground_height(terrain, at);
    if (land_.has_ground && at.up() * (at.height - ground) <= 0) at.height = ground;
    if (land_.has_ground && !terrain && at.height == 0 && !gather(at, 0, {0, 0}, true)) return Stand{at};
    if (const std::optional<Stand> stand = settle_once(at)) return stand;
    if (is_passable(at.frame) || !land_.has_ground) return std::nullopt;
    at.height = ground;
    return gather(at, 0, {0, 0}, true) ? std::nullopt : std::optional(Stand{at, true, true}); // on a cliff
}

std::optional<Stand> Scout::settle_beside(const Place& place) {
    std::optional<Stand> stand = settle(place);
    for (int side = 0; side < 4 && !stand; ++side) {
        stand = settle(land_.store.constraint().allowed(
            land_.surface().go(place.turned(90.0 * side), {0, 0, -radius()})));
    }
    return stand;
}

bool Scout::is_clear_of_brinks(const Stand& stand) {
    if (stand.is_on_ground) return true;
    gather(stand.place, radius(), {-walker_.height, 0}, false);
    const Metres depth = radius() + walker_.step_height() + radius();
    return std::ranges::all_of(
        std::array{Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 0, 1), Vec3(0, 0, -1)}, [&](const Vec3& side) {
            return level_under(radius() * (straight_up + 0.7 * capsule_.allowed(side)), depth).has_value();
        });
}

} // namespace antipode
