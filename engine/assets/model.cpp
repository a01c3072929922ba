// Turns a model's nodes, materials and clips into one mesh.
#include "assets/model.hpp"

#include "assets/model_file.hpp"
#include "assets/prepared_mesh.hpp"
#include "core/checks.hpp"
#include "core/files.hpp"

#include <antipode/limits.hpp>

#include <assimp/GltfMaterial.h>
#include <fmt/format.h>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <map>
#include <span>

namespace antipode {
namespace {

glm::vec3 converted(const aiVector3D& v) {
    return {v.x, v.y, v.z};
}
glm::vec4 converted(const aiColor4D& c) {
    return {c.r, c.g, c.b, c.a};
}
glm::quat converted(const aiQuaternion& q) {
    return {q.w, q.x, q.y, q.z};
}
glm::mat4 converted(const aiMatrix4x4& m) {
    return {m.a1, m.b1, m.c1, m.d1, m.a2, m.b2, m.c2, m.d2, m.a3, m.b3, m.c3, m.d3, m.a4, m.b4, m.c4, m.d4};
}

template <class Key>
Rig::Track track_of(Rig::Track::Target target, std::size_t node, const Key* keys, unsigned count, double rate, bool is_stepped) {
    Rig::Track track{target, node, is_stepped ? Rig::Track::Interpolation::step : Rig::Track::Interpolation::linear};
    for (const Key& key : std::span(keys, count)) {
        track.times.push_back(static_cast<float>(key.mTime / rate));
        track.values.emplace_back(key.mValue.x, key.mValue.y, key.mValue.z, 0);
        if constexpr (std::same_as<Key, aiQuatKey>) track.values.back().w = key.mValue.w;
    }
    return track;
}

Rig::Node node_of(const aiNode& node, int parent) {
    aiVector3D scale, position;
    aiQuaternion rotation;
    node.mTransformation.Decompose(scale, rotation, position);
    return {node.mName.C_Str(), parent, {converted(position), converted(rotation), converted(scale)}};
}

struct Finish {
    aiColor4D color{1, 1, 1, 1};
    std::uint8_t layer = 255;
    std::uint8_t cutoff = 0;
    unsigned uv_set = 0;
    bool two_sided = true;
};

class Converter {
public:
    explicit Converter(const ModelFile& file) : file_(file) {}

    ModelData convert() {
        add_nodes();
        const std::vector<glm::mat4> placed = data_.rig.pose({}).joints;
        for (std::size_t node = 0; node < nodes_.size(); ++node) {
            for (const unsigned mesh : std::span(nodes_[node]->mMeshes, nodes_[node]->mNumMeshes)) {
                add_mesh(*file_.scene().mMeshes[mesh], node, glm::determinant(placed[node]) < 0);
            }
        }
        if (data_.mesh.indices.empty()) refuse("triangles", "none", "at least one");
        add_backs();
        data_.rig.deform(data_.rig.pose({}), {}, data_.mesh.vertices);
        for (const aiAnimation* clip : std::span(file_.scene().mAnimations, file_.scene().mNumAnimations)) {
            add_clip(*clip);
        }
        return std::move(data_);
    }

private:
    /// The first joints are the nodes themselves.
    void add_nodes() {
        nodes_ = {file_.scene().mRootNode};
        data_.rig.nodes = {node_of(*nodes_[0], -1)};
        for (std::size_t i = 0; i < nodes_.size(); ++i) {
            node_names_.try_emplace(nodes_[i]->mName.C_Str(), i);
            add_joint({i});
            for (const aiNode* child : std::span(nodes_[i]->mChildren, nodes_[i]->mNumChildren)) {
                nodes_.push_back(child);
                data_.rig.nodes.push_back(node_of(*child, static_cast<int>(i)));
            }
        }
    }

    std::uint16_t add_joint(const Rig::Joint& joint) {
        require_in("nodes and joints: their number", static_cast<double>(data_.rig.joints.size()),
                   {0, UINT16_MAX});
        data_.rig.joints.push_back(joint);
        return static_cast<std::uint16_t>(data_.rig.joints.size() - 1);
    }

