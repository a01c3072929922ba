#pragma once

#include "render/gl.hpp"

namespace antipode {

/// In pixels, from the bottom left.
struct Rect {
    int x = 0;
    int y = 0;
    Size size;

    bool empty() const { return size.width <= 0 || size.height <= 0; }
    double aspect() const { return static_cast<double>(size.width) / size.height; }
};

enum class Smoothing : std::uint8_t {
    none,
    samples,
    filter, ///< Of the finished picture. It is coarser, but a software renderer takes half as long.
};

struct Toolkit;

/// A picture being drawn, with a floating-point depth buffer.
class Target {
public:
    static constexpr int smooth_samples = 4;

    /// Binds it, after making it anew if its size or smoothing has changed.
    void begin(Size size, Smoothing smoothing = Smoothing::none);

    /// Smooths it, and leaves it bound. What follows needs this first.
    void finish(Toolkit& toolkit) const;

    Image read(const Rect& area) const;
    void draw_over() const { glBindFramebuffer(GL_FRAMEBUFFER, finished_); }
    void copy_to_window() const;
    /// Leaves `other` bound for drawing.
    void stretch_over(const Target& other, const Rect& area) const;

    GLuint texture() const { return color_; }         ///< Of the finished picture.
    bool is_top_down() const { return is_top_down_; } ///< Whether the first row of that is its top.
    Size size() const { return size_; }

private:
    gl::Framebuffer finished_;
    gl::Framebuffer rough_; ///< Drawn to first, if it is smoothed.
    gl::Texture color_;
    gl::Texture unfiltered_;
    gl::Renderbuffer color_samples_;
    gl::Renderbuffer depth_;
    Size size_;
    Smoothing smoothing_ = Smoothing::none;
    bool is_top_down_ = false;
};

} // namespace antipode
