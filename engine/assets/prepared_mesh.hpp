#pragma once

#include "assets/bulk.hpp"
#include "assets/model_data.hpp"
#include "core/box_tree.hpp"

#include <antipode/assets/image.hpp>

#include <array>
#include <mutex>

namespace antipode {

/// A game's mesh or a model, made ready to draw and to collide with. Lengths are for a scale of 1.
struct PreparedMesh {
    MeshDef def;
    std::uint64_t serial = 0; ///< Never used again.
    Vec3 size{1};
    Vec3 centre{0};
    Mesh unit;                ///< Scaled into the cube from -0.5 to 0.5.
    std::vector<Vec3> points; ///< The positions, from the centre.
    BoxTree triangles;        ///< By their numbers, in the same axes.

    /// What `hull_of` and `bulk_of` work out when they are first asked.
    struct Convexity {
        std::once_flag hull_made;
        Hull hull;
        std::vector<Hull::Face> thickened; ///< Empty if the hull has a volume.
        std::once_flag bulk_made;
        Bulk bulk;
    };
    mutable Convexity convexity;

    // For a model.
    std::filesystem::path file;
    std::vector<Image> textures; ///< Of its materials' colour maps.
    std::vector<MaterialDef> materials;
    std::vector<std::string> warnings;
    std::vector<Clip> clips;
    Rig rig;
    Vec3 sweep{1}; ///< How many times its size holds every pose.

    std::array<Vec3, 3> triangle(std::size_t number, double scale) const {
        const std::uint32_t* const corners = &def.indices[3 * number];
        return {scale * points[corners[0]], scale * points[corners[1]], scale * points[corners[2]]};
    }
    /// Moves the vertices of `unit`, or of a part of it, to a pose.
    void set_pose(const RigPose& pose, Mesh& mesh) const;
};

/// Null unless the shape is a mesh.
const std::shared_ptr<const PreparedMesh>& prepared_mesh(const Shape& shape);

} // namespace antipode
