#pragma once

#include <string>

namespace antipode {

/// Refuses what a scene file could not hold: a name that is not UTF-8, or data that is neither empty nor
/// JSON.
void check_user_text(const std::string& name, const std::string& data);

} // namespace antipode
