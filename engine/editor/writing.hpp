#pragma once

#include "scene/document.hpp"

#include <antipode/world/world.hpp>

/// How what is done in a world is written into its scene.
namespace antipode::edits {

/// In the coordinates that `at` has already, or else in the surface's usual ones.
void write_place(Json& at, const Surface& surface, const Place& place);
Json written_place(const Surface& surface, const Place& place);
/// Throws InputError as loading does.
Place read_place(const Json& at, const Surface& surface);
/// To a millimetre.
Json written_vector(const Vec3& vector);
/// Empty unless it is three numbers.
std::optional<Vec3> vector_in(const Json* json);

/// Unless it is the default, and the object does not have it yet.
void set_unless(Json& object, const char* key, const Json& value, const Json& usual);

/// Writes down where `live`, the entity that it made, is now, and on which parent.
void take_place(Json& entity, const World& world, const Entity& live);

/// Every place goes to the same part of the new surface, as World::set_surface has it.
void change_surface(Document& document, const Surface& from, const Surface& to);
Json written_surface(const Surface& surface);
void change_view(Document& document, const View& from, const View& to);

/// From the solid ground under it, along its own up.
Metres clearance_of(const World& world, const Place& place);

} // namespace antipode::edits