    Finish finish_of(const aiMaterial& material) {
        Finish finish;
        material.Get(AI_MATKEY_COLOR_DIFFUSE, finish.color);
        if (aiString name;
            material.GetTexture(aiTextureType_DIFFUSE, 0, &name, nullptr, &finish.uv_set) == AI_SUCCESS) {
            const auto [entry, is_new] = layers_.try_emplace(name.C_Str(), textures_.size());
            require_in("textures: their number", static_cast<double>(layers_.size()),
                       {0, 255});
            if (is_new) textures_.push_back(file_.image(name));
            finish.layer = static_cast<std::uint8_t>(entry->second);
        }
        if (!file_.is_gltf()) {
            if (finish.layer != 255) finish.color = {1, 1, 1, 1}; // as Blender has it
            material.Get(AI_MATKEY_OPACITY, finish.color.a);
            finish.cutoff = finish.color.a < 1 ? 255 : 128;
            return finish;
        }
        aiString mode;
        float cutoff = 0.5F;
        int two_sided = 0;
        material.Get(AI_MATKEY_GLTF_ALPHAMODE, mode);
        material.Get(AI_MATKEY_GLTF_ALPHACUTOFF, cutoff);
        material.Get(AI_MATKEY_TWOSIDED, two_sided);
        finish.two_sided = two_sided != 0;
        if (mode == aiString("MASK")) {
            finish.cutoff = static_cast<std::uint8_t>(std::fmin(std::fmax(255 * cutoff, 0), 254));
        }
        if (mode == aiString("BLEND")) finish.cutoff = 255;
        return finish;
    }

    MeshVertex vertex_of(const aiMesh& mesh, unsigned index, const Finish& finish) const {
        MeshVertex vertex{};
        if (mesh.HasTextureCoords(finish.uv_set)) {
            const aiVector3D& uv = mesh.mTextureCoords[finish.uv_set][index];
            vertex.uv = {uv.x, 1 - uv.y};
        }
        glm::vec4 color = converted(finish.color);
        if (mesh.HasVertexColors(0)) {
            color = converted(mesh.mColors[0][index]) * (file_.is_gltf() ? color : glm::vec4(1));
        }
        color = glm::clamp(color, 0.0F, 1.0F);
        vertex.color = 255.0F * (file_.is_gltf() ? glm::convertLinearToSRGB(color) : color) + 0.5F;
        vertex.material = static_cast<std::uint16_t>(data_.materials.size() - 1);
        return vertex;
    }

    void add_mesh(const aiMesh& mesh, std::size_t node, bool is_mirrored) {
        if (!mesh.HasNormals()) return; // points and lines
        const auto first = static_cast<std::uint32_t>(data_.mesh.vertices.size());
        require_in("vertices: their number", 1.0 * first + mesh.mNumVertices,
                   {0, 3 * limits::mesh_triangles});
        const Finish finish = finish_of(*file_.scene().mMaterials[mesh.mMaterialIndex]);
        MaterialDef& material = data_.materials.emplace_back();
        if (finish.layer != 255) material.color_map = TextureMap{textures_[finish.layer]};
        if (finish.cutoff > 0) material.alpha_mode = finish.cutoff == 255 ? AlphaMode::blend : AlphaMode::mask;
        material.alpha_cutoff = finish.cutoff / 255.0;
        for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
            data_.mesh.vertices.push_back(vertex_of(mesh, i, finish));
            data_.rig.bindings.push_back({converted(mesh.mVertices[i]), converted(mesh.mNormals[i]) * (is_mirrored ? -1.0F : 1.0F)});
        }
        bind(mesh, node, std::span(data_.rig.bindings).subspan(first));

        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            if (face.mNumIndices != 3) continue;
            for (const int corner : {0, is_mirrored ? 2 : 1, is_mirrored ? 1 : 2}) {
                data_.mesh.indices.push_back(first + face.mIndices[corner]);
                if (finish.two_sided) backs_.push_back(data_.mesh.indices.back());
            }
        }
        if (data_.mesh.indices.size() > 3 * limits::mesh_triangles) {
            refuse("triangles", fmt::format("{} or more", data_.mesh.indices.size() / 3),
                   fmt::format("at most {}", limits::mesh_triangles));
        }
    }

