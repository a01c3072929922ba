#pragma once

#include "assets/primitive.hpp"
#include "scene/assets.hpp"

#include <antipode/entities/entity_def.hpp>
#include <antipode/surfaces/catalogue.hpp>

/// Readers for the values in a scene file that need no world.
namespace antipode {

struct Reader;

using Meshes = std::map<std::string, Shape>;

Surface read_surface(const Field& field, const Catalogue& catalogue);
Place place_in(const Field& field, const Surface& surface);
std::vector<std::pair<std::string, Shape>> read_meshes(const Field& field);
/// The keys that give a primitive's size.
std::vector<std::string> measure_keys(const Primitive& primitive);
/// One of about a person's size, as a scene file gives it.
Json sample_of(const Primitive& primitive);
Shape read_shape(const Field& field, Reader& reader);
Layers read_layers(const Field& field);
Vec2 read_uv(const Field& field);

} // namespace antipode
