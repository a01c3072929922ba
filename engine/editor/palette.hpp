#pragma once

#include "editor/commands.hpp"

/// What can be placed in any scene.
namespace antipode {

struct PaletteGroup {
    const char* title;
    std::vector<edits::Thing> things;
};

const std::vector<PaletteGroup>& palette();

/// Scenery for the brush that scatters, by name.
const Json& ready_prefabs();

} // namespace antipode