    void bind(const aiMesh& mesh, std::size_t node, std::span<Rig::Binding> bindings) {
        for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
            const auto named = node_names_.find(bone->mName.C_Str());
            const std::uint16_t joint = add_joint(
                {named != node_names_.end() ? named->second : node, converted(bone->mOffsetMatrix)});
            for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights)) {
                Rig::Binding& binding = bindings[weight.mVertexId];
                int free = 0;
                while (free < 3 && binding.weights[free] > 0) ++free;
                if (!(weight.mWeight > 0)) continue;
                binding.joints[free] = joint;
                binding.weights[free] = weight.mWeight;
            }
        }
        for (Rig::Binding& binding : bindings) {
            if (binding.weights.x == 0) {
                binding = {binding.position, binding.normal, {node, 0, 0, 0}, {1, 0, 0, 0}};
            }
            binding.weights /= glm::dot(binding.weights, glm::vec4(1));
        }
    }

    /// Gives each two-sided triangle a twin that faces the other way.
    void add_backs() {
        std::vector<std::uint32_t> twins(data_.mesh.vertices.size());
        std::ranges::reverse(backs_);
        for (const std::uint32_t index : backs_) {
            if (twins[index] == 0) {
                twins[index] = static_cast<std::uint32_t>(data_.mesh.vertices.size());
                data_.mesh.vertices.push_back(data_.mesh.vertices[index]);
                data_.rig.bindings.push_back(data_.rig.bindings[index]);
                data_.rig.bindings.back().normal *= -1;
            }
            data_.mesh.indices.push_back(twins[index]);
        }
    }

    void add_clip(const aiAnimation& clip) {
        const double rate = clip.mTicksPerSecond > 0 ? clip.mTicksPerSecond : 1;
        const std::string name =
            clip.mName.length > 0 ? clip.mName.C_Str() : fmt::format("clip {}", data_.clips.size() + 1);
        require_in(in_quotes(name) + ": its seconds", clip.mDuration / rate, {0, 3600});
        data_.clips.push_back({name, clip.mDuration / rate});
        std::vector<Rig::Track>& tracks = data_.rig.clips.emplace_back();
        for (const aiNodeAnim* channel : std::span(clip.mChannels, clip.mNumChannels)) {
            const auto named = node_names_.find(channel->mNodeName.C_Str());
            if (named == node_names_.end()) continue;
            const auto add = [&](Rig::Track::Target target, const auto* first, unsigned count, const char* property) {
                if (count > 0) tracks.push_back(track_of(target, named->second, first, count, rate, file_.is_stepped(data_.clips.size() - 1, channel->mNodeName, property)));
            };
            add(Rig::Track::Target::translation, channel->mPositionKeys, channel->mNumPositionKeys, "translation");
            add(Rig::Track::Target::rotation, channel->mRotationKeys, channel->mNumRotationKeys, "rotation");
            add(Rig::Track::Target::scale, channel->mScalingKeys, channel->mNumScalingKeys, "scale");
        }
    }

    const ModelFile& file_;
    ModelData data_;
    std::vector<Image> textures_;
    std::vector<const aiNode*> nodes_;
    std::map<std::string, std::size_t> node_names_;
    std::map<std::string, std::size_t> layers_;
    std::vector<std::uint32_t> backs_;
};

} // namespace

Shape read_model(const std::filesystem::path& file, const PartListener& on_part) {
    std::string bytes = read_file(file);
    return prefix_errors(file.string() + ": ", [&] {
        ModelData data = Converter(ModelFile(file, std::move(bytes), on_part)).convert();
        data.file = std::filesystem::weakly_canonical(std::filesystem::absolute(file).parent_path()) /
                    file.filename();
        return model_shape(std::move(data));
    });
}

Shape model(const std::filesystem::path& file, double scale) {
    const Shape shape = read_model(file, [](const std::filesystem::path&) {});
    return prefix_errors(file.string() + ": ", [&] { return shape.scaled(scale); });
}

} // namespace antipode
