#pragma once

#include "view/mesh_cache.hpp"
#include "view/projection.hpp"

namespace antipode {

/// Drops the cards that would colour no pixel of a picture with one sample to each, since they fall between
/// pixels' centres or behind other cards. In a large world most do, as they all crowd along the horizon.
void drop_hidden_cards(Mesh& cards, const Projection& projection);

} // namespace antipode
