#pragma once

#include "core/json.hpp"

#include <antipode/surfaces/catalogue.hpp>

namespace antipode {

/// The JSON schema of scene files. A rule may also have "$hints", which tell the inspector how to show it:
/// - "usual": its default, if that is one value.
/// - "unit", and "help" without that.
/// - "kind": "color", "image", "sound" or "layers".
/// - "section": for an entity's key, the title of its component.
/// - "is_always": an object that means the same when it is empty as when it is absent.
/// - "is_switch": as in About.
Json scene_rules(const Catalogue& catalogue);

} // namespace antipode
