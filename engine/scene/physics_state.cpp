#include "scene/physics_state.hpp"

#include "entities/validation.hpp"
#include "physics/joint_fitting.hpp"
#include "surfaces/domain.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <glm/matrix.hpp>

#include <algorithm>

namespace antipode {
namespace {

constexpr Range forces{-1e60, 1e60};

std::vector<double> numbers_of_matrix(const Mat3& matrix, std::initializer_list<double> more) {
    std::vector<double> numbers(glm::value_ptr(matrix), glm::value_ptr(matrix) + 9);
    numbers.insert(numbers.end(), more);
    return numbers;
}

std::vector<double> numbers_of_end(const JointEnd& end) {
    return numbers_of_matrix(end.axes, {end.point.x, end.point.y, end.point.z});
}

JointEnd end_from(const Field& list, EntityId entity) {
    const std::vector<double> numbers = numbers_in(list, 12, limits::coordinate);
    const JointEnd end{entity, glm::make_vec3(&numbers[9]), glm::make_mat3(numbers.data())};
    const Mat3 error = glm::transpose(end.axes) * end.axes - Mat3(1);
    if (glm::length(error[0]) + glm::length(error[1]) + glm::length(error[2]) > 1e-6) {
        list.reject("three unit axes at right angles, and a point");
    }
    return end;
}

/// Whether one of a kind is near enough to meet it soon.
bool is_near_a(Body kind, const Store& store, const Record& record) {
    constexpr Metres within = 30;
    const Metres reach = record.extent.radius + within;
    bool is_near = false;
    store.index().find_while({record.place.frame.position(), reach},
                             kind == Body::dynamic ? SpatialIndex::Kind::dynamic : SpatialIndex::Kind::other,
                             [&](std::uint32_t slot, const Isometry&) {
                                 const Record& other = store.in_slot(slot);
                                 is_near = other.body == kind &&
                                           store.surface().distance(record.place, other.place) < reach;
                                 return !is_near;
                             });
    return is_near;
}

} // namespace

std::vector<double> numbers_of(const Place& place) {
    return numbers_of_matrix(place.frame.matrix(), {place.height, place.up()});
}

std::vector<double> numbers_in(const Field& list, std::size_t count, Range allowed) {
    if (list.list_size() != count) list.reject(fmt::format("a list of {} numbers", count));
    std::vector<double> numbers(count);
    for (std::size_t i = 0; i < count; ++i) {
        require_in(list.item(i).path(), numbers[i] = list.item(i).number(), allowed);
    }
    return numbers;
}

Place place_from(const Field& list, const Geometry& geometry) {
    const std::vector<double> numbers = numbers_in(list, 11, limits::coordinate);
    const Place place{{geometry.curvature, glm::make_mat3(numbers.data())}, numbers[9], numbers[10] < 0};
    inside(list, [&] { check_place(geometry, place); });
    return place;
}

void add_body_state(Object& contacts, const Store& store, const Record& record, bool has_walkers) {
    const auto is_met = [&] {
        return is_near_a(Body::dynamic, store, record) ||
               (has_walkers && is_near_a(Body::character, store, record));
    };
    const bool matters =
        record.body == Body::dynamic || ((record.blocks() || record.has_children()) && is_met());
    if (matters && record.attachment() == nullptr) contacts.add("frame", numbers_of(record.place));

    const auto number_of = [&](EntityId id) {
        return id == EntityId{} ? -1 : static_cast<double>(store.number_of(id));
    };
    const auto& state = record.get<BodyState>();
    std::vector<std::vector<double>> lasting;
    for (const auto& [other, piece, point, force] : state.lasting) {
        if (other != EntityId{} && !store.contains(other)) continue;
        lasting.push_back({number_of(other), static_cast<double>(piece), point.x, point.y, point.z, force.x,
                           force.y, force.z});
    }
    std::vector<double> crushers;
    for (const EntityId id : state.crushers) {
        if (store.contains(id)) crushers.push_back(number_of(id));
    }
    contacts.add_unless("lasting", lasting, {}).add_unless("crushers", crushers, {});
    contacts.add_unless("force", state.force, Vec3(0)).add_unless("torque", state.torque, Vec3(0));
    contacts.add_unless("supported", state.is_supported, false).add_unless("driven", state.drive_left, 0.0);
}

void read_body_state(const Field& contacts, Store& store, Record& record,
                     const std::function<EntityId(const Field&)>& entity) {
    BodyState state;
    for (std::size_t i = 0; contacts["lasting"] && i < contacts["lasting"].list_size(); ++i) {
        const Field item = contacts["lasting"].item(i);
        const std::vector<double> numbers = numbers_in(item, 8, forces);
        state.lasting.push_back({entity(item.item(0)),
                                 static_cast<std::uint32_t>(item.item(1).whole_number({0, UINT32_MAX})),
                                 glm::make_vec3(&numbers[2]), glm::make_vec3(&numbers[5])});
    }
    std::ranges::stable_sort(state.lasting, {}, lasting_key);
    for (std::size_t i = 0; contacts["crushers"] && i < contacts["crushers"].list_size(); ++i) {
        state.crushers.push_back(entity(contacts["crushers"].item(i)));
    }
    contacts["force"].read(state.force);
    contacts["torque"].read(state.torque);
    contacts["supported"].read(state.is_supported);
    contacts["driven"].read(state.drive_left);
    inside(contacts, [&] {
        require_in("force", state.force, {-1e30, 1e30});
        require_in("torque", state.torque, {-1e30, 1e30});
        require_in("driven", state.drive_left, limits::duration);
    });
    // Its body may have been edited.
    if (record.body == Body::dynamic || contacts["driven"]) {
        state.parts_reach = record.get<BodyState>().parts_reach;
        store.part<BodyState>(record) = std::move(state);
    }
}

void restore_exact_place(const Field& frame, Store& store, Record& record) {
    if (!frame) return;
    const Surface& surface = store.surface();
    const std::vector<double> numbers = numbers_in(frame, 11, limits::coordinate);
    const Place exact{
        {surface.geometry().curvature, glm::make_mat3(numbers.data())}, numbers[9], numbers[10] < 0};
    const auto is_alike = [](double a, double b) {
        return std::abs(a - b) <= 1e-9 * std::max(std::abs(a), 1.0);
    };
    // One that lies on a seam may have been written on its other side.
    bool is_there = false;
    domain_of(surface).for_copies_near(record.place.frame.position(), 1e-9, [&](const Isometry& copy) {
        is_there =
            is_there || std::ranges::equal(numbers, numbers_of(copy.inverse() * record.place), is_alike);
    });
    if (is_there && record.attachment() == nullptr) store.refine_place(record, exact);
}

std::string spelt_joint_state(const JointRecord& joint) {
    Object state;
    state.add("a", numbers_of_end(joint.a)).add("b", numbers_of_end(joint.b));
    if (joint.b.entity == EntityId{}) state.add("ground", numbers_of(joint.ground));
    state.add_unless("angle", joint.memory.angle, 0.0);
    return state.add("forces", std::vector(joint.memory.forces.begin(), joint.memory.forces.end()))
        .on_one_line();
}

void read_joint_state(const Field& state, const Store& store, JointRecord& joint) {
    if (!state) return;
    state.allow_keys({"a", "b", "ground", "angle", "forces"});
    JointRecord saved = joint;
    saved.a = end_from(state["a"], joint.a.entity);
    saved.b = end_from(state["b"], joint.b.entity);
    if (static_cast<bool>(state["ground"]) != (joint.b.entity == EntityId{})) return;
    if (state["ground"]) saved.ground = place_from(state["ground"], store.surface().geometry());
    state["angle"].read(saved.memory.angle);
    inside(state, [&] { require_in("angle", saved.memory.angle, limits::coordinate); });
    std::ranges::copy(numbers_in(state["forces"], saved.memory.forces.size(), forces),
                      saved.memory.forces.begin());

    const JointDef written = describe_joint(store, joint);
    const JointDef kept = describe_joint(store, saved);
    const Metres error = glm::distance(*written.anchor, *kept.anchor) +
                         glm::distance(written.axis, kept.axis) +
                         glm::distance(written.end.value_or(Vec3(0)), kept.end.value_or(Vec3(0)));
    if (error < 1e-5) joint = saved;
}

} // namespace antipode
