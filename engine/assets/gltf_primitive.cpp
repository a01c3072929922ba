#include "assets/gltf_primitive.hpp"

#include "assets/model_geometry.hpp"
#include "core/checks.hpp"

#include <fmt/format.h>
#include <glm/gtc/color_space.hpp>
#include <meshoptimizer.h>

#include <algorithm>
#include <numeric>

namespace antipode::gltf {
namespace {

const tinygltf::Value& draco_of(const tinygltf::Primitive& described) {
    return extension(described.extensions, "KHR_draco_mesh_compression");
}

Bytes draco_bytes(File& file, const tinygltf::Primitive& described) {
    return file.view(whole(draco_of(described), "bufferView", 0), "its Draco bufferView");
}

/// Which of a primitive's indices is a triangle's corner.
std::size_t index_of_corner(int mode, std::size_t triangle, std::size_t corner) {
    if (mode == TINYGLTF_MODE_TRIANGLES) return 3 * triangle + corner;
    if (mode == TINYGLTF_MODE_TRIANGLE_FAN) return corner == 2 ? 0 : triangle + corner + 1;
    const bool is_turned = triangle % 2 == 1 && corner > 0;
    return triangle + (is_turned ? 3 - corner : corner);
}

std::vector<std::uint32_t> corner_elements(File& file, const tinygltf::Primitive& described,
                                           const std::string& place) {
    std::optional<Accessor> indices;
    if (described.indices >= 0) {
        indices = open_accessor(file, described.indices, place + ".indices", {TINYGLTF_TYPE_SCALAR});
        indices->require_unsigned();
    }
    std::vector<std::uint32_t> elements(3 * triangles_in(file, described, place));
    for (std::size_t i = 0; i < elements.size(); ++i) {
        const std::size_t index = index_of_corner(described.mode, i / 3, i % 3);
        elements[i] = indices ? indices->unsigned_at(index) : static_cast<std::uint32_t>(index);
    }
    return elements;
}

} // namespace

/// Opens a primitive's attributes, wherever they are kept.
class Primitive::Attributes {
public:
    Attributes(File& file, const tinygltf::Primitive& described, const std::string& place,
               const DracoMesh& draco)
        : file_(file), described_(described), place_(place), draco_(draco) {}

