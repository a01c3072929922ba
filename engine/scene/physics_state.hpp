#pragma once

#include "scene/field.hpp"
#include "scene/spelling.hpp"

#include "entities/store.hpp"

#include <functional>

/// What a save holds so that bodies and joints go on bit for bit as they would have. A heap that is falling
/// turns any rounding into metres within seconds.
namespace antipode {

/// A place to the last digit: its matrix, its height and the sign of its up.
std::vector<double> numbers_of(const Place& place);
Place place_from(const Field& list, const Geometry& geometry);
std::vector<double> numbers_in(const Field& list, std::size_t count, Range allowed);

/// Adds to an entity's `contacts`. A crowd of walkers is as sensitive as a heap.
void add_body_state(Object& contacts, const Store& store, const Record& record, bool has_walkers);

/// `entity` turns a number in the file into an id.
void read_body_state(const Field& contacts, Store& store, Record& record,
                     const std::function<EntityId(const Field&)>& entity);

/// Gives it the place in `frame`, unless the file has been edited to put it elsewhere.
void restore_exact_place(const Field& frame, Store& store, Record& record);

std::string spelt_joint_state(const JointRecord& joint);

/// It is left out if the file has been edited to give the joint another anchor or axis.
void read_joint_state(const Field& state, const Store& store, JointRecord& joint);

} // namespace antipode
