#include "physics/joint_fitting.hpp"

#include "core/property_checks.hpp"
#include "entities/validation.hpp"
#include "physics/joint_rows.hpp"
#include "physics/surroundings.hpp"

#include <glm/matrix.hpp>

namespace antipode {
namespace {

/// `point` and `axes` are in the record's local axes, from its place.
JointEnd end_at(const Record& record, const Vec3& point, const Mat3& axes) {
    const Mat3 tilt = rotation_of(record.tilt());
    return {record.id, (point - Vec3(0, record.middle, 0)) * tilt, glm::transpose(tilt) * axes};
}

JointEnd end_on(const Surface& surface, const Record& record, const Anchor& anchor) {
    const Geometry& geometry = surface.geometry();
    const Place image = surface.nearest_copy(record.place, anchor.place);
    const Vec3 point = geometry.log(record.place, image);
    return end_at(record, point,
                  placing_of(geometry, image.inverse() * geometry.exp(record.place, point)).axes *
                      anchor.axes);
}

Mat3 axes_round(const Vec3& axis) {
    const Vec3 first = glm::normalize(axis);
    const Vec3 second =
        glm::normalize(glm::cross(first, std::abs(first.x) < 0.6 ? Vec3(1, 0, 0) : Vec3(0, 0, 1)));
    return {first, second, glm::cross(first, second)};
}

} // namespace

void check_joint(const JointDef& def) {
    using enum JointType;
    check_properties(def);
    if (glm::length(def.axis) < 1e-100) refuse("axis", "a vector of no length", "one that points somewhere");
    const auto allow = [&](const char* key, bool is_given, std::initializer_list<JointType> users) {
        if (!is_given || std::ranges::count(users, def.type) > 0) return;
        std::vector<std::string> words;
        for (const JointType user : users) words.push_back(word_for(user));
        refuse(key, "it on a joint of type " + in_quotes(word_for(def.type)),
               "it only on one of type " + one_of(words));
    };
    allow("end", def.end.has_value(), {spring, rope});
    allow("length", def.length.has_value(), {spring, rope});
    allow("limits", def.limits.has_value(), {ball, hinge, slider, spring});
    allow("motor", def.motor.has_value(), {hinge, slider});
    allow("stiffness", def.stiffness.has_value(), {hinge, slider, spring});
    allow("damping", def.damping != 0, {ball, hinge, slider, spring});
    if (def.limits && (def.type == ball || def.type == spring)) {
        require_in("limits[1]", def.limits->max, {0, limits::coordinate.max});
    }
}

JointRecord fit_joint(const Store& store, EntityId a, EntityId b, const JointDef& def) {
    check_joint(def);
    const Surface& surface = store.surface();
    const Record& first = store[a];
    const Record& whole = store.whole_of(first);
    const Record* const second = b != EntityId{} ? &store[b] : nullptr;
    if (second != nullptr && &store.whole_of(*second) == &whole) {
        refuse("b", "the same body as a", "another entity, or none for the world");
    }
    JointRecord joint{.def = def, .a = {}, .b = {}};
    if (joint.is_line() && !def.anchor && second == nullptr) {
        refuse("anchor", "nothing", "where a spring or a rope is fixed to the world");
    }
    const auto place_of = [&](const char* key, const Vec3& point) {
        prefix_errors(std::string(key) + ": ", [&] { check_offset(surface.geometry(), {a, point}); });
        return surface.go(first.place, point);
    };

    const Vec3 centre(0, first.middle, 0);
    const Vec3 on_a = (joint.is_line() ? def.end : def.anchor).value_or(centre);
    Anchor anchor{place_of(joint.is_line() ? "end" : "anchor", on_a), axes_round(def.axis)};
    joint.a = &whole == &first ? end_at(first, on_a, anchor.axes) : end_on(surface, whole, anchor);
    if (glm::determinant(joint.a.axes) < 0) { // the part is mirrored on its body
        joint.a.axes[2] *= -1;
        anchor.axes[2] *= -1;
    }
    if (joint.is_line()) {
        anchor.place =
            def.anchor ? place_of("anchor", *def.anchor) : surface.go(second->place, {0, second->middle, 0});
    }
    if (second != nullptr) {
        joint.b = end_on(surface, store.whole_of(*second), anchor);
    } else {
        joint.b.axes = anchor.axes;
        joint.ground = anchor.place;
    }
    if (joint.is_line() && !def.length) joint.def.length = position_of(store, joint);
    return joint;
}

JointDef describe_joint(const Store& store, const JointRecord& joint) {
    const Record& a = store[joint.a.entity];
    const Mat3 tilt = rotation_of(a.tilt());
    JointDef def = joint.def;
    def.axis = tilt * joint.a.axes[0];
    (joint.is_line() ? def.end : def.anchor) = Vec3(0, a.middle, 0) + tilt * joint.a.point;
    if (joint.is_line()) {
        def.anchor = store.surface().displacement(a.place, anchor_of(store, joint, joint.b).place);
    }
    return def;
}

bool is_whole(const Store& store, const JointRecord& joint) {
    return store.contains(joint.a.entity) && (joint.b.entity == EntityId{} || store.contains(joint.b.entity));
}

} // namespace antipode
