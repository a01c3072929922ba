#pragma once

#include "scene/reader.hpp"
#include "scene/speller.hpp"

/// A save's `plumes`: the particles that are in the air.
namespace antipode {

void add_plumes(Object& scene, Speller& speller, const WorldState& world);

/// `list` may be absent. The file may have been edited, so a plume whose emitter is gone ends.
void read_plumes(const Field& list, Reader& reader);

} // namespace antipode
