#pragma once

#include "scene/document.hpp"

#include <antipode/world/world.hpp>

/// Changes to an authored scene. An entity is given by its place in `entities`.
namespace antipode::edits {

/// Appends `entity`, standing on the ground at `place`. `kind` makes its name. Returns its number.
std::size_t add(Json& scene, const std::string& kind, const Json& entity, const Surface& surface,
                const Place& place);
/// With its descendants. Returns the copy's number.
std::size_t duplicate(Json& scene, std::size_t number);
/// With its descendants, and whatever refers to them.
void remove(Json& scene, std::size_t number);
void rename(Json& scene, std::size_t number, const std::string& name);

/// Writes down where `live`, the entity that it made, is now.
void take_place(Json& entity, const World& world, const Entity& live);
void turn(Json& entity, Degrees clockwise);
void resize(Json& entity, double factor);

/// Writes a place in the coordinates that `at` has already, or else in the surface's usual ones.
void write_place(Json& at, const Surface& surface, const Place& place);
/// Writes the values of `to`. What is placed by x and y keeps its share of the way across.
void change_surface(Json& scene, const Surface& from, const Surface& to);
void change_view(Json& scene, const View& from, const View& to);

} // namespace antipode::edits
