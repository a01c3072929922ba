#pragma once

#include <antipode/game/controller.hpp>

/// The part of CharacterController::step that is about vehicles.
namespace antipode {

/// Whether the action that gets in and out is bound, and has just been pressed.
bool asks_to_ride(const Input& input, const std::string& prefix);

/// Gets a character out of its vehicle, or else into the nearest free one within reach.
void get_in_or_out(World& world, Entity& character);

/// Works the controls of the vehicle that a character drives.
void work_controls(World& world, const Entity& driver, const Input& input, const std::string& prefix);

} // namespace antipode
