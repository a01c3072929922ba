#include "editor/grab.hpp"

#include "editor/writing.hpp"

#include <algorithm>

namespace antipode {
namespace {

void scale_entity(Json& entity, const Json& before, double factor) {
    const double scale = std::clamp(before.value("scale", 1.0) * factor, 1e-3, 1e4);
    edits::set_unless(entity, "scale", rounded_scale(scale), 1);
}

/// False if it has no measure along that axis.
bool stretch_shape(Json& shape, int axis, double factor) {
    const char* const key = axis == 1 && shape.contains("height") ? "height" : "radius";
    if (!shape.contains("size") && !shape.contains("radius")) return false;
    Json& measure = shape.contains("size") ? shape["size"][static_cast<std::size_t>(axis)] : shape[key];
    measure = rounded_number(std::max(measure.get<double>() * factor, 0.01));
    if (shape["type"] == "capsule") {
        shape["height"] =
            rounded_number(std::max(shape["height"].get<double>(), 2 * shape["radius"].get<double>()));
    }
    return true;
}

} // namespace

Json rounded_scale(double scale) {
    return rounded_number(scale, std::pow(10, 3 - std::floor(std::log10(scale))));
}

Grab::Grab(Editor& editor) : editor_(&editor) {
    const World& world = editor.world();
    const std::vector<Serial> family = editor.preview().family_of(world, editor.selection);
    const std::set<Serial> members(family.begin(), family.end());
    const Serial pivot = editor.preview().root_within(world, editor.selection, editor.primary().value());
    for (const Serial serial : family) {
        const Entity live = editor.live(serial);
        const bool is_root = !members.contains(editor.preview().serial_of(live.parent().id()).value_or(0));
        held_.push_back({serial, editor.document().entity(serial), live.place(),
                         edits::clearance_of(world, live.place()), is_root});
        if (serial == pivot) std::swap(held_.front(), held_.back());
    }
}

Place Grab::seen_from_pivot(const Held& held) const {
    return pivot().inverse() * editor_->world().surface().nearest_copy(pivot(), held.place);
}

/// The world works out the new offset, and the document then makes the entity again.
void Grab::put(const Held& held, const Place& place) {
    Entity live = editor_->live(held.serial);
    if (!live || held.entity.contains("bone")) return; // its offset is in the bone's axes
    Json& entity = editor_->document().edit(held.serial);
    const Entity parent = live.parent();
    live.detach();
    live.place_at(place);
    if (parent) live.attach_to(parent);
    edits::take_place(entity, editor_->world(), live);
}

void Grab::move(const Place& to) {
    const World& world = editor_->world();
    const Metres rise = edits::clearance_of(world, to) - held_.front().clearance;
    for (const Held& held : held_) {
        if (!held.is_root) continue;
        Place place = world.surface().wrap(to * seen_from_pivot(held));
        if (held.entity.value("grounded", false)) {
            place.height += place.up() * (held.clearance + rise - edits::clearance_of(world, place));
        }
        put(held, place);
    }
    editor_->follow_edits();
}

void Grab::tilt(Degrees pitch, Degrees roll) {
    for (const Held& held : held_) {
        if (!held.is_root) continue;
        for (const auto& [key, change] : {std::pair{"pitch", pitch}, {"roll", roll}}) {
            const Degrees angle = std::remainder(held.entity.value(key, 0.0) + change, 360);
            edits::set_unless(editor_->document().edit(held.serial), key, rounded_number(angle, 100), 0);
        }
    }
    editor_->follow_edits();
}

void Grab::resize(double factor) {
    const World& world = editor_->world();
    for (const Held& held : held_) {
        if (held.is_root && &held != &held_.front()) {
            const Vec3 gap = world.surface().displacement(held.place, pivot());
            Place place = world.surface().go(held.place, (1 - factor) * gap);
            if (held.entity.value("grounded", false)) {
                const Metres over_pivot = held.clearance - held_.front().clearance;
                place.height += place.up() * (held_.front().clearance + factor * over_pivot -
                                              edits::clearance_of(world, place));
            }
            put(held, place);
        }
        Json& entity = editor_->document().edit(held.serial);
        scale_entity(entity, held.entity, factor);
        if (const auto offset = edits::vector_in(member_of(held.entity, "offset")); offset && !held.is_root) {
            entity["offset"] = edits::written_vector(factor * *offset);
        }
    }
    editor_->follow_edits();
}

void Grab::stretch(int axis, double factor) {
    for (const Held& held : held_) {
        if (!held.is_root) continue;
        Json& entity = editor_->document().edit(held.serial);
        Json shape = held.entity.value("shape", Json::object());
        if (!entity.contains("collider") && !entity.contains("prefab") &&
            stretch_shape(shape, axis, factor)) {
            entity["shape"] = shape;
        } else {
            scale_entity(entity, held.entity, factor);
        }
    }
    editor_->follow_edits();
}

} // namespace antipode
