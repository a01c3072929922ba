#include "physics/contact_search.hpp"

#include "physics/manifold.hpp"
#include "surfaces/domain.hpp"

#include <glm/matrix.hpp>

#include <algorithm>
#include <numeric>
#include <utility>

namespace antipode {
namespace {

constexpr Metres longest_stride = 1e4;

/// A body that lies deep in this many others looks for no more, so a crowd at one place costs no more than a
/// heap.
constexpr int most_deep_overlaps = 4;

Metres margin_for(const Mover& mover) {
    return std::clamp(mover.radius / 4, 0.004, 0.02);
}

/// How far any point of it can get in this step.
Metres reach_of(const Mover& mover, const Twist& motion) {
    const Metres swing = std::min(glm::length(motion.angular), 2.0) * mover.radius;
    return std::min(glm::length(motion.linear), longest_stride) + swing + margin_for(mover);
}

/// The smaller of a pair owns it. Its chart is the truer one, and it has the fewer neighbours.
bool owns_pair(const Record& a, const Record& b) {
    return std::pair(a.extent.radius, b.id.generation) <= std::pair(b.extent.radius, a.id.generation);
}

std::uint32_t piece_number(std::size_t own_part, std::size_t others) {
    return static_cast<std::uint32_t>((own_part << 20U) + others);
}

Metres rolling_radius_of(const Convex& convex) {
    return convex.primitive != nullptr && convex.primitive->outline != nullptr ? convex.half.x : 0;
}

Twist expected_motion(const Mover& mover, Seconds duration) {
    const auto& state = mover.record->get<BodyState>();
    const Twist gain = mover.response_to(state.is_supported ? Twist{state.force, state.torque} : mover.load);
    return (mover.velocity + gain * (state.is_supported ? duration : duration / 2)) * duration;
}

} // namespace

ContactSearch::ContactSearch(Step& step, Assembly& assembly) : step_(step), assembly_(assembly) {
    assembly.movers.assign(1, {});
    assembly.patches.clear();
    assembly.points.clear();
}

std::uint32_t ContactSearch::mover_of(Record& record) {
    std::vector<std::uint32_t>& by_slot = assembly_.by_slot;
    if (by_slot.size() <= record.id.index) by_slot.resize(record.id.index + 1);
    std::uint32_t& number = by_slot[record.id.index];
    if (number < assembly_.movers.size() && assembly_.movers[number].record == &record) return number;
    number = static_cast<std::uint32_t>(assembly_.movers.size());
    if (record.body == Body::character) {
        Mover& character = assembly_.movers.emplace_back(
            Mover{.record = &record, .mass = record.motion().mass, .velocity = {record.contacts().knock}});
        character.free_moves[1].y = 0;
        character.weigh();
        return number;
    }
    Mover& body = assembly_.movers.emplace_back(rigid_mover(step_.store, record));
    const auto& state = record.get<BodyState>();
    body.load = {body.mass * step_.fall(record) / step_.duration + state.force, state.torque};
    body.expected = expected_motion(body, step_.duration);
    return number;
}

std::uint32_t ContactSearch::wake(Record& body) {
    const std::uint32_t mover = mover_of(body);
    if (!std::exchange(assembly_.movers[mover].is_awake, true)) awake_.push_back(mover);
    body.own<ContactState>().asleep_since = 0;
    step_.store.heed(body);
    return mover;
}

void ContactSearch::find_patches(std::uint32_t mover) {
    Record& body = *assembly_.movers[mover].record;
    if (!body.collides()) return;
    const auto earlier = std::ssize(assembly_.patches);
    meet_scenery(mover);

    // What has crushed it passes through it until they have parted.
    std::erase_if(body.own<BodyState>().crushers, [&](EntityId crusher) {
        const auto gone = std::ranges::remove(assembly_.patches.begin() + earlier, assembly_.patches.end(),
                                              crusher, &Patch::other);
        const bool have_parted = gone.empty();
        assembly_.patches.erase(gone.begin(), gone.end());
        return have_parted;
    });
    if (body.shape() || !assembly_.movers[mover].parts.empty()) {
        meet_bodies(mover);
    }
}

void ContactSearch::meet_scenery(std::uint32_t mover) {
    const Record& body = *assembly_.movers[mover].record;
    const Twist motion = assembly_.movers[mover].expected;
    find_surroundings(step_.store, step_.environment, body, reach_of(assembly_.movers[mover], motion),
                      When::before_step, pieces_);
    if (step_.environment.has_ground) {
        const Convex core{.centre = assembly_.movers[mover].all_parts().front().core};
        pieces_.front() = ground_piece(step_.store.terrain(), body.place, core, sinks);
    }
    std::erase_if(pieces_, [&](const Piece& piece) {
        return piece.owner != nullptr && step_.passes(body.id, piece.id());
    });
    for (std::size_t part = 0; part < assembly_.movers[mover].all_parts().size(); ++part) {
        meet_scenery(mover, part);
    }
}

void ContactSearch::meet_scenery(std::uint32_t mover, std::size_t part_number) {
    const Mover& own = assembly_.movers[mover]; // which moves in memory when a character is added
    const Record& body = *own.record;
    const Part& part = own.all_parts()[part_number];
    const Side side{
        part.record, {part.convex, own.centre, own.expected.linear, own.expected.angular}, part.inner_radius};
    scenery_patches_.clear();
    for (std::size_t number = 0; number < pieces_.size(); ++number) {
        const Piece& piece = pieces_[number];
        Patch patch{.a = mover, .other = piece.id(), .b_axes = piece.owners_axes};
        if (piece.owner != nullptr && piece.owner->body == Body::character) {
            patch.b = mover_of(step_.store[piece.id()]);
            const ContactState& state = piece.owner->contacts();
            if (state.on_ground && step_.store.contains(state.floor) &&
                &step_.store.whole_of(step_.store[state.floor]) == &body) {
                if (state.floor == side.record->id) add_footing(patch, side.course.start, piece);
                continue;
            }
        }
        const Side scenery{piece.owner,
                           {piece.convex, piece.convex.centre, piece.drift_at(piece.convex.centre),
                            Vec3(0, piece.yaw, 0) + piece.lean},
                           longest_stride};
        patch.is_driven = scenery.course.stride != Vec3(0) || scenery.course.turn != Vec3(0);
        const std::size_t triangle = piece.convex.triangle != Convex::whole_hull ? piece.convex.triangle : 0;
        patch.piece = piece_number(part_number, piece.owner != nullptr ? triangle : number);
        if (find_points(patch, side, scenery, true)) scenery_patches_.push_back({patch, scenery.course});
    }
    drop_flush_edges(assembly_, side.course, scenery_patches_);
    for (const SceneryPatch& each : scenery_patches_) {
        recall_forces(assembly_, assembly_.patches.emplace_back(each.patch));
    }
}

/// The character adds its mass as well as its weight, and its fall if it has just landed.
void ContactSearch::add_footing(Patch patch, const Convex& floor, const Piece& character) {
    const Mover& body = assembly_.movers[patch.a];
    Mover& rider = assembly_.movers[patch.b];
    const Vec3 down = -character.owners_axes[1];
    const Vec3 arm = separation(character.convex, floor).point - body.centre;
    rider.velocity.linear = body.velocity.at(arm) * character.owners_axes;
    if (const double landing = rider.record->contacts().carry.y; landing < 0) {
        rider.velocity.linear.y = std::min(rider.velocity.linear.y, landing);
    }
    rider.load.linear = rider.mass * step_.fall(*rider.record) / step_.duration;
    rider.free_moves = Mat3(1);
    rider.weigh();

    patch.friction = 1;
    patch.is_footing = true;
    patch.first_point = assembly_.points.size();
    patch.points = 1;
    assembly_.points.push_back({.normal = down, .arm_a = arm});
    recall_forces(assembly_, assembly_.patches.emplace_back(patch));
}

/// All that a body may sweep through in this step.
Column ContactSearch::column_of(const Mover& mover) const {
    const Record& body = *mover.record;
    const Extent tumbling = body.whole_extent();
    Extent extent = tumbling;
    if (const Metres swing = 2 * glm::length(mover.expected.angular) * mover.radius;
        mover.parts.empty() && swing < mover.radius) {
        extent = extent_of(*body.shape(), mover.own.convex.axes);
        extent = {std::min(extent.radius + swing, tumbling.radius),
                  std::min(extent.half_height + swing, tumbling.half_height)};
    }
    const Metres level = body.place.height + body.place.up() * body.middle;
    const Metres half_height = extent.half_height + std::abs(mover.expected.linear.y) + margin_for(mover);
    const Metres run =
        std::min(glm::length(horizontal(mover.expected.linear)), step_.store.surface().lap() / 4);
    return {body.place.frame.position(),
            extent.radius + run + margin_for(mover),
            {level - half_height, level + half_height}};
}

void ContactSearch::meet_bodies(std::uint32_t mover) {
    Store& store = step_.store;
    const Geometry& geometry = store.surface().geometry();
    const Record& body = *assembly_.movers[mover].record;
    const Place inverse = body.place.inverse();
    const Column column = column_of(assembly_.movers[mover]);
    const Metres level = std::midpoint(column.heights.min, column.heights.max);
    const Metres margin = margin_for(assembly_.movers[mover]);
    const Metres reach = body.whole_extent().radius +
                         std::min(glm::length(assembly_.movers[mover].expected.linear), longest_stride) +
                         margin;
    int deep_overlaps = 0;
    const auto meet = [&](std::uint32_t slot, const Isometry& copy) {
        const Record& other = store.in_slot(slot);
        const bool is_owner = owns_pair(body, other);
        // The owner finds a pair for itself, unless it is asleep.
        if (&other == &body || (!is_owner && other.contacts().asleep_since == 0)) return true;

        const Vec3 others_speeds = glm::abs(other.motion().velocity) + glm::abs(step_.fall(other));
        const Metres within = reach + other.whole_extent().radius +
                              (others_speeds.x + others_speeds.y + others_speeds.z) * step_.duration;
        const Metres rise = copy.up() * (other.place.height + other.place.up() * other.middle) - level;
        if (std::abs(rise) > within ||
            !may_lie_within(geometry.curvature, column.centre,
                            copy.frame.matrix() * other.place.frame.position(),
                            std::sqrt(within * within - rise * rise) / geometry.scale) ||
            !layers_meet(body, other) || step_.passes(body.id, other.id)) {
            return true;
        }

        const std::size_t patches = assembly_.patches.size();
        const std::size_t points = assembly_.points.size();
        Record& partner = store[other.id];
        const Place seen = inverse * copy * other.place;
        is_owner ? meet_body(mover, mover_of(partner), seen)
                 : meet_body(mover_of(partner), mover, seen.inverse());
        if (assembly_.patches.size() == patches) return true;
        wake(partner);
        if (!is_owner) {
            assembly_.patches.resize(patches);
            assembly_.points.resize(points);
            return true;
        }
        if (assembly_.patches.back().gap < -0.4 * assembly_.movers[mover].thickness - margin) ++deep_overlaps;
        return deep_overlaps < most_deep_overlaps;
    };
    store.index().find_while(column, SpatialIndex::Kind::dynamic, std::cref(meet));
}

void ContactSearch::meet_body(std::uint32_t mover, std::uint32_t other, const Place& seen) {
    const Mover& a = assembly_.movers[mover];
    const Mover& b = assembly_.movers[other];
    const auto is_point = [](const Mover& body) { return !body.record->shape() && body.parts.empty(); };
    if (is_point(a) || is_point(b)) return;
    const Placing placing = placing_of(step_.store.surface().geometry(), seen.inverse());
    const Twist& own = a.expected;
    const Twist& others = b.expected;
    Course course{.pivot = placing.origin + placing.axes * b.centre,
                  .stride = placing.axes * others.linear,
                  .turn = glm::determinant(placing.axes) * (placing.axes * others.angular)};
    Patch patch{.a = mover, .b = other, .other = b.record->id, .b_axes = placing.axes};
    for (std::size_t k = 0; const Part& second : b.all_parts()) {
        course.start = placing * second.convex;
        for (std::size_t i = 0; const Part& first : a.all_parts()) {
            patch.piece = piece_number(i++, k);
            const Side side{
                first.record, {first.convex, a.centre, own.linear, own.angular}, first.inner_radius};
            if (find_points(patch, side, {second.record, course, second.inner_radius}, false)) {
                recall_forces(assembly_, assembly_.patches.emplace_back(patch));
            }
        }
        ++k;
    }
}

bool ContactSearch::find_points(Patch& patch, const Side& a, const Side& b, bool is_scenery) {
    const Mover& owner = assembly_.movers[patch.a];
    patch.skin = std::clamp(0.02 * std::min(a.thickness, b.thickness), 1e-5, 1e-3);
    const Metres margin = margin_for(owner);
    const std::optional<Meeting> meeting = foresee(a.course, b.course, {margin, patch.skin});
    if (!meeting) return false;

    const double fraction = meeting->fraction;
    const Vec3& normal = meeting->at.normal;
    const Vec3 stride = a.course.stride - b.course.stride;
    const Metres onward =
        std::max(-glm::dot(normal, stride), 0.0) + a.course.swirl(normal) + b.course.swirl(normal);
    found_.clear();
    add_contact_points(a.course.at(fraction).moved(meeting->lead), b.course.at(fraction), meeting->at,
                       std::max(meeting->at.gap, 0.0) + margin + onward, found_);

    const Vec3 centre_a = a.course.pivot + fraction * a.course.stride + meeting->lead;
    const Vec3 centre_b = b.course.pivot + fraction * b.course.stride;
    patch.first_point = assembly_.points.size();
    patch.points = found_.size();
    patch.gap = longest_stride;
    for (const Separation& at : found_) {
        ContactPoint point{.normal = at.normal, .arm_a = at.point + at.gap * at.normal - centre_a};
        const Vec3 arm_b = at.point - centre_b;
        const Vec3 carried = b.course.stride + glm::cross(b.course.turn, arm_b);
        if (!is_scenery) point.arm_b = arm_b * patch.b_axes;
        if (patch.is_driven) point.given = carried / step_.duration;
        const Vec3 come =
            fraction * (a.course.stride + glm::cross(a.course.turn, point.arm_a) - carried) + meeting->lead;
        point.gap = std::max(at.gap - glm::dot(at.normal, come), std::min(at.gap, 0.0));
        patch.gap = std::min(patch.gap, point.gap);
        assembly_.points.push_back(point);
    }
    patch.gap = std::max(patch.gap, meeting->first_gap);

    const Collision& own = a.record->collision();
    const Collision& others = b.record != nullptr ? b.record->collision() : own;
    patch.friction = std::sqrt(own.friction * others.friction);
    patch.restitution = std::max(own.restitution, others.restitution);
    patch.rolling_radius = rolling_radius_of(a.course.start);
    if (patch.rolling_radius == 0 && !is_scenery) patch.rolling_radius = rolling_radius_of(b.course.start);
    return true;
}

} // namespace antipode
