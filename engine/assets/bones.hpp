#pragma once

#include <antipode/assets/shape.hpp>

#include <optional>

/// A model's clips and bones, by name. Each of these takes a null model for one that has none.
namespace antipode {

/// The mesh or model that is drawn for a shape; null if there is none. It lives as long as the shape does.
const PreparedMesh* model_of(const std::optional<Shape>& shape);

std::span<const Clip> clips_of(const PreparedMesh* model);
std::vector<std::string> bones_of(const PreparedMesh* model);

std::optional<std::size_t> find_clip(const PreparedMesh* model, std::string_view name);
/// The first node of that name.
std::optional<std::size_t> find_bone(const PreparedMesh* model, std::string_view name);

} // namespace antipode
