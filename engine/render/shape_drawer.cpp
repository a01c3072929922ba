#include "render/shape_drawer.hpp"

#include "render/vertex_buffers.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace antipode {
namespace {

// The locations of instance.glsl.
constexpr GLuint position_location = 0;
constexpr GLuint normal_location = 1;
constexpr GLuint azimuth_location = 2;
constexpr GLuint first_instance_location = 3;
constexpr GLuint uv_location = 10;
constexpr GLuint color_location = 11;
constexpr GLuint finish_location = 12;
constexpr GLuint second_uv_location = 13;
constexpr GLuint joints_location = 14;
constexpr GLuint weights_location = 15;

constexpr int rehearsals = 6;

void mesh_attributes(std::size_t stride) {
    gl::attribute(position_location, 3, stride, offsetof(MeshVertex, position));
    gl::attribute(normal_location, 3, stride, offsetof(MeshVertex, normal));
    gl::attribute(uv_location, 2, stride, offsetof(MeshVertex, uv));
    gl::attribute(color_location, 4, stride, offsetof(MeshVertex, color), GL_UNSIGNED_BYTE);
    gl::attribute(finish_location, 4, stride, offsetof(MeshVertex, material), GL_UNSIGNED_BYTE);
    gl::attribute(second_uv_location, 2, stride, offsetof(MeshVertex, second_uv));
    glDisableVertexAttribArray(joints_location);
    glDisableVertexAttribArray(weights_location);
}

void count_call(FrameReport& report, std::size_t corners, std::size_t instances) {
    report.triangles += corners / 3 * instances;
    ++report.draw_calls;
}

} // namespace

GpuMesh::GpuMesh(const Mesh& mesh) {
    refill(mesh);
}

void GpuMesh::refill(const Mesh& mesh) {
    index_count_ = mesh.indices.size();
    glBindVertexArray(array_);
    gl::fill(GL_ARRAY_BUFFER, vertices_, mesh.vertices, GL_STATIC_DRAW);
    gl::fill(GL_ELEMENT_ARRAY_BUFFER, indices_, mesh.indices, GL_STATIC_DRAW);
    if (!mesh.influences.empty()) {
        gl::fill(GL_ARRAY_BUFFER, influences_.emplace(), mesh.influences, GL_STATIC_DRAW);
    }
    attach();
}

void GpuMesh::attach() const {
    glBindBuffer(GL_ARRAY_BUFFER, vertices_);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
    mesh_attributes(sizeof(MeshVertex));
    if (!influences_) return;
    glBindBuffer(GL_ARRAY_BUFFER, *influences_);
    gl::attribute(joints_location, 4, sizeof(Influence), offsetof(Influence, joints), GL_UNSIGNED_SHORT);
    gl::attribute(weights_location, 4, sizeof(Influence), offsetof(Influence, weights));
}

void GpuMesh::draw_instances(std::size_t count, FrameReport& report) const {
    attach();
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(index_count_), GL_UNSIGNED_INT, nullptr,
                            static_cast<GLsizei>(count));
    count_call(report, index_count_, count);
}

void GpuMesh::draw_part(std::size_t first_index, std::size_t end_index, FrameReport& report) const {
    glBindVertexArray(array_);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(end_index - first_index), GL_UNSIGNED_INT,
                   gl::as_pointer(first_index * sizeof(std::uint32_t)));
    count_call(report, end_index - first_index, 1);
}

void set_facing(Facing facing, bool mirrored_view) {
    gl::set_enabled(GL_CULL_FACE, facing != Facing::both);
    // Local axes are left-handed.
    glFrontFace((facing == Facing::mirrored) != mirrored_view ? GL_CCW : GL_CW);
}

void ShapeDrawer::update_meshes(const Snapshot& snapshot) {
    meshes_.update(snapshot);
    std::erase_if(gpu_meshes_, [&](const auto& entry) { return !meshes_.holds(entry.first); });
    joints_.clear();
    first_joints_.assign(snapshot.playing.size(), 0);
}

void ShapeDrawer::point_at_instances(std::size_t first) const {
    glBindVertexArray(array_);
    glBindBuffer(GL_ARRAY_BUFFER, instances_);
    for (GLuint row = 0; row < sizeof(Instance) / sizeof(glm::vec4); ++row) {
        gl::attribute(first_instance_location + row, 4, sizeof(Instance),
                      first * sizeof(Instance) + row * sizeof(glm::vec4));
        glVertexAttribDivisor(first_instance_location + row, 1);
    }
}

void ShapeDrawer::rehearse() {
    DrawList list;
    list.ordered.assign(rehearsals, {.mesh = MeshKey(), .instances = {{}}});
    list.ordered.push_back({.vertex_count = 3, .instances = {{}}});
    list.sliced_vertices.resize(3);
    FrameReport uncounted;
    draw_batches(list, false, uncounted, false);
}

