#pragma once

#include "assets/model_source.hpp"

namespace antipode {

/// From the text of an OBJ file.
ModelData obj_data(std::string text, ModelSource& source);

} // namespace antipode
