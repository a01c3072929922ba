#pragma once

#include "arcade/arcade.hpp"

namespace demos {

inline constexpr double arena_area = 100 * 100; ///< Square metres.

/// Each surface of the catalogue that is closed, with its lengths alike and its area that of an arena.
std::vector<Surface> closed_arenas(const Catalogue& catalogue = {});

/// The same, and last a flat table with walls, which is `aspect` times as wide as it is deep.
std::vector<Surface> arenas_with_walled(double aspect);

/// The far right corner of the walled table; empty for any other arena.
std::optional<Vec2> corner_of(const Surface& arena);

/// Throws an InputError that lists the arenas if none has this type.
std::size_t arena_named(const std::vector<Surface>& arenas, const std::string& type);

/// Such as "projective plane".
std::string title_of(const Surface& arena);

/// Such as "flat, and a lap can mirror you".
std::string nature_of(const Surface& arena);

bool is_orientable(const Surface& arena);

/// The same point, unmirrored, and facing up the board or the map.
Place upright(const Surface& arena, const Place& place);

inline bool is_whole_sphere(const Surface& arena) {
    return arena.has_poles() && arena.definition().gluings.empty();
}

} // namespace demos
