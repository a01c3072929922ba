#pragma once

#include "scene/assets.hpp"

#include <antipode/entities/entity_def.hpp>
#include <antipode/surfaces/catalogue.hpp>

/// Readers for the values in a scene file that need no world.
namespace antipode {

using Meshes = std::map<std::string, Shape>;

Surface read_surface(const Field& field, const Catalogue& catalogue);
Place read_place(const Field& field, const Surface& surface);
std::vector<std::pair<std::string, Shape>> read_meshes(const Field& field);
Shape read_shape(const Field& field, const Meshes& meshes, Assets& assets);
int read_layer(const Field& field);
Layers read_layers(const Field& field);

} // namespace antipode
