#pragma once

#include "entities/playback.hpp"

namespace antipode {

/// The clips that are asked for by name, and for the others the best of the model's by their usual names.
/// Characters that are alike share one.
std::shared_ptr<const Repertoire> repertoire_of(const PreparedMesh& model, const CharacterClips& asked);

} // namespace antipode
