#pragma once

#include "render/canvas_view.hpp"
#include "render/extrinsic_view.hpp"
#include "render/glow.hpp"
#include "render/intrinsic_view.hpp"
#include "render/staggered_view.hpp"
#include "render/textures.hpp"
#include "view/budget.hpp"
#include "view/still_shapes.hpp"

namespace antipode {

/// Where the two views lie in a picture. One that is not shown is empty.
struct Viewports {
    Rect intrinsic;
    Rect extrinsic;

    /// `divider` is the intrinsic view's share of the width, when both are shown.
    Viewports(const RenderOptions& options, double divider);

    experimental::Screen blank_screen() const {
        return {experimental::Canvas(intrinsic.size), experimental::Canvas(extrinsic.size)};
    }
};

/// Throws InputError if the options cannot draw this surface.
void check_options(const RenderOptions& options, const Surface& surface);

/// Draws whole frames. It lives within one OpenGL context.
class Painter {
public:
    FrameReport paint(Snapshot snapshot, const RenderOptions& options, double divider, Orbit& orbit,
                      const experimental::Screen& screen = {});

    /// The id at a pixel, counted from the top left, of the frame that `paint` would draw.
    std::uint32_t pick(Snapshot snapshot, RenderOptions options, double divider, Orbit& orbit,
                       glm::ivec2 pixel);

    /// For `capture`.
    FrameMemory& memory() { return memory_; }
    const Target& picture() const { return picture_; }
    const Layout* layout() const { return extrinsic_.layout(); }

private:
    void draw(Target& target, Snapshot& snapshot, const RenderOptions& options, double divider, Orbit& orbit,
              const experimental::Screen& screen, const Rect& only);
    void draw_world(const Target& target, Snapshot& snapshot, const RenderOptions& options,
                    const Viewports& viewports, Orbit& orbit, const experimental::Screen& screen);
    /// Over the finished picture, round the nearer images of each, even where those are hidden.
    void draw_outlines(Snapshot& snapshot, RenderOptions options, Viewports viewports, Orbit& orbit,
                       const experimental::Screen& screen);

    Toolkit toolkit_;
    Textures textures_;
    ImageBudget budget_;
    IntrinsicView intrinsic_;
    ExtrinsicView extrinsic_;
    StaggeredView staggered_;
    CanvasView intrinsic_canvas_;
    CanvasView extrinsic_canvas_;
    Glow glow_;
    Target picture_;
    Target coarse_; ///< The world at a lower resolution.
    Target ids_;
    FrameMemory memory_;
};

} // namespace antipode
