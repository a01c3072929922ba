#pragma once

#include "entities/store.hpp"

#include <antipode/navigation/path.hpp>

namespace antipode {

/// Who a path is for, with what it can climb and push.
struct Climber : Walker {
    Gait gait = blank<Gait>();
    Kilograms mass = 70;  ///< It goes round what is heavier.
    bool is_wary = false; ///< It has been stuck, so it goes round every body and character that is at rest.
    bool keeps_height = false;      ///< It does not fall, so its paths ignore all levels but the ground.
    EntityId floor{};               ///< What it stands on, which counts even if that moves.
    std::vector<EntityId> exempt{}; ///< It may pass through these.
    std::vector<Place> snags{}; ///< Where it has been stuck. It takes any other way that is not far longer.

    static Climber of(const Store& store, const Record& character, double gravity);

    Metres step_height() const;
    Metres drop_height() const { return gait.drop_height.value_or(height); }
    double steepest_gradient() const; ///< Of terrain.

    /// Whether its paths take account of an entity, as an obstacle or as a floor.
    bool heeds(const Store& store, const Record& record) const;
};

/// Whether neither it nor what carries it is going anywhere.
bool is_at_rest(const Store& store, const Record& record);

} // namespace antipode
