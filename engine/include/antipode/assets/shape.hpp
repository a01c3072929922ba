#pragma once

#include <antipode/color.hpp>
#include <antipode/units.hpp>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace antipode {

/// Any other shape, such as a wedge, counts as a mesh here. Shape::kind tells them all apart.
enum class ShapeType : std::uint8_t { box, cylinder, ball, cone, mesh };

/// Triangles in an entity's local axes, in metres.
struct MeshDef {
    std::vector<Vec3> positions{};
    std::vector<std::uint32_t> indices{}; ///< Three for each triangle, clockwise as seen from outside.
    std::vector<Vec3> normals{};          ///< One for each position. With none, each triangle is shaded flat.
    std::vector<Vec2> uvs{};              ///< One for each position, or none. (0, 0) is a texture's top left.
    std::vector<Color> colors{};          ///< One for each position, or none. The entity's colour tints them.
};

/// One of a model's animations.
struct Clip {
    std::string name{};
    Seconds duration = 0;
};

class PersonLook;
struct ModelData;
struct PersonDef;
struct PreparedMesh;
struct Primitive;

/// A solid. Its local point (x, y, z) lies where going straight along (x, z) leads, y higher.
///
/// A mesh keeps its own origin. The others stand on their entity's place: centred on it, with their lowest
/// point at its height.
class Shape {
public:
    ShapeType type() const { return type_; }

    /// What a scene file calls it: "box", "wedge", "mesh", "model", "person" and so on.
    std::string_view kind() const;

    /// The box round it that is centred on its vertical axis.
    const Vec3& size() const { return size_; }

    /// The height of that box's centre, about which the shape tilts and tumbles.
    Metres middle() const { return middle_; }

    /// Null unless its type is mesh. It is at a scale of 1, and copies of a shape share it. Of a model, it
    /// holds the positions and indices at rest. Of a wedge or the like, it is a pattern that is stretched to
    /// `size`.
    const MeshDef* mesh() const;
    double scale() const { return scale_; } ///< Of a mesh or a model; 1 for the others.
    std::filesystem::path file() const;     ///< A model's absolute path; empty for the others.
    std::span<const Clip> clips() const;
    /// The names of a model's nodes, each after the one that it hangs from. Any of them serves as a bone.
    std::vector<std::string> bones() const;

    /// Larger or smaller, about its entity's place. Scaled meshes still share their triangles.
    Shape scaled(double factor) const;

    bool operator==(const Shape&) const = default;

private:
    Shape(const Primitive& primitive, const Vec3& size);
    explicit Shape(std::shared_ptr<const PreparedMesh> mesh);

    friend class PersonLook;
    friend struct Primitive;
    friend Shape person(const PersonDef& def);
    friend Shape mesh(MeshDef def);
    friend Shape model_shape(ModelData data);
    friend const std::shared_ptr<const PreparedMesh>& prepared_mesh(const Shape& shape);

    const Primitive* primitive_ = nullptr;
    ShapeType type_;
    Vec3 size_;
    Metres middle_;
    double scale_ = 1;
    std::shared_ptr<const PreparedMesh> mesh_;
    std::shared_ptr<const PersonLook> person_;
};

// Each throws InputError for a size outside limits::shape_size.
Shape box(const Vec3& size);
Shape cylinder(Metres radius, Metres height);
Shape ball(Metres radius);
Shape cone(Metres radius, Metres height);
/// `height` includes both of its round ends, so it is at least twice the radius.
Shape capsule(Metres radius, Metres height);
/// A ramp: half of a box, which rises from nothing at its back to its whole height at its front.
Shape wedge(const Vec3& size);

/// Others collide with its triangles. On a dynamic body it collides as its convex hull.
Shape mesh(MeshDef def);
/// A mesh from a glTF, GLB or OBJ file, with its colours, textures and clips. The file's +Y is up, +Z forward
/// and +X left. It collides as it is at rest. Load it once, and share the shape.
///
/// Throws an InputError that names the file and the cause if it is missing, damaged, past a limit, or needs
/// an extension that is not supported.
Shape model(const std::filesystem::path& file, double scale = 1);

} // namespace antipode
