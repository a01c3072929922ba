// One-off bursts of particles.
#include "core/property_checks.hpp"
#include "world/state.hpp"

namespace antipode {

void World::burst(const Location& at, const ParticlesDef& def, int count) {
    const WorldState& state = state_of(*this);
    const Place from = state.store.resolve(at, "World::burst");
    prefix_errors("particles.", [&] { check_properties(def); });
    require_in("count", count, {0, limits::particles});
    if (count > 0) state_->plumes.add_burst(def, count, from, state.time);
}

} // namespace antipode
