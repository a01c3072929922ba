#pragma once

#include <antipode/render/canvas.hpp>
#include <antipode/world/world.hpp>

namespace antipode {

enum class Views : std::uint8_t { intrinsic, extrinsic, both };

enum class Renderer : std::uint8_t {
    raster,   ///< Instanced meshes, one for each image.
    raymarch, ///< Follows every pixel's geodesic. Not for side-on surfaces.
};

enum class Quality : std::uint8_t {
    low, ///< No anti-aliasing and no shadows.
    high,
};

enum class Pass : std::uint8_t {
    color,
    id, ///< r + 256 g + 65536 b is 0 for sky, 1 for ground, and 2 + i for the i-th entity.
};

struct RenderOptions {
    Size size{1280, 720};
    Views views = Views::both;
    Renderer renderer = Renderer::raster;
    Quality quality = Quality::high;
    Pass pass = Pass::color; ///< A window ignores it.

    /// From 0.1 to 1. The world is drawn at this share of the width and height, and then stretched. Canvases
    /// and the id pass stay sharp.
    double resolution = 1;

    /// For frames that follow each other, as a window's do. It allows two short cuts. A software renderer
    /// smooths edges with a filter, and not with several samples. And at low quality, an extrinsic view that
    /// is beside the other and turning slowly is drawn over three frames.
    bool is_live = false;
};

struct FrameReport {
    Metres view_distance = 0; ///< As drawn. The image budget may have shortened it.
    std::size_t images = 0;
    std::size_t triangles = 0;
    std::size_t draw_calls = 0;
    Seconds capturing = 0;          ///< These three are the processor's: taking the world's state,
    Seconds listing = 0;            ///< finding images and meshing terrain,
    Seconds submitting = 0;         ///< and calling OpenGL. The device may finish later.
    std::vector<std::string> notes; ///< A sentence for each thing that was left out.
};

/// Draws worlds with no display.
class Offscreen {
public:
    /// Throws SystemError if there is no OpenGL 3.3.
    Offscreen();
    Offscreen(const Offscreen&) = delete;
    Offscreen& operator=(const Offscreen&) = delete;
    ~Offscreen();

    /// Returns once the frame is finished. `screen` has an experimental type, and stays for programs written
    /// for 0.1: see `draw_game`.
    FrameReport draw(const World& world, const RenderOptions& options = {},
                     const experimental::Screen& screen = {});

    /// The last frame drawn.
    Image image() const;

    /// The name that the driver gives to the graphics device.
    std::string device() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace antipode
