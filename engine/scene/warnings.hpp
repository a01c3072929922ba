#pragma once

#include "entities/store.hpp"

namespace antipode {

/// Adds what the models' files have that was ignored or made up for: once for each, however many show it.
void warn_of_models(const Store& store, std::vector<std::string>& warnings);

} // namespace antipode
