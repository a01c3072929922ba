#include "navigation/climber.hpp"

#include "physics/character_gait.hpp"
#include "physics/convex.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

/// Such as a plank of a rope bridge, which bears a walker however light it is and however it sways.
bool lies_flat(const Record& record, const Climber& walker) {
    const Vec3 size = record.shape()->size();
    return size.y < walker.step_height() && std::max(size.x, size.z) > 2 * walker.radius &&
           std::hypot(record.pitch, record.roll) < walker.gait.slope_limit;
}

/// Such as a door, which takes little force however heavy it is.
bool swings(const Store& store, const Record& body) {
    return std::ranges::any_of(store.joints(), [&](const auto& entry) {
        const JointRecord& joint = entry.second;
        return joint.def.type == JointType::hinge &&
               (joint.a.entity == body.id || joint.b.entity == body.id) && !body.has<Wheeled>();
    });
}

} // namespace

Climber Climber::of(const Store& store, const Record& character, double gravity) {
    const Convex capsule = capsule_in(character.shape());
    Climber walker{{std::min(capsule.half.x, store.surface().lap() / 8), std::max(2 * capsule.half.y, 0.01),
                    character.collision().layer, character.collision().collides_with}};
    walker.gait = character.get<Gait>();
    walker.mass = character.motion().mass;
    walker.keeps_height = gravity * character.motion().gravity_scale <= 0 || !character.collides();
    if (const EntityId floor = character.contacts().floor; store.contains(floor)) {
        walker.floor = store.carrier_of(store[floor]).id;
    }
    walker.exempt = {character.id};
    return walker;
}

Metres Climber::step_height() const {
    return highest_step(gait, height);
}

// Terrain is tried only here and there, so a path leaves a margin under the limit.
double Climber::steepest_gradient() const {
    return std::tan(radians(0.94 * gait.slope_limit));
}

bool Climber::heeds(const Store& store, const Record& record) const {
    if (!record.blocks() || !collides_with.has(record.collision().layer) ||
        !record.collision().collides_with.has(layer) || std::ranges::count(exempt, record.id) > 0) {
        return false;
    }
    const Record& carrier = store.carrier_of(record);
    if (carrier.body == Body::fixed || carrier.id == floor) return true;
    if (std::ranges::count(exempt, carrier.id) > 0) return false;
    if (carrier.body == Body::dynamic && lies_flat(record, *this)) return true;
    const bool is_firm =
        carrier.body == Body::kinematic ||
        (carrier.body == Body::dynamic && carrier.motion().mass > mass && !swings(store, carrier));
    return (is_firm || is_wary) && is_at_rest(store, record);
}

bool is_at_rest(const Store& store, const Record& record) {
    const Record& carrier = store.carrier_of(record);
    if (carrier.body == Body::fixed) return true;
    const double creep = carrier.body == Body::kinematic ? 0 : 0.2; // metres a second
    return glm::length(carrier.motion().velocity) <= creep &&
           glm::length(carrier.motion().angular_velocity) <= 100 * creep;
}

} // namespace antipode
