#pragma once

#include "entities/plumes.hpp"
#include "entities/store.hpp"
#include "view/material_set.hpp"

#include <antipode/view/settings.hpp>
#include <antipode/view/sky.hpp>

namespace antipode {

/// The id pass writes 0 for the sky, 1 for the ground, and then the entities in order.
inline constexpr std::uint32_t first_entity_id = 2;

/// Where the intrinsic view is seen from.
struct Viewpoint {
    Place eye;     ///< In the fundamental domain.
    Place subject; ///< The player whom it follows, or else the eye.
    Degrees pitch = 0;
    Degrees fov = 60;
    Degrees light = 0;    ///< The key light's bearing from the eye's forward.
    Metres side_span = 0; ///< If not 0, the view is side-on and this tall.
};

/// A model that is away from its rest pose.
struct Playing {
    const PreparedMesh* model;
    ClipMix mix;
};

/// A model with both opaque and blended materials is drawn as two parts.
enum class MeshPart : std::uint8_t { whole, solid, sheer };

/// One shape to draw, at one instant.
struct Drawable {
    Place centre; ///< Of the shape, in the fundamental domain.
    Shape shape;
    Mat3 tilt;
    Extent extent;
    Color color;
    double opacity = 1;
    bool blends = false; ///< Whether anything shows through it, by its opacity or its material's.
    MeshPart part = MeshPart::whole;
    Finish finish{};
    int pose = -1; ///< In Snapshot::playing.
    /// False if it plays a clip, has no room in the ray marcher, or needs triangles that it lacks there.
    bool can_march = true;
    std::uint32_t id = 0;      ///< 0 for a stroke, which is unlit and casts no shadow.
    bool shows_nearest = true; ///< Whether the intrinsic view shows its nearest image,
    bool repeats = true;       ///< and whether it shows the others.
};

/// Whether the backs of its triangles show where the eye is in it, or a seam cuts it open. Materials that
/// say which sides show are obeyed.
inline bool shows_its_inside(const Drawable& drawable) {
    const std::shared_ptr<const PreparedMesh>& mesh = prepared_mesh(drawable.shape);
    return !drawable.blends && !drawable.finish.has_backs && (!mesh || mesh->materials.empty());
}

struct PlacedLamp {
    Place place; ///< In the fundamental domain.
    Vec3 aim;    ///< In its axes.
    LightDef def;
};

struct MeshInUse {
    std::shared_ptr<const PreparedMesh> mesh;
    bool is_marched; ///< Whether the ray marcher has room for it.
};

/// Picks the drawables for one pass, by what they are made of and not by where they are.
using Selection = bool (*)(const Drawable&);

inline bool is_any(const Drawable& /*drawable*/) {
    return true;
}

class StillShapes;

/// All that the renderers need to draw a frame.
struct Snapshot {
    Surface surface;
    Viewpoint viewpoint;
    View view;
    std::optional<Ground> ground;
    std::optional<Terrain> terrain{};
    std::optional<SkyDef> sky{};
    std::vector<Drawable> drawables{}; ///< All but those in `still`.
    StillShapes* still = nullptr;
    std::vector<PlacedLamp> lamps{};
    MaterialSet materials{};
    std::vector<Playing> playing{};
    std::vector<std::uint32_t> outlined{}; ///< Ids.
    Seconds time = 0;
    Seconds capturing = 0;                       ///< How long it took to make.
    std::map<std::uint64_t, MeshInUse> meshes{}; ///< By serial.
    std::size_t marched_triangles = 0;
    Features features = 0; ///< Those of its materials that are drawn.
    std::vector<Plume> plumes{};
};

/// An entity's place `blend` of the way through the last step.
Place blended_place(const Record& record, double blend);

/// Which images to draw of the player and its descendants.
struct Avatar {
    EntityId root{};
    bool shows_nearest = true;
    bool repeats = true;
};

void add_entity(Snapshot& snapshot, const Store& store, const Record& record, std::uint32_t id, double blend,
                const Avatar& avatar);
/// Starts to fetch what `add_entity` will need for those a little way down a list.
[[gnu::always_inline]] inline void prefetch_looks(const Store& store, std::span<const EntityId> coming) {
    constexpr std::size_t ahead = 6;
    if (coming.size() <= 2 * ahead) return;
    prefetch(store.in_slot(coming[2 * ahead].index));
    prefetch(store.in_slot(coming[ahead].index).look());
}
void add_entities(Snapshot& snapshot, const Store& store, double blend, const Avatar& avatar);
void add_lamps(Snapshot& snapshot, const Store& store, double blend);
/// Adds a line as thin boxes. If not `intrinsic`, it shows in the extrinsic view alone.
void add_stroke(Snapshot& snapshot, const Line& stroke, bool intrinsic = true);

} // namespace antipode
