#pragma once

#include "platform/window.hpp"
#include "scene/assets.hpp"

namespace antipode {

/// Runs `work` on another thread. If it lasts, `window` is called for one in which to show its progress.
/// Closing that gives the work up, by throwing LoadAbandoned.
void wait_showing_progress(const std::function<Window&()>& window, Assets& assets,
                           const std::function<void()>& work);

struct LoadAbandoned : std::exception {};

} // namespace antipode
