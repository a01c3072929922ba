#pragma once

#include "render/gl.hpp"
#include "view/draw_list.hpp"

#include <antipode/render/offscreen.hpp>

#include <functional>

namespace antipode {

/// A mesh in the graphics device's memory.
class GpuMesh {
public:
    explicit GpuMesh(const Mesh& mesh);

    void refill(const Mesh& mesh);
    void draw(FrameReport& report) const { draw_part(0, index_count_, report); }
    /// With the vertex array that is bound, which has the instances.
    void draw_instances(std::size_t count, FrameReport& report) const;
    void draw_part(std::size_t first_index, std::size_t end_index, FrameReport& report) const;

private:
    void attach() const;

    gl::VertexArray array_;
    gl::Buffer vertices_;
    gl::Buffer indices_;
    std::optional<gl::Buffer> influences_;
    std::size_t index_count_ = 0;
};

/// Culls the faces that point away, given how the thing drawn is mirrored.
void set_facing(Facing facing, bool mirrored_view = false);

/// Draws draw lists.
class ShapeDrawer {
public:
    /// Puts the program for skinned meshes or for the others in use. Returns true if it was just compiled.
    using UseProgram = std::function<bool(bool is_skinned)>;

    /// Call before each frame.
    void update_meshes(const Snapshot& snapshot);

    MeshCache& meshes() { return meshes_; }
    void draw(const DrawList& list, FrameReport& report, bool mirrored_view, const UseProgram& use_program);

private:
    /// Draws batches of each kind that cover no pixel. Drivers finish compiling a program as it first draws
    /// each, and Mesa again once a vertex array has changed a few times. Those pauses belong in the first
    /// frame.
    void rehearse();
    void rehearse_skinned();
    void draw_whole(const GpuMesh& mesh, std::size_t first, std::size_t count, FrameReport& report) const;
    void draw_batches(const DrawList& list, bool skinned, FrameReport& report, bool mirrored_view);
    void upload_joints();
    void point_at_instances(std::size_t first) const;

    MeshCache meshes_;
    std::map<MeshKey, GpuMesh> gpu_meshes_;
    std::vector<Instance> staged_;
    std::vector<glm::vec4> joints_;         ///< Of the poses that this frame has drawn so far.
    std::vector<std::size_t> first_joints_; ///< For each pose, 1 + its first texel; or 0.
    gl::Texture joint_texels_;
    gl::Buffer instances_;
    gl::Buffer sliced_vertices_;
    gl::VertexArray array_;
};

} // namespace antipode
