#pragma once

#include <antipode/surfaces/surface.hpp>

#include <glm/mat4x4.hpp>

#include <vector>

namespace antipode {

/// A place in the extrinsic view's space.
struct Embedded {
    Vec3 point;
    Vec3 up; ///< Of unit length.
};

/// A surface's embedding, made ready to draw.
class Layout {
public:
    /// Cells along each side of the grid on which a surface's own embedding is sampled.
    static constexpr int grid_cells = 160;

    explicit Layout(Surface surface);

    const Surface& surface() const { return surface_; }

    /// False where the geometry's own model is drawn.
    bool is_sampled() const { return static_cast<bool>(surface_.definition().embedding.point); }

    /// A whole sphere, which has no domain to cut at and is drawn about the viewer to keep floats precise.
    bool is_globe() const;

    /// Whether a gluing reverses the handedness of space. No embedding can match that, so both faces are
    /// drawn: the second holds the world's mirror image.
    bool has_two_sheets() const { return two_sheets_; }

    /// 1, or -1 where a place with this handedness belongs on the second sheet.
    double sheet_of(const Place& place) const;

    /// For a model point in or near the domain.
    Vec3 point(const Vec3& model_point, Metres height) const;

    Embedded embed(const Place& place) const;

    /// The ball round the ground.
    const Vec3& centre() const { return centre_; }
    Metres radius() const { return radius_; }

    /// About how tightly the ground curves in space.
    Metres bend_radius() const;

    /// The rectangle that the samples cover, as (low x, low y, high x, high y) in the model units of
    /// Frame::log.
    glm::dvec4 sampled_area() const;

    /// Row by row, (grid_cells + 1)^2 ground points; then as many displacements for a metre of height.
    std::vector<glm::vec3> samples() const;

private:
    Surface surface_;
    bool two_sheets_;
    Vec3 centre_{0};
    Metres radius_ = 0;
};

/// The globe is drawn with north up.
inline const Mat3 space_from_sphere({0, 1, 0}, {0, 0, 1}, {1, 0, 0});

} // namespace antipode
