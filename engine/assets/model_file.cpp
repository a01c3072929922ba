#include "assets/model_file.hpp"

#include "core/checks.hpp"
#include "core/files.hpp"
#include "core/json.hpp"

#include <antipode/limits.hpp>

#include <assimp/IOSystem.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <fmt/format.h>
#include <glm/mat4x4.hpp>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cstring>
#include <map>
#include <set>

namespace antipode {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view identities = "identity-matrices-"; // with their number, a file that Files makes up

/// A name that a model gives, as it stands or else as a URI.
fs::path referred_to(const fs::path& folder, std::string name) {
    std::ranges::replace(name, '\\', '/');
    std::error_code reported_later;
    if (fs::exists(folder / name, reported_later)) return folder / name;
    for (std::size_t at = name.find('%'); at != std::string::npos && at + 2 < name.size();
         at = name.find('%', at + 1)) {
        unsigned char letter = 0;
        const char* const digits = &name[at + 1];
        if (std::from_chars(digits, digits + 2, letter, 16).ptr == digits + 2) {
            name.replace(at, 3, 1, static_cast<char>(letter));
        }
    }
    return folder / name;
}

/// Hands Assimp its files, and notes any that cannot be read, which it would otherwise do without.
class Files final : public Assimp::IOSystem {
public:
    Files(std::function<fs::path(const char*)> locate, const std::string& name, std::string bytes)
        : locate_(std::move(locate)) {
        contents_[name] = std::move(bytes);
    }

    bool Exists(const char* /*name*/) const override { return true; }
    char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        if (std::string_view(name).starts_with(identities) && !contents_.contains(name)) {
            const glm::mat4 one(1);
            for (long count = std::min(std::strtol(name + identities.size(), nullptr, 10), long{UINT16_MAX});
                 count > 0; --count) {
                contents_[name].append(reinterpret_cast<const char*>(&one), sizeof one);
            }
        }
        try {
            if (!contents_.contains(name)) contents_[name] = read_file(locate_(name));
        } catch (const InputError& error) {
            if (trouble.empty()) trouble = error.what();
            return nullptr;
        }
        std::string_view bytes = contents_[name];
        const bool is_text = !std::string_view(name).ends_with(".bin");
        if (is_text && bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
        return new Stream(bytes, open_);
    }

    ~Files() override {
        while (!open_.empty()) delete *open_.begin();
    }

    std::string trouble;

private:
    /// Assimp deletes these, except when a file turns out to be damaged.
    class Stream final : public Assimp::MemoryIOStream {
    public:
        Stream(std::string_view bytes, std::set<Stream*>& open)
            : MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()), open_(open) {
            open_.insert(this);
        }
        ~Stream() override { open_.erase(this); }

    private:
        std::set<Stream*>& open_;
    };

    std::set<Stream*> open_;
    std::function<fs::path(const char*)> locate_;
    std::map<std::string, std::string> contents_;
};

/// Assimp follows nodes by recursion.
void check_nodes(const Json& nodes) {
    std::vector<std::size_t> parents(nodes.size(), SIZE_MAX);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        for (const std::size_t child : nodes[i].value("children", std::vector<std::size_t>())) {
            if (child >= nodes.size() || parents[child] != SIZE_MAX) {
                refuse(fmt::format("nodes[{}].children", i), std::to_string(child),
                       "a node that exists, and has no other parent");
            }
            parents[child] = i;
        }
    }
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        std::size_t depth = 0;
        for (std::size_t above = i; above != SIZE_MAX; above = parents[above]) {
            if (++depth > limits::model_nesting) {
                refuse(fmt::format("nodes[{}]", i), "a cycle or deeper nesting",
                       fmt::format("at most {} levels", limits::model_nesting));
            }
        }
    }
}

std::string node_name(std::size_t index) {
    return fmt::format("node {}", index);
}

/// Assimp finds nodes by name, and crashes on a skin with no matrices, where the format means the identity.
void mend_for_assimp(Json& json) {
    for (std::size_t i = 0; json.contains("nodes") && i < json["nodes"].size(); ++i) {
        json["nodes"][i]["name"] = node_name(i);
    }
    for (std::size_t i = 0; json.contains("skins") && i < json["skins"].size(); ++i) {
        if (json["skins"][i].contains("inverseBindMatrices")) continue;
        const std::size_t joints = json["skins"][i]["joints"].size();
        const std::size_t accessor = json["accessors"].size();
        const std::size_t view = json["bufferViews"].size();
        const std::size_t buffer = json["buffers"].size();
        json["skins"][i]["inverseBindMatrices"] = accessor;
        json["accessors"].push_back(
            {{"bufferView", view}, {"componentType", 5126}, {"count", joints}, {"type", "MAT4"}});
        json["bufferViews"].push_back({{"buffer", buffer}, {"byteLength", 64 * joints}});
        json["buffers"].push_back(
            {{"uri", fmt::format("{}{}", identities, joints)}, {"byteLength", 64 * joints}});
    }
}

