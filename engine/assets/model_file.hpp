#pragma once

#include <antipode/assets/image.hpp>

#include <assimp/Importer.hpp>
#include <assimp/scene.h>

namespace antipode {

/// A glTF, GLB or OBJ file, as Assimp reads it. Its InputErrors leave the file's own name to the caller.
class ModelFile {
public:
    ModelFile(const std::filesystem::path& file, std::string bytes);

    const aiScene& scene() const { return *scene_; }
    bool is_gltf() const { return is_gltf_; }
    /// A texture that a material names, from inside the file or beside it.
    Image image(const aiString& name) const;

private:
    Assimp::Importer importer_;
    const aiScene* scene_ = nullptr;
    std::filesystem::path folder_;
    bool is_gltf_ = false;
};

} // namespace antipode
