#pragma once

#include "render/scratch_picture.hpp"
#include "render/target.hpp"
#include "render/toolkit.hpp"

#include <array>

namespace antipode {

/// Spreads the light of what is emissive over its neighbours. The shaders mark that by lowering a picture's
/// alpha. It is shrunk step by step, and then the steps are mixed as it is enlarged again.
class Glow {
public:
    /// Whether this frame has any.
    static bool shows(const Snapshot& snapshot, const RenderOptions& options);

    /// For a finished picture, which it leaves opaque and bound.
    void add_to(Toolkit& toolkit, const Target& picture, double strength);

private:
    void resize(Size size);

    std::array<ScratchPicture, 4> steps_; ///< From a quarter of the picture's width, each half of the last.
    Size size_;
};

} // namespace antipode
