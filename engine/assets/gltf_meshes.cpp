#include "assets/gltf_meshes.hpp"

#include "assets/gltf_instances.hpp"
#include "assets/gltf_materials.hpp"
#include "assets/gltf_skinning.hpp"
#include "core/checks.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <list>

namespace antipode::gltf {
namespace {

std::string primitive_place(std::size_t mesh, std::size_t primitive) {
    return fmt::format("meshes[{}].primitives[{}]", mesh, primitive);
}

class MeshReader {
public:
    MeshReader(File& file, ModelData& data)
        : file_(file), data_(data), rest_(data.rig.pose({})), handedness_(handedness_of(data.rig)) {
        rest_weights_.swap(rest_.morphs);
    }

    void read(const Scene& scene) {
        const std::vector<Shown> shown = counted(scene);
        reserve(shown);
        for (const auto& [placement, instances] : shown) {
            for (std::size_t i = 0; i < instances.size(); ++i) {
                const Instance instance = instances.at(i);
                for (const Piece& piece : meshes_[placement->mesh].pieces) add(piece, *placement, instance);
            }
        }
        place_waiting();
        if (data_.mesh.indices.empty()) {
            refuse("triangles", "none", "at least one; points and lines are not drawn");
        }
        if (data_.clips.empty()) data_.rig.morphs.clear();
    }

private:
    struct Piece {
        Piece(File& file, const tinygltf::Primitive& described, const std::string& place,
              std::array<int, 2> uv_sets)
            : primitive(file, described, place, uv_sets), material(described.material) {}

        Primitive primitive;
        int material;
    };
    struct MeshPieces {
        std::uint64_t triangles = 0;
        std::vector<std::size_t> drawn; ///< The primitives that have triangles.
        std::list<Piece> pieces;        ///< They stay where they are made.
    };
    struct Shown {
        const Placement* placement;
        Instances instances;
    };

    std::uint64_t triangles_of(std::size_t mesh) {
        const auto [entry, is_new] = meshes_.try_emplace(mesh);
        const std::vector<tinygltf::Primitive>& primitives = file_.tables().meshes[mesh].primitives;
        Allowance most("triangles", limits::mesh_triangles);
        for (std::size_t i = 0; is_new && i < primitives.size(); ++i) {
            const std::size_t triangles = triangles_in(file_, primitives[i], primitive_place(mesh, i));
            most.spend(triangles);
            entry->second.triangles += triangles;
            if (triangles > 0) entry->second.drawn.push_back(i);
        }
        return entry->second.triangles;
    }

    /// The nodes that show triangles. It refuses too many before any is built.
    std::vector<Shown> counted(const Scene& scene) {
        Allowance triangles("triangles", limits::mesh_triangles);
        std::vector<Shown> shown;
        for (const auto& [node, placement] : scene.placements) {
            Instances instances(file_, placement.node);
            const std::uint64_t count = triangles_of(placement.mesh) * instances.size();
            triangles.spend(count);
            if (count > 0) shown.push_back({&placement, std::move(instances)});
        }
        return shown;
    }

    const std::list<Piece>& pieces_of(std::size_t mesh) {
        MeshPieces& read = meshes_[mesh];
        if (!read.pieces.empty()) return read.pieces;
        for (const std::size_t i : read.drawn) {
            const tinygltf::Primitive& described = file_.tables().meshes[mesh].primitives[i];
            const std::string place = primitive_place(mesh, i);
            if (!materials_.contains(described.material)) {
                materials_[described.material] =
                    read_material(file_, described.material, place + ".material");
            }
            read.pieces.emplace_back(file_, described, place, materials_[described.material].uv_sets);
        }
        return read.pieces;
    }

    /// A vector that grew by itself would briefly need twice the room.
    void reserve(const std::vector<Shown>& shown) {
        std::size_t vertices = 0;
        std::size_t corners = 0;
        for (const auto& [placement, instances] : shown) {
            for (const Piece& piece : pieces_of(placement->mesh)) {
                vertices += instances.size() * piece.primitive.vertices().size();
                corners += instances.size() * piece.primitive.corners().size();
            }
        }
        data_.mesh.vertices.reserve(vertices);
        data_.mesh.indices.reserve(corners);
        if (!data_.clips.empty()) data_.rig.bindings.reserve(vertices);
    }

    std::uint16_t material_number(int index, bool may_turn_over) {
        const Material& material = materials_[index];
        const bool two_sided = material.def.two_sided || may_turn_over;
        const auto [entry, is_new] =
            material_numbers_.try_emplace({index, two_sided}, data_.materials.size());
        if (is_new) {
            material_count_.spend(1);
            data_.materials.push_back(material.def);
            data_.materials.back().two_sided = two_sided;
            data_.material_names.push_back(material.name);
        }
        return static_cast<std::uint16_t>(entry->second);
    }

