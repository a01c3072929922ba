#pragma once

#include "physics/mover.hpp"
#include "physics/step.hpp"

/// Contacts are found for the way that a body was going. These keep it from passing through what lies the way
/// that the solver then sent it. Each returns the share of its motion that it may make.
namespace antipode {

/// The core of each of its parts stays out of still scenery.
double share_outside_scenery(const Step& step, const Mover& body);

/// It stops on meeting anything but `met`, which is sorted and holds the wholes that it had patches with.
double share_until_unforeseen(const Step& step, const Mover& body, std::span<const EntityId> met);

} // namespace antipode
