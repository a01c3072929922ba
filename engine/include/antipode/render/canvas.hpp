#pragma once

#include <antipode/assets/image.hpp>
#include <antipode/geometry/frame.hpp>

#include <glm/vec4.hpp>

#include <map>
#include <optional>
#include <variant>

/// What is here may change in a later release.
namespace antipode::experimental {

/// GLSL that defines `vec4 paint(vec2 at)`, the colour and opacity at a point of what is being drawn.
///
/// It may declare uniforms, may read `vec4 canvas_data`, and may call cos_k, sin_k, arc_k, exp_point and
/// log_point, which work on the unit model of `curvature`, whose sign is the macro K. If it does not compile,
/// drawing throws InputError.
struct Material {
    std::string glsl{};
    Curvature curvature = Curvature::flat;

    bool operator==(const Material&) const = default;
};

/// For a uniform that is a float, vec2, vec3, mat3, vec3 or sampler2D.
using Uniform = std::variant<double, Vec2, Vec3, Mat3, Color, Image>;

struct Paint {
    Color color{}; ///< With a material, it tints the result.
    double opacity = 1;
    std::optional<Material> material{};
    std::map<std::string, Uniform> uniforms{};
};

struct CanvasVertex {
    Vec2 position{};
    Vec2 at{};          ///< What a material's `paint` is given.
    glm::dvec4 data{};  ///< A material's `canvas_data`.
    glm::dvec4 tint{1}; ///< Multiplies the paint's red, green, blue and opacity.
    Vec3 edge{0, 0, 1}; ///< Smooths an outline: the pixel is covered by z - |xy|, up to 1.
};

struct Rectangle {
    Vec2 low{-1, -1};
    Vec2 high{1, 1};

    Vec2 centre() const { return (low + high) / 2.0; }
    Vec2 size() const { return high - low; }
};

/// A list of 2D shapes, drawn in order over a view. x runs right and y up.
///
/// But for `triangles`, a material is given the canvas's own coordinates.
class Canvas {
public:
    Canvas() = default;
    explicit Canvas(Size pixels) : pixels_(pixels) {}

    /// What must show. It is fitted to the view without stretching. Set it before drawing.
    Rectangle frame;

    /// If set, the canvas takes the place of the view, as in a 2D game.
    std::optional<Color> background;

    Size pixels() const { return pixels_; }
    bool is_shown() const { return pixels_.width > 0 && pixels_.height > 0; }
    double pixel() const; ///< The side of one, in the canvas's units.

    /// The point that a pixel shows. Pixels count from the top left, as in Input::Mouse.
    Vec2 at_pixel(const Vec2& pixel) const;

    void triangles(const std::vector<CanvasVertex>& vertices, const Paint& paint);
    void rectangle(const Vec2& corner, const Vec2& opposite, const Paint& paint);

    // These have smooth edges.

    void disc(const Vec2& centre, double radius, const Paint& paint);
    void line(const std::vector<Vec2>& points, double width, const Paint& paint);

    /// One line of UTF-8, sharp at any size. `pivot` is its own point that goes at `at`, from 0 to 1.
    void text(std::string_view text, const Vec2& at, double height, Color color = {}, const Vec2& pivot = {},
              double opacity = 1);
    static double width_of(std::string_view text, double height);

    /// Neighbouring shapes with one material and the same uniforms make one draw call. A large opaque one
    /// starts its own.
    struct Batch {
        std::vector<CanvasVertex> vertices;
        std::optional<Material> material;
        std::map<std::string, Uniform> uniforms;
        bool is_opaque = false; ///< It has no material and hides all under it, so it needs no blending.
    };
    const std::vector<Batch>& batches() const { return batches_; }

private:
    Size pixels_{1280, 720};
    std::vector<Batch> batches_;
};

/// A canvas for each view of one frame.
struct Screen {
    Canvas intrinsic{};
    Canvas extrinsic{};
    Seconds ahead = 0; ///< Real time since the last step. Coast this far to draw smooth motion.
};

} // namespace antipode::experimental
