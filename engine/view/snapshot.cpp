#include "view/snapshot.hpp"

#include "assets/channels.hpp"
#include "assets/materials.hpp"
#include "assets/person.hpp"
#include "assets/prepared_mesh.hpp"
#include "entities/playing.hpp"
#include "entities/vehicle.hpp"
#include "view/wheel_poses.hpp"

#include <antipode/limits.hpp>

#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

Mat3 blended_tilt(const Record& record, double blend) {
    Mat3 tilt = rotation_of(record.tilt());
    const Attitude& before = record.past().tilt;
    if (!record.moved || blend >= 1 || before == record.tilt()) {
        return tilt;
    }
    // The yaw is in the frame, which is blended apart from this, and may jump as a tumbling shape points
    // upward.
    const Degrees yaw = degrees((record.past().place.inverse() * record.place).frame.twist());
    const glm::dquat whole = glm::slerp(glm::quat_cast(rotation_of(before)),
                                        glm::quat_cast(rotation_of({.yaw = yaw}) * tilt), blend);
    return rotation_of({.yaw = -yaw * blend}) * glm::mat3_cast(whole);
}

/// Completes a drawable that is a mesh.
void describe_mesh(Snapshot& snapshot, Drawable& drawable, ClipMix mix) {
    const PreparedMesh& mesh = *prepared_mesh(drawable.shape);
    // The ray marcher counts texels in floats, which are exact up to 2^24, and a triangle takes up to 11.
    constexpr std::size_t most_marched_triangles = 1'500'000;
    if (!snapshot.meshes.contains(mesh.serial)) {
        const std::size_t sides = std::ranges::any_of(mesh.materials, &MaterialDef::two_sided) ? 2 : 1;
        snapshot.marched_triangles += sides * mesh.unit.indices.size() / 3;
        snapshot.meshes[mesh.serial] = {prepared_mesh(drawable.shape),
                                        snapshot.marched_triangles <= most_marched_triangles};
    }
    // It holds only the solid part.
    const bool lacks_triangles = (drawable.finish.replaces || drawable.blends) &&
                                 !std::ranges::all_of(mesh.materials, has_solid_parts);
    drawable.can_march =
        drawable.can_march && mix.empty() && !lacks_triangles && snapshot.meshes[mesh.serial].is_marched;
    if (mix.empty()) return;
    drawable.pose = static_cast<int>(snapshot.playing.size());
    snapshot.playing.push_back({&mesh, std::move(mix)});
    drawable.extent = extent_of(
        box(glm::clamp(drawable.shape.size() * mesh.sweep, limits::shape_size.min, limits::shape_size.max)),
        drawable.tilt);
}

/// What an entity says of how a shape looks.
struct Dress {
    std::optional<Color> color;
    Color plain_color; ///< For a shape that nothing else gives one.
    const std::optional<Image>& texture;
    const std::optional<MaterialDef>& material;
};

Color color_of(const Shape& shape, const Dress& dress) {
    if (dress.material) {
        const Vec3 mixed =
            255.0 * unit_channels(dress.color.value_or(Color())) * unit_channels(dress.material->color);
        const glm::u8vec3 bytes(mixed + 0.5);
        return {bytes.r, bytes.g, bytes.b};
    }
    const PreparedMesh* const mesh = prepared_mesh(shape).get();
    const bool has_own = mesh != nullptr && (!mesh->materials.empty() || !mesh->def.colors.empty());
    return dress.color.value_or(has_own || dress.texture ? Color() : dress.plain_color);
}

/// Completes the last drawable, and adds another if only a part of it blends.
void finish_drawable(Snapshot& snapshot, const Dress& dress, ClipMix mix) {
    Drawable& drawable = snapshot.drawables.back();
    const Finish& finish = drawable.finish =
        snapshot.materials.add(drawable.shape, dress.texture, dress.material);
    drawable.color = color_of(drawable.shape, dress);
    if (dress.material && dress.material->alpha_mode == AlphaMode::blend) {
        drawable.opacity *= dress.material->opacity;
    }
    drawable.blends = drawable.opacity < 1 || !finish.has_solid;
    const bool is_mesh = drawable.shape.type() == ShapeType::mesh;
    drawable.can_march =
        !finish.has_backs && (is_mesh || (finish.features & feature::cutouts) == 0 || drawable.blends);
    if (is_mesh) describe_mesh(snapshot, drawable, std::move(mix));
    if (drawable.blends || !finish.has_sheer) return;
    drawable.part = MeshPart::solid;
    Drawable sheer = drawable;
    sheer.part = MeshPart::sheer;
    sheer.blends = true;
    sheer.can_march = false;
    snapshot.drawables.push_back(std::move(sheer));
}

