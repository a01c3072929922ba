#pragma once

#include "assets/model.hpp"

#include <antipode/assets/image.hpp>

#include <assimp/Importer.hpp>
#include <assimp/scene.h>

#include <set>

namespace antipode {

/// A glTF, GLB or OBJ file, as Assimp reads it. Its InputErrors leave the file's own name to the caller.
class ModelFile {
public:
    ModelFile(const std::filesystem::path& file, std::string bytes, PartListener on_part);

    const aiScene& scene() const { return *scene_; }
    bool is_gltf() const { return is_gltf_; }
    /// Whether a clip's keys jump and do not blend. `property` is translation, rotation or scale.
    bool is_stepped(std::size_t clip, const aiString& node, const std::string& property) const;
    /// A texture that a material names, from inside the file or beside it.
    Image image(const aiString& name) const;

private:
    std::string checked_gltf(std::string_view text);
    std::string checked_glb(std::string bytes);
    std::filesystem::path locate(const char* part) const;

    PartListener on_part_;
    std::set<std::tuple<std::size_t, std::string, std::string>> stepped_; ///< Assimp does not say.
    Assimp::Importer importer_;
    const aiScene* scene_ = nullptr;
    std::filesystem::path folder_;
    bool is_gltf_ = false;
};

} // namespace antipode
