#pragma once

#include "entities/store.hpp"

namespace antipode {

/// Throws InputError for a value that is out of range, or that its type of joint has no use for.
void check_joint(const JointDef& def);

/// A joint between two living entities as they now stand. `b` is null for the world. Throws InputError if
/// they are one body, or the definition is unusable.
JointRecord fit_joint(const Store& store, EntityId a, EntityId b, const JointDef& def);

/// With its anchor, axis and end as they now lie.
JointDef describe_joint(const Store& store, const JointRecord& joint);

/// False once one of its entities has been destroyed.
bool is_whole(const Store& store, const JointRecord& joint);

} // namespace antipode
