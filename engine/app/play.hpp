#pragma once

#include "app/session.hpp"
#include "app/window.hpp"
#include "render/painter.hpp"

namespace antipode {

/// Runs a game in an open window, until it finishes or the window is closed.
void play(Window& window, Painter& painter, Session& session);

} // namespace antipode
