#pragma once

#include "arcade/arcade.hpp"

namespace demos {

inline constexpr double arena_area = 100 * 100; ///< Square metres.

/// Each surface of the catalogue that is closed, with its lengths alike and its area that of an arena.
std::vector<Surface> closed_arenas(const Catalogue& catalogue = {});

/// Throws an InputError that lists the arenas if none has this type.
std::size_t arena_named(const std::vector<Surface>& arenas, const std::string& type);

/// Such as "projective plane".
std::string title_of(const Surface& arena);

/// Such as "flat, and a lap can mirror you".
std::string nature_of(const Surface& arena);

bool is_orientable(const Surface& arena);

inline bool is_whole_sphere(const Surface& arena) {
    return arena.has_poles() && arena.definition().gluings.empty();
}

} // namespace demos