/// How an entity is drawn, whatever its shape.
struct Showing {
    Place centre; ///< Of its collider.
    Mat3 tilt;
    std::uint32_t id;
    bool shows_nearest;
    bool repeats;
};

void add_wheels(Snapshot& snapshot, const Record& vehicle, const Showing& body, double blend) {
    const Look& none = blank<Look>();
    const Dress dress{vehicle_def(vehicle)->wheel_color, rgb(0x2b2d31), none.texture,
                      blank<Effects>().material};
    for (const DrawnWheel& wheel : drawn_wheels(vehicle, blend)) {
        const Mat3 tilt = body.tilt * wheel.axes;
        snapshot.drawables.push_back({
            .centre = snapshot.surface.go(body.centre, body.tilt * (wheel.hub - Vec3(0, vehicle.middle, 0))),
            .shape = wheel.shape,
            .tilt = tilt,
            .extent = extent_of(wheel.shape, tilt),
            .color = {},
            .opacity = vehicle.look().opacity,
            .id = body.id,
            .shows_nearest = body.shows_nearest,
            .repeats = body.repeats,
        });
        finish_drawable(snapshot, dress, {});
    }
}

void add_shape(Snapshot& snapshot, const Record& record, const Showing& showing) {
    const Look& look = record.look();
    // A person's figure has no texture coordinates, but its cylinder does.
    const Shape shape = look.texture ? *look.shape : drawn_shape(*look.shape);
    // It tilts about its collider's centre, which may not be its own.
    const Metres rise = shape.middle() - record.middle;
    snapshot.drawables.push_back({
        .centre = rise != 0 ? snapshot.surface.go(showing.centre, rise * showing.tilt[1]) : showing.centre,
        .shape = shape,
        .tilt = showing.tilt,
        .extent = extent_of(shape, showing.tilt),
        .color = {},
        .opacity = look.opacity,
        .id = showing.id,
        .shows_nearest = showing.shows_nearest,
        .repeats = showing.repeats,
    });
    finish_drawable(snapshot, {look.color, rgb(0xc8c8c8), look.texture, record.get<Effects>().material},
                    shape.type() == ShapeType::mesh ? mix_of(record, snapshot.time) : ClipMix());
}

} // namespace

Place blended_place(const Record& record, double blend) {
    return record.moved && blend < 1 ? Geometry::interpolate(record.past().place, record.place, blend)
                                     : record.place;
}

void add_entity(Snapshot& snapshot, const Store& store, const Record& record, std::uint32_t id, double blend,
                const Avatar& avatar) {
    const Look& look = record.look();
    const bool has_wheels = record.has<Wheeled>() && vehicle_def(record);
    if (!look.visible || (!look.shape && !has_wheels)) return;
    Place centre = record.moved ? snapshot.surface.wrap(blended_place(record, blend)) : record.place;
    centre.height += centre.up() * record.middle;
    const bool own = avatar.root != EntityId{} && store.descends_from(record, avatar.root);
    const Showing showing{centre, blended_tilt(record, blend), id, !own || avatar.shows_nearest,
                          look.repeats && (!own || avatar.repeats)};
    if (look.shape) add_shape(snapshot, record, showing);
    if (has_wheels) add_wheels(snapshot, record, showing, blend);
}

void add_entities(Snapshot& snapshot, const Store& store, double blend, const Avatar& avatar) {
    const std::span order(store.order());
    snapshot.drawables.reserve(order.size());
    for (std::size_t number = 0; number < order.size(); ++number) {
        prefetch_looks(store, order.subspan(number));
        const Record& record = store.in_slot(order[number].index);
        const EntityId generator = record.get<Generated>().generator;
        const std::size_t drawn_number = store.contains(generator) ? store.number_of(generator) : number;
        add_entity(snapshot, store, record, first_entity_id + static_cast<std::uint32_t>(drawn_number), blend,
                   avatar);
    }
}

void add_lamps(Snapshot& snapshot, const Store& store, double blend) {
    for (const EntityId id : store.radiant()) {
        const Record& record = store[id];
        const std::optional<LightDef>& light = record.get<Effects>().light;
        if (!light) continue;
        Place place = snapshot.surface.wrap(blended_place(record, blend));
        place.height += place.up() * record.middle;
        snapshot.lamps.push_back({place, blended_tilt(record, blend)[2], *light});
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