    std::optional<Accessor> open(const std::string& name, std::initializer_list<int> types,
                                 std::size_t vertices) const {
        const auto named = described_.attributes.find(name);
        if (named == described_.attributes.end()) return std::nullopt;
        Accessor accessor =
            open_accessor(file_, named->second, fmt::format("{}.attributes.{}", place_, name), types);
        if (const auto packed = draco_.attributes.find(name); packed != draco_.attributes.end()) {
            accessor = {accessor.name,          draco_.vertices,
                        packed->second.width,   packed->second.component_type,
                        accessor.is_normalized, packed->second.bytes};
            accessor.stride = accessor.element_size();
        }
        accessor.require_count(vertices, "vertices");
        return accessor;
    }

private:
    File& file_;
    const tinygltf::Primitive& described_;
    const std::string& place_;
    const DracoMesh& draco_;
};

Primitive::Primitive(File& file, const tinygltf::Primitive& described, const std::string& place,
                     std::array<int, 2> uv_sets) {
    if (draco_of(described).IsObject()) {
        draco_ = prefix_errors(place + ": ", [&] {
            return draco_decoded(draco_bytes(file, described), member(draco_of(described), "attributes"),
                                 file.bytes());
        });
        corners_ = std::move(draco_.corners);
    } else {
        corners_ = corner_elements(file, described, place);
    }

    const Attributes attributes(file, described, place, draco_);
    positions_ = attributes.open("POSITION", {TINYGLTF_TYPE_VEC3}, 0).value_or(Accessor());
    const std::size_t count = positions_.count;
    if (!corners_.empty()) checked_index(std::ranges::max(corners_), count, place + ": an index of a vertex");
    normals_ = attributes.open("NORMAL", {TINYGLTF_TYPE_VEC3}, count);
    colors_ = attributes.open("COLOR_0", {TINYGLTF_TYPE_VEC4, TINYGLTF_TYPE_VEC3}, count);
    for (std::size_t i = 0; i < uvs_.size(); ++i) {
        uvs_[i] = attributes.open(fmt::format("TEXCOORD_{}", uv_sets[i]),
                                  {TINYGLTF_TYPE_VEC2, TINYGLTF_TYPE_VEC3}, count);
    }
    for (int set = 0;; ++set) {
        auto joints = attributes.open(fmt::format("JOINTS_{}", set), {TINYGLTF_TYPE_VEC4}, count);
        auto weights = attributes.open(fmt::format("WEIGHTS_{}", set), {TINYGLTF_TYPE_VEC4}, count);
        if (!joints || !weights) break;
        joints->is_normalized = false;
        influences_.push_back({std::move(*joints), std::move(*weights)});
    }
    open_targets(file, described, place);
    weld_elements();
    make_vertices();
}

void Primitive::open_targets(File& file, const tinygltf::Primitive& described, const std::string& place) {
    targets_.reserve(described.targets.size());
    for (const std::map<std::string, int>& target : described.targets) {
        const auto open = [&](const std::string& name) -> std::optional<Accessor> {
            if (!target.contains(name)) return std::nullopt;
            Accessor accessor = open_accessor(file, target.at(name),
                                              fmt::format("{}.targets[{}].{}", place, targets_.size(), name),
                                              {TINYGLTF_TYPE_VEC3});
            accessor.require_count(positions_.count, "vertices");
            return accessor;
        };
        targets_.push_back({open("POSITION"), open("NORMAL")});
        if (target.contains("COLOR_0") || target.contains("TEXCOORD_0") || target.contains("TEXCOORD_1")) {
            file.source().warn(place + ": morph targets do not change colours or texture coordinates");
        }
    }
}

/// Makes the corners share elements that are the same in every attribute.
void Primitive::weld_elements() {
    std::vector<meshopt_Stream> streams;
    bool is_plain = targets_.empty();
    const auto add = [&](const Accessor& accessor) {
        is_plain =
            is_plain && accessor.sparse_indices.empty() && !accessor.bytes.empty() && accessor.stride <= 256;
        streams.push_back({accessor.bytes.data(), accessor.element_size(), accessor.stride});
    };
    add(positions_);
    for (const std::optional<Accessor>* const accessor : {&normals_, &colors_, &uvs_.front(), &uvs_.back()}) {
        if (*accessor) add(**accessor);
    }
    for (const Influences& set : influences_) {
        add(set.joints);
        add(set.weights);
    }
    constexpr std::size_t most_streams = 16; // meshoptimizer's
    // With more elements than corners, many primitives share one large accessor.
    if (!is_plain || streams.size() > most_streams || positions_.count > corners_.size()) return;
    meshopt_generateShadowIndexBufferMulti(corners_.data(), corners_.data(), corners_.size(),
                                           positions_.count, streams.data(), streams.size());
}

/// Turns the corners from elements into vertices.
void Primitive::make_vertices() {
    vertices_.resize(corners_.size());
    for (std::size_t i = 0; i < corners_.size(); i += 3) {
        const auto corner = [&](std::size_t k) { return glm::vec3(positions_.finite_at(corners_[i + k])); };
        const glm::vec3 flat = normals_ ? glm::vec3(0) : face_normal(corner(0), corner(1), corner(2));
        for (std::size_t k = i; k < i + 3; ++k) vertices_[k] = {corners_[k], flat};
    }
    if (!normals_ && !targets_.empty()) {
        // Faces that lie in one plane now may not once they are morphed.
        std::iota(corners_.begin(), corners_.end(), 0U);
        return;
    }
    corners_ = weld(vertices_);
    if (!normals_) return;
    for (Vertex& vertex : vertices_) vertex.normal = normals_->at(vertex.element);
}

MeshVertex Primitive::painted(std::size_t vertex) const {
    const std::uint32_t element = vertices_[vertex].element;
    MeshVertex painted{};
    if (uvs_[0]) painted.uv = uvs_[0]->at(element);
    if (uvs_[1]) painted.second_uv = uvs_[1]->at(element);
    if (colors_) {
        glm::vec4 color = glm::clamp(colors_->at(element), 0.0F, 1.0F);
        if (colors_->width < 4) color.a = 1;
        painted.color = 255.0F * glm::convertLinearToSRGB(color) + 0.5F;
    }
    return painted;
}

Rig::Morph::Shift Primitive::shift(std::size_t target, std::size_t vertex) const {
    const auto offset = [&](const std::optional<Accessor>& offsets, std::size_t of) {
        return offsets ? glm::vec3(offsets->finite_at(vertices_[of].element)) : glm::vec3(0);
    };
    const auto& [positions, normals] = targets_[target];
    Rig::Morph::Shift shift{0, offset(positions, vertex)};
    if (normals_) {
        if (normals) shift.normal = normals->at(vertices_[vertex].element);
        return shift;
    }
    const std::size_t first = vertex / 3 * 3;
    std::array<glm::vec3, 3> moved{};
    for (std::size_t k = 0; k < 3; ++k) moved[k] = position(first + k) + offset(positions, first + k);
    shift.normal = face_normal(moved[0], moved[1], moved[2]) - vertices_[vertex].normal;
    return shift;
}

std::size_t triangles_in(File& file, const tinygltf::Primitive& described, const std::string& place) {
    require_in(place + ".mode", described.mode, {TINYGLTF_MODE_POINTS, TINYGLTF_MODE_TRIANGLE_FAN});
    const auto positions = described.attributes.find("POSITION");
    if (described.mode < TINYGLTF_MODE_TRIANGLES || positions == described.attributes.end()) {
        file.source().warn(place + (described.mode < TINYGLTF_MODE_TRIANGLES
                                        ? ": points and lines are not drawn"
                                        : ": it has no POSITION, and is not drawn"));
        return 0;
    }
    if (draco_of(described).IsObject()) {
        return prefix_errors(place + ": ", [&] { return draco_triangles(draco_bytes(file, described)); });
    }
    const std::vector<tinygltf::Accessor>& accessors = file.tables().accessors;
    const std::size_t count = described.indices >= 0
                                  ? row(accessors, described.indices, place + ".indices").count
                                  : row(accessors, positions->second, place + ".attributes.POSITION").count;
    if (described.mode != TINYGLTF_MODE_TRIANGLES) return std::max<std::size_t>(count, 2) - 2;
    if (count % 3 != 0) file.source().warn(place + ": its last triangle lacks a corner, and is not drawn");
    return count / 3;
}

} // namespace antipode::gltf
