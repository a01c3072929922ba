#pragma once

#include "app/session.hpp"

namespace antipode {

/// Shows the side panel, or the button that opens it. Returns the width that it takes, in points.
float show_panel(Session& session);

} // namespace antipode
