#pragma once

#include "app/session.hpp"
#include "platform/window.hpp"
#include "render/painter.hpp"

namespace antipode {

/// Runs a game in an open window, until it finishes or the window is closed.
void play(Window& window, Painter& painter, Session& session);

} // namespace antipode
