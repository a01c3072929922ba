#pragma once

#include <antipode/assets/person.hpp>

namespace antipode {

/// The built-in figure, with these colours, this hair and this gear. It is at the default height.
Shape person_model(const PersonDef& def);

/// Every person has the same ones.
std::span<const Clip> person_clips();

} // namespace antipode
