#pragma once

#include <antipode/surfaces/surface.hpp>

namespace antipode {

/// Tests a surface against the laws that the engine relies on, at seeded random places. Returns one sentence
/// for each law that it breaks, so a sound surface gives none. Needs no OpenGL.
std::vector<std::string> conformance_faults(const Surface& surface);

} // namespace antipode
