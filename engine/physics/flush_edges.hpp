#pragma once

#include "physics/contact.hpp"
#include "physics/foresight.hpp"

namespace antipode {

/// A patch between one part of a body and a piece of scenery.
struct SceneryPatch {
    Patch patch;
    Course scenery;
};

/// Drops each whose scenery lies wholly behind the plane of another, unless it gives support in that plane.
/// So the join between two flush faces is no edge, whether they belong to one solid or to two.
void drop_flush_edges(Assembly& assembly, const Course& part, std::vector<SceneryPatch>& found);

} // namespace antipode