void ShapeDrawer::rehearse_skinned() {
    gl::bind(gl::Unit::joint_texels, GL_TEXTURE_2D, joint_texels_);
    if (joints_.empty()) gl::upload_texels(std::vector<glm::vec4>(3)); // one joint
    staged_.assign(1, {});
    staged_[0].color.w = 1;
    gl::fill(GL_ARRAY_BUFFER, instances_, staged_, GL_STREAM_DRAW);
    const GpuMesh speck(Mesh{.vertices = {{}}, .indices = {0, 0, 0}, .influences = {{}}});
    FrameReport uncounted;
    for (int i = 0; i < rehearsals; ++i) draw_whole(speck, 0, 1, uncounted);
}

void ShapeDrawer::draw_whole(const GpuMesh& mesh, std::size_t first, std::size_t count,
                             FrameReport& report) const {
    point_at_instances(first);
    glDisableVertexAttribArray(azimuth_location);
    glVertexAttrib2f(azimuth_location, 0, 0);
    mesh.draw_instances(count, report);
}

void ShapeDrawer::draw(const DrawList& list, FrameReport& report, bool mirrored_view,
                       const UseProgram& use_program) {
    if (list.has_rigs) {
        if (use_program(true)) rehearse_skinned();
        draw_batches(list, true, report, mirrored_view);
    }
    if (use_program(false)) rehearse();
    draw_batches(list, false, report, mirrored_view);
}

/// Turns each staged instance's pose into the place of its joints.
void ShapeDrawer::upload_joints() {
    const std::size_t known = joints_.size();
    for (Instance& instance : staged_) {
        const int pose = static_cast<int>(std::abs(instance.color.w)) - 1;
        std::size_t& first = first_joints_[static_cast<std::size_t>(pose)];
        if (first == 0) {
            first = 1 + joints_.size();
            meshes_.add_joints(pose, joints_);
        }
        instance.color.w = std::copysign(static_cast<float>(first), instance.color.w);
    }
    gl::bind(gl::Unit::joint_texels, GL_TEXTURE_2D, joint_texels_);
    if (joints_.size() > known) gl::upload_texels(joints_);
}

void ShapeDrawer::draw_batches(const DrawList& list, bool skinned, FrameReport& report, bool mirrored_view) {
    const auto is_due = [&](const auto& batch) {
        return batch.first.first.is_skinned == skinned && !batch.second.empty();
    };
    const std::span<const OrderedBatch> ordered =
        std::span(list.ordered).first(skinned ? 0 : list.ordered.size());
    staged_.clear();
    for (const auto& batch : list.batches) {
        if (is_due(batch)) staged_.insert(staged_.end(), batch.second.begin(), batch.second.end());
    }
    for (const OrderedBatch& batch : ordered) {
        staged_.insert(staged_.end(), batch.instances.begin(), batch.instances.end());
    }
    if (skinned) upload_joints();
    gl::fill(GL_ARRAY_BUFFER, instances_, staged_, GL_STREAM_DRAW);
    if (!skinned) gl::fill(GL_ARRAY_BUFFER, sliced_vertices_, list.sliced_vertices, GL_STREAM_DRAW);
    report.images += staged_.size();

    std::size_t first = 0;

    const auto draw_next = [&](const MeshKey& key, Facing facing, std::size_t count) {
        set_facing(facing, mirrored_view);
        draw_whole(gpu_meshes_.try_emplace(key, meshes_[key]).first->second, first, count, report);
        first += count;
    };
    for (const auto& batch : list.batches) {
        if (is_due(batch)) draw_next(batch.first.first, batch.first.second, batch.second.size());
    }
    for (const OrderedBatch& batch : ordered) {
        if (batch.mesh) {
            draw_next(*batch.mesh, batch.facing, batch.instances.size());
            continue;
        }
        point_at_instances(first);
        glBindBuffer(GL_ARRAY_BUFFER, sliced_vertices_);
        mesh_attributes(sizeof(SlicedVertex));
        gl::attribute(azimuth_location, 2, sizeof(SlicedVertex), offsetof(SlicedVertex, azimuth));
        set_facing(batch.facing, mirrored_view);
        glDrawArraysInstanced(GL_TRIANGLES, static_cast<GLint>(batch.first_vertex),
                              static_cast<GLsizei>(batch.vertex_count),
                              static_cast<GLsizei>(batch.instances.size()));
        count_call(report, batch.vertex_count, batch.instances.size());
        first += batch.instances.size();
    }
    set_facing(Facing::both);
}

} // namespace antipode
