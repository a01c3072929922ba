#pragma once

#include <functional>

namespace antipode {

/// `while (frame()) {}`, in a form that every browser can run. A plain loop needs a browser that can suspend
/// WebAssembly. In one that cannot, this never returns, but leaves all the program's variables alive.
///
///     repeat_frames([&] { return app.frame(world, game); });
void repeat_frames(const std::function<bool()>& frame);

} // namespace antipode
