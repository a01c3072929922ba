#pragma once

#include <antipode/assets/image.hpp>
#include <antipode/geometry/frame.hpp>

#include <map>
#include <optional>
#include <variant>

/// What is here may change in a later release.
namespace antipode::experimental {

/// GLSL that defines `vec4 paint(vec2 at)`, the colour and opacity at a point of what is being drawn.
///
/// It may declare uniforms, and may call cos_k, sin_k, arc_k, exp_point and log_point, which work on the unit
/// model of `curvature`, whose sign is the macro K. If it does not compile, drawing throws InputError.
struct Material {
    std::string glsl{};
    Curvature curvature = Curvature::flat;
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
    Vec2 at{}; ///< What a material's `paint` is given.
};

/// A list of 2D shapes, drawn in order over the intrinsic view. x runs right and y up.
///
/// But for `triangles`, a material is given the canvas's own coordinates.
class Canvas {
public:
    /// The rectangle between two corners that must show. It is fitted to the view without stretching.
    Vec2 low{-1, -1};
    Vec2 high{1, 1};

    /// If set, the canvas takes the place of the intrinsic view, as in a 2D game.
    std::optional<Color> background;

    void triangles(std::vector<CanvasVertex> vertices, const Paint& paint);
    void rectangle(const Vec2& corner, const Vec2& opposite, const Paint& paint);
    void disc(const Vec2& centre, double radius, const Paint& paint);
    void line(const std::vector<Vec2>& points, double width, const Paint& paint);

    struct Batch {
        std::vector<CanvasVertex> vertices;
        Paint paint;
    };
    const std::vector<Batch>& batches() const { return batches_; }

private:
    std::vector<Batch> batches_;
};

} // namespace antipode::experimental
