#include "view/snapshot.hpp"

#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

Mat3 blended_tilt(const Record& record, double blend) {
    Mat3 tilt = rotation_of(record.tilt());
    const Attitude& before = record.previous_tilt;
    if (!record.moved || blend >= 1 || (before.pitch == record.def.pitch && before.roll == record.def.roll)) {
        return tilt;
    }
    // The yaw is in the frame, which is blended apart from this, and may jump as a tumbling shape points
    // upward.
    const Degrees yaw = degrees((record.previous.inverse() * record.place).frame.twist());
    const glm::dquat whole = glm::slerp(glm::quat_cast(rotation_of(before)),
                                        glm::quat_cast(rotation_of({.yaw = yaw}) * tilt), blend);
    return rotation_of({.yaw = -yaw * blend}) * glm::mat3_cast(whole);
}

int texture_index(Snapshot& snapshot, const Image& image) {
    const auto index = std::ranges::find(snapshot.textures, image) - snapshot.textures.begin();
    if (index == std::ssize(snapshot.textures)) snapshot.textures.push_back(image);
    return static_cast<int>(index);
}

} // namespace

Place blended_place(const Record& record, double blend) {
    return record.moved && blend < 1 ? Geometry::interpolate(record.previous, record.place, blend)
                                     : record.place;
}

void add_entities(Snapshot& snapshot, const Store& store, double blend, const Avatar& avatar) {
    snapshot.drawables.reserve(store.order().size());
    std::uint32_t next_id = first_entity_id;
    for (const EntityId id : store.order()) {
        const Record& record = store[id];
        const EntityDef& def = record.def;
        const std::uint32_t drawn_id = next_id++;
        if (!def.shape || !def.visible) continue;
        Place centre = record.moved ? snapshot.surface.wrap(blended_place(record, blend)) : record.place;
        centre.height += centre.up() * record.middle;
        const Mat3 tilt = blended_tilt(record, blend);
        const bool own = store.descends_from(record, avatar.root);
        snapshot.drawables.push_back({
            .centre = centre,
            .shape = *def.shape,
            .tilt = tilt,
            .extent = extent_of(*def.shape, tilt),
            .color = def.color.value_or(def.texture ? Color{} : rgb(0xc8c8c8)),
            .opacity = def.opacity,
            .blends = def.opacity < 1 || (def.texture && !def.texture->is_opaque()),
            .texture = def.texture ? texture_index(snapshot, *def.texture) : -1,
            .id = drawn_id,
            .shows_nearest = !own || avatar.shows_nearest,
            .repeats = def.repeats && (!own || avatar.repeats),
        });
    }
}

void add_stroke(Snapshot& snapshot, const Line& stroke, bool intrinsic) {
    const Metres length = glm::length(stroke.step);
    const Metres run = glm::length(horizontal(stroke.step));
    if (length < 1e-6) return;
    const Mat3 tilt = rotation_of({.pitch = degrees(std::atan2(stroke.step.y, run))});
    const Place start = stroke.from.turned(degrees(std::atan2(stroke.step.x, stroke.step.z)));
    // Short pieces cull well, and bend with the world.
    const int pieces = static_cast<int>(std::min(run / (snapshot.surface.lap() / 16), 64.0)) + 1;
    const Shape shape = box({stroke.width, stroke.width, length / pieces + stroke.width / 2});
    const Vec3 half_piece = Vec3(0, stroke.step.y, run) / (2.0 * pieces);
    Place centre = start;
    for (int piece = 0; piece < pieces; ++piece) {
        centre = snapshot.surface.go(centre, half_piece * (piece == 0 ? 1.0 : 2.0));
        snapshot.drawables.push_back({.centre = centre,
                                      .shape = shape,
                                      .tilt = tilt,
                                      .extent = extent_of(shape, tilt),
                                      .color = stroke.color,
                                      .shows_nearest = intrinsic,
                                      .repeats = intrinsic});
    }
}

} // namespace antipode