/// The clip, node and property of each channel whose keys jump.
auto stepped_channels(const Json& clips) {
    std::set<std::tuple<std::size_t, std::string, std::string>> stepped;
    for (std::size_t clip = 0; clip < clips.size(); ++clip) {
        for (const Json& channel : clips.at(clip).at("channels")) {
            const Json& sampler = clips[clip].at("samplers").at(channel.at("sampler").get<std::size_t>());
            const Json& target = channel.at("target");
            if (sampler.value("interpolation", "") == "STEP") {
                stepped.emplace(clip, node_name(target.value("node", SIZE_MAX)), target.value("path", ""));
            }
        }
    }
    return stepped;
}

} // namespace

/// Refuses what Assimp would draw wrongly, crash on or be slow to refuse, and mends what can be mended.
std::string ModelFile::checked_gltf(std::string_view text) {
    Json json = parse_json(text, limits::nesting);
    const std::vector<std::string> supported{"KHR_draco_mesh_compression",
                                             "KHR_materials_pbrSpecularGlossiness", "KHR_materials_unlit",
                                             "KHR_texture_transform", "KHR_lights_punctual"};
    try {
        for (const std::string& extension : json.value("extensionsRequired", std::vector<std::string>())) {
            if (std::ranges::count(supported, extension) == 0) {
                refuse("extensionsRequired", "the unsupported " + in_quotes(extension), one_of(supported));
            }
        }
        for (const Json& accessor : json.value("accessors", Json::array())) {
            require_in("accessors: count", accessor.value("count", 0.0), {0, 3 * limits::mesh_triangles});
            if (accessor.contains("sparse") &&
                !(accessor["sparse"].contains("indices") && accessor["sparse"].contains("values"))) {
                refuse("accessors: sparse", "a part missing", "indices and values");
            }
        }
        check_nodes(json.value("nodes", Json::array()));
        stepped_ = stepped_channels(json.value("animations", Json::array()));
        mend_for_assimp(json);
        return json.dump();
    } catch (const Json::exception& error) {
        throw InputError(fmt::format("is damaged: {}", error.what()));
    }
}

/// The same for the JSON inside a GLB file, whose header holds the whole length at 8 and the JSON's at 12.
std::string ModelFile::checked_glb(std::string bytes) {
    constexpr std::size_t header = 20;
    std::array<std::uint32_t, 2> lengths{UINT32_MAX, 0};
    if (bytes.size() >= header) std::memcpy(lengths.data(), &bytes[8], sizeof lengths);
    if (lengths[0] > bytes.size() || header + lengths[1] > bytes.size()) {
        throw InputError("is damaged: it is cut short");
    }
    std::string text = checked_gltf(std::string_view(bytes).substr(header, lengths[1]));
    text.resize((text.size() + 3) / 4 * 4, ' ');
    bytes.replace(header, lengths[1], text);
    lengths = {static_cast<std::uint32_t>(bytes.size()), static_cast<std::uint32_t>(text.size())};
    std::memcpy(&bytes[8], lengths.data(), sizeof lengths);
    return bytes;
}

ModelFile::ModelFile(const fs::path& file, std::string bytes, PartListener on_part)
    : on_part_(std::move(on_part)), folder_(file.parent_path()) {
    const std::string extension = lower_case_extension(file);
    is_gltf_ = extension == ".gltf" || extension == ".glb";
    if (!is_gltf_ && extension != ".obj") refuse("its type", in_quotes(extension), ".gltf, .glb or .obj");
    if (is_gltf_) bytes = bytes.starts_with("glTF") ? checked_glb(std::move(bytes)) : checked_gltf(bytes);

    const std::string name = "model" + extension;
    auto* const files = new Files([this](const char* part) { return locate(part); }, name, std::move(bytes));
    importer_.SetIOHandler(files); // which owns it from here on
    importer_.SetPropertyFloat(AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, 0);
    errno = 0;
    scene_ = importer_.ReadFile(name, aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                                          aiProcess_GenNormals | aiProcess_JoinIdenticalVertices |
                                          aiProcess_TransformUVCoords | aiProcess_LimitBoneWeights);
    if (!files->trouble.empty()) throw InputError(files->trouble);
    if (scene_ == nullptr) {
        check_memory_sufficed();
        std::string cause = importer_.GetErrorString();
        std::ranges::replace_if(cause, [](unsigned char letter) { return letter < ' '; }, ' ');
        throw InputError(fmt::format("is damaged: {:.300}", cause));
    }
}

fs::path ModelFile::locate(const char* part) const {
    fs::path file = referred_to(folder_, part);
    on_part_(file);
    return file;
}

bool ModelFile::is_stepped(std::size_t clip, const aiString& node, const std::string& property) const {
    return stepped_.contains({clip, node.C_Str(), property});
}

Image ModelFile::image(const aiString& name) const {
    const aiTexture* const inside = scene_->GetEmbeddedTexture(name.C_Str());
    if (inside == nullptr) return Image::load(locate(name.C_Str()));
    return prefix_errors(fmt::format("texture {}: ", in_quotes(name.C_Str())), [&] {
        return Image::decode({reinterpret_cast<const char*>(inside->pcData), inside->mWidth});
    });
}

} // namespace antipode
