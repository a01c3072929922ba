#pragma once

#include "core/json.hpp"

namespace antipode::gltf {

/// Checks the type of each property that is read, since tinygltf takes one of the wrong type as absent. It
/// also drops nulls, and turns a whole number written as 2.0 into 2.
void check_schema(Json& document);

} // namespace antipode::gltf