    /// The morph targets that matter: with no clips, those that have a weight at rest.
    std::vector<std::size_t> live_targets(const Primitive& primitive, const Placement& placement) {
        file_.reads().spend(primitive.targets());
        std::vector<std::size_t> live;
        for (std::size_t i = 0; i < primitive.targets(); ++i) {
            if (!data_.clips.empty() || rest_weights_[placement.first_morph + i] != 0) live.push_back(i);
        }
        return live;
    }

    void add(const Piece& piece, const Placement& placement, const Instance& instance) {
        const Primitive& primitive = piece.primitive;
        const std::vector<std::size_t> targets = live_targets(primitive, placement);
        const std::size_t count = primitive.vertices().size();
        file_.reads().spend(std::uint64_t{count} * (targets.size() + primitive.influences().size()));

        const auto first = static_cast<std::uint32_t>(data_.mesh.vertices.size());
        std::vector<bool> mirrored(count);
        bool may_turn_over = false;
        for (std::size_t i = 0; i < count; ++i) {
            Rig::Binding binding{instance.axes * primitive.position(i) + instance.translation};
            bind_to_joints(binding, primitive, primitive.vertices()[i].element, placement);
            const Handedness& hand = handedness_[binding.joints.x];
            mirrored[i] = hand.is_mirrored != instance.is_mirrored;
            may_turn_over = may_turn_over || hand.may_change;
            const glm::mat3 for_normals = (mirrored[i] ? -1.0F : 1.0F) * instance.cofactors;
            binding.normal = for_normals * primitive.vertices()[i].normal;
            if (!data_.clips.empty()) data_.rig.bindings.push_back(binding);
            for (const std::size_t target : targets) {
                const Rig::Morph::Shift shift = primitive.shift(target, i);
                add_shift(placement.first_morph + target, instance.axes * shift.position,
                          for_normals * shift.normal, binding);
            }
            add_vertex(primitive.painted(i), binding);
        }

        const std::uint16_t material = material_number(piece.material, may_turn_over);
        for (MeshVertex& vertex : std::span(data_.mesh.vertices).subspan(first)) vertex.material = material;
        const std::span<const std::uint32_t> corners = primitive.corners();
        for (std::size_t i = 0; i < corners.size(); i += 3) {
            const std::size_t second = mirrored[corners[i]] ? 2 : 1;
            for (const std::size_t k : {i, i + second, i + 3 - second}) {
                data_.mesh.indices.push_back(first + corners[k]);
            }
        }
    }

    /// For the vertex that is added next, whose binding takes the morph's weight at rest.
    void add_shift(std::size_t morph, const glm::vec3& position, const glm::vec3& normal,
                   Rig::Binding& at_rest) {
        if (position == glm::vec3(0) && normal == glm::vec3(0)) return;
        at_rest.position += rest_weights_[morph] * position;
        at_rest.normal += rest_weights_[morph] * normal;
        if (data_.clips.empty()) return;
        shifts_.spend(1);
        data_.rig.morphs[morph].shifts.push_back(
            {static_cast<std::uint32_t>(data_.mesh.vertices.size()), position, normal});
    }

    /// Vertices are placed in batches, so that a model with no clips never holds all its bindings.
    void add_vertex(const MeshVertex& painted, const Rig::Binding& at_rest) {
        constexpr std::size_t batch = 4096;
        data_.mesh.vertices.push_back(painted);
        waiting_.bindings.push_back(at_rest);
        if (waiting_.bindings.size() == batch) place_waiting();
    }

    void place_waiting() {
        waiting_.deform(rest_, {}, std::span(data_.mesh.vertices).last(waiting_.bindings.size()));
        waiting_.bindings.clear();
    }

    File& file_;
    ModelData& data_;
    RigPose rest_; ///< Of the joints alone.
    std::vector<float> rest_weights_;
    std::vector<Handedness> handedness_;
    std::map<std::size_t, MeshPieces> meshes_;
    std::map<int, Material> materials_;
    std::map<std::pair<int, bool>, std::size_t>
        material_numbers_; ///< By the file's index, and two-sidedness.
    Rig waiting_;          ///< The bindings of the last vertices, which have no position yet.
    Allowance material_count_{"materials", limits::model_nodes};
    Allowance shifts_{"vertices that morph targets move", limits::model_shifts};
};

} // namespace

void read_meshes(File& file, const Scene& scene, ModelData& data) {
    MeshReader(file, data).read(scene);
}

} // namespace antipode::gltf
