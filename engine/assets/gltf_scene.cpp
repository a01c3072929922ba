#include "assets/gltf_scene.hpp"

#include "core/checks.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace antipode::gltf {
namespace {

constexpr std::size_t no_parent = SIZE_MAX;

/// The parent of each node. It refuses nodes that do not form trees.
std::vector<std::size_t> parents_of(const std::vector<tinygltf::Node>& nodes) {
    std::vector<std::size_t> parents(nodes.size(), no_parent);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const std::string place = fmt::format("nodes[{}].children", i);
        for (const int child : nodes[i].children) {
            std::size_t& parent = parents[checked_index(child, nodes.size(), place)];
            if (parent != no_parent) refuse(place, std::to_string(child), "a node that has no other parent");
            parent = i;
        }
    }
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        std::size_t depth = 0;
        for (std::size_t above = i; above != no_parent; above = parents[above]) {
            if (++depth > limits::model_nesting) {
                refuse(fmt::format("nodes[{}]", i), "a cycle or deeper nesting",
                       fmt::format("at most {} levels", limits::model_nesting));
            }
        }
    }
    return parents;
}

Rig::Node rig_node(const tinygltf::Node& node, int parent) {
    Rig::Node made{node.name, parent};
    if (!node.matrix.empty()) made.matrix = glm::mat4(glm::make_mat4(node.matrix.data()));
    if (!node.translation.empty()) made.rest.translation = glm::make_vec3(node.translation.data());
    if (!node.rotation.empty()) made.rest.rotation = unit_rotation(glm::make_vec4(node.rotation.data()));
    if (!node.scale.empty()) made.rest.scale = glm::make_vec3(node.scale.data());
    return made;
}

class SceneReader {
public:
    SceneReader(File& file, Rig& rig)
        : file_(file), tables_(file.tables()), rig_(rig), parents_(parents_of(tables_.nodes)) {}

    Scene read() {
        scene_.rig_nodes.assign(tables_.nodes.size(), -1);
        for (const std::size_t root : roots()) add_tree(root);
        const std::size_t shown = file_nodes_.size(); // skins may add more
        for (std::size_t node = 0; node < shown; ++node) {
            if (tables_.nodes[file_nodes_[node]].mesh >= 0) scene_.placements[node] = placement_of(node);
        }
        return std::move(scene_);
    }

private:
    std::vector<std::size_t> roots() {
        std::vector<std::size_t> found;
        if (tables_.scenes.empty()) {
            for (std::size_t i = 0; i < parents_.size(); ++i) {
                if (parents_[i] == no_parent) found.push_back(i);
            }
            return found;
        }
        const int index = std::max(tables_.defaultScene, 0);
        const std::vector<int>& nodes = row(tables_.scenes, index, "scene").nodes;
        if (tables_.scenes.size() > 1) {
            file_.source().warn(
                fmt::format("of its {} scenes, only scenes[{}] is shown", tables_.scenes.size(), index));
        }
        const std::string place = fmt::format("scenes[{}].nodes", index);
        found.reserve(nodes.size());
        for (const int node : nodes) found.push_back(checked_index(node, parents_.size(), place));
        return found;
    }

    void add_node(std::size_t node, int parent) {
        if (scene_.rig_nodes[node] >= 0) return;
        nodes_.spend(1);
        scene_.rig_nodes[node] = static_cast<int>(file_nodes_.size());
        file_nodes_.push_back(node);
        rig_.nodes.push_back(rig_node(tables_.nodes[node], parent));
    }

    void add_tree(std::size_t root) {
        std::size_t next = file_nodes_.size();
        add_node(root, -1);
        for (; next < file_nodes_.size(); ++next) {
            for (const int child : tables_.nodes[file_nodes_[next]].children) {
                add_node(static_cast<std::size_t>(child), static_cast<int>(next));
            }
        }
    }

    /// A joint's node in the rig. One outside the scene brings its tree with it.
    std::size_t joint_node(std::size_t node) {
        if (scene_.rig_nodes[node] < 0) {
            std::size_t root = node;
            while (parents_[root] != no_parent && scene_.rig_nodes[parents_[root]] < 0) root = parents_[root];
            add_tree(root);
        }
        return static_cast<std::size_t>(scene_.rig_nodes[node]);
    }

    JointRange joints_of(int index, const std::string& place) {
        const tinygltf::Skin& skin = row(tables_.skins, index, place);
        const auto [entry, is_new] =
            skins_.try_emplace(index, JointRange{rig_.joints.size(), skin.joints.size()});
        if (!is_new) return entry->second;
        const std::string name = fmt::format("skins[{}]", index);
        joints_.spend(skin.joints.size());
        std::optional<Accessor> matrices;
        if (skin.inverseBindMatrices >= 0) {
            matrices = open_accessor(file_, skin.inverseBindMatrices, name + ".inverseBindMatrices",
                                     {TINYGLTF_TYPE_MAT4});
            matrices->require_count(skin.joints.size(), "joints");
        }
        for (std::size_t i = 0; i < skin.joints.size(); ++i) {
            const std::size_t node =
                joint_node(checked_index(skin.joints[i], parents_.size(), name + ".joints"));
            rig_.joints.push_back({node, matrices ? matrices->matrix_at(i) : glm::mat4(1)});
        }
        return entry->second;
    }

    std::size_t targets_in(std::size_t mesh) {
        const auto [entry, is_new] = targets_.try_emplace(mesh, 0);
        if (!is_new) return entry->second;
        for (const tinygltf::Primitive& primitive : tables_.meshes[mesh].primitives) {
            entry->second = std::max(entry->second, primitive.targets.size());
        }
        return entry->second;
    }

    Placement placement_of(std::size_t node_in_rig) {
        Placement placement{file_nodes_[node_in_rig]};
        const tinygltf::Node& node = tables_.nodes[placement.node];
        const std::string place = fmt::format("nodes[{}]", placement.node);
        placement.mesh = checked_index(node.mesh, tables_.meshes.size(), place + ".mesh");
        joints_.spend(1);
        placement.joint = rig_.joints.size();
        rig_.joints.push_back({node_in_rig});
        if (node.skin >= 0) placement.skin = joints_of(node.skin, place + ".skin");

        placement.first_morph = rig_.morphs.size();
        placement.morphs = targets_in(placement.mesh);
        morphs_.spend(placement.morphs);
        const std::vector<double>& weights =
            node.weights.empty() ? tables_.meshes[placement.mesh].weights : node.weights;
        for (std::size_t i = 0; i < placement.morphs; ++i) {
            rig_.morphs.push_back({.rest_weight = i < weights.size() ? static_cast<float>(weights[i]) : 0});
        }
        return placement;
    }

    File& file_;
    const tinygltf::Model& tables_;
    Rig& rig_;
    std::vector<std::size_t> parents_;
    std::vector<std::size_t> file_nodes_; ///< For each node of the rig.
    std::map<int, JointRange> skins_;
    std::map<std::size_t, std::size_t> targets_; ///< By mesh.
    Scene scene_;
    Allowance nodes_{"nodes", limits::model_nodes};
    Allowance joints_{"joints and nodes with meshes", limits::model_nodes};
    Allowance morphs_{"morph targets", limits::model_nodes};
};

} // namespace

Scene read_scene(File& file, Rig& rig) {
    return SceneReader(file, rig).read();
}

glm::quat unit_rotation(const glm::dvec4& value) {
    return glm::normalize(glm::dquat(value.w, value.x, value.y, value.z));
}

} // namespace antipode::gltf
