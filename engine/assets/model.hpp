#pragma once

#include "assets/model_data.hpp"

#include <antipode/assets/shape.hpp>

#include <functional>

namespace antipode {

/// Hears of each other file that a model needs, before that is read.
using PartListener = std::function<void(const std::filesystem::path&)>;

/// As `model`, at a scale of 1.
Shape read_model(const std::filesystem::path& file, const PartListener& on_part);

/// The same, before it is made into a shape.
ModelData read_model_data(const std::filesystem::path& file, const PartListener& on_part = {});

/// From the bytes of a GLB or glTF file that needs no other file.
ModelData read_gltf(std::string_view bytes);

} // namespace antipode
