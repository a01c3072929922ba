#pragma once

#include "core/json.hpp"

#include <functional>

namespace antipode::shipping {

enum class TextUse : std::uint8_t {
    property,  ///< It may be an asset's path, from the scene's folder.
    script,    ///< A script's name.
    parameter, ///< It is given to a script.
    data,      ///< It is the game's own, or a script's saved state.
};

/// `field` is such as "entities[2].texture". It may change the text.
using TextVisitor = std::function<void(std::string& text, TextUse use, const std::string& field)>;

/// Visits each text that could name a file, in a scene that has been read without error.
void for_each_text(Json& scene, const TextVisitor& visit);

} // namespace antipode::shipping
