#pragma once

#include "assets/gltf_draco.hpp"

namespace antipode::gltf {

/// The triangles of one material in a mesh, with each distinct vertex once. All is in the mesh's own axes.
class Primitive {
public:
    struct Vertex {
        std::uint32_t element = 0; ///< In the accessors.
        glm::vec3 normal{0};
    };
    struct Influences {
        Accessor joints;
        Accessor weights;
    };

    /// `uv_sets` are the two sets of texture coordinates that its material needs.
    Primitive(File& file, const tinygltf::Primitive& described, const std::string& place,
              std::array<int, 2> uv_sets);

    std::span<const Vertex> vertices() const { return vertices_; }
    /// Three vertices for each triangle, anticlockwise.
    std::span<const std::uint32_t> corners() const { return corners_; }
    glm::vec3 position(std::size_t vertex) const { return positions_.finite_at(vertices_[vertex].element); }
    /// Its colour and texture coordinates.
    MeshVertex painted(std::size_t vertex) const;
    std::span<const Influences> influences() const { return influences_; }

    std::size_t targets() const { return targets_.size(); }
    Rig::Morph::Shift shift(std::size_t target, std::size_t vertex) const;

private:
    struct Target {
        std::optional<Accessor> positions;
        std::optional<Accessor> normals;
    };
    class Attributes;

    void open_targets(File& file, const tinygltf::Primitive& described, const std::string& place);
    void weld_elements();
    void make_vertices();

    DracoMesh draco_; ///< Accessors may point into it.
    Accessor positions_;
    std::optional<Accessor> normals_;
    std::optional<Accessor> colors_;
    std::array<std::optional<Accessor>, 2> uvs_;
    std::vector<Influences> influences_;
    std::vector<Target> targets_;
    std::vector<Vertex> vertices_;
    std::vector<std::uint32_t> corners_;
};

/// The most that a primitive has, found without decoding it. Points and lines have none, and get a warning.
std::size_t triangles_in(File& file, const tinygltf::Primitive& described, const std::string& place);

} // namespace antipode::gltf
