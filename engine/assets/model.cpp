#include "assets/model.hpp"

#include "assets/gltf.hpp"
#include "assets/obj.hpp"
#include "core/checks.hpp"
#include "core/files.hpp"

namespace antipode {

ModelData read_gltf(std::string_view bytes) {
    ModelSource source;
    return gltf_data(std::string(bytes), source);
}

ModelData read_model_data(const std::filesystem::path& file, const PartListener& on_part) {
    std::string bytes = read_file(file);
    return prefix_errors(file.string() + ": ", [&] {
        const std::string extension = lower_case_extension(file);
        if (extension != ".gltf" && extension != ".glb" && extension != ".obj") {
            refuse("its type", in_quotes(extension), ".gltf, .glb or .obj");
        }
        ModelSource source(file, on_part);
        ModelData data =
            extension == ".obj" ? obj_data(std::move(bytes), source) : gltf_data(std::move(bytes), source);
        data.file = std::filesystem::weakly_canonical(std::filesystem::absolute(file).parent_path()) /
                    file.filename();
        return data;
    });
}

Shape read_model(const std::filesystem::path& file, const PartListener& on_part) {
    ModelData data = read_model_data(file, on_part);
    return prefix_errors(file.string() + ": ", [&] { return model_shape(std::move(data)); });
}

Shape model(const std::filesystem::path& file, double scale) {
    const Shape shape = read_model(file, {});
    return prefix_errors(file.string() + ": ", [&] { return shape.scaled(scale); });
}

} // namespace antipode
