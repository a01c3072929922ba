#pragma once

#include <antipode/units.hpp>

#include <cstdint>

namespace antipode {

enum class ShapeType : std::uint8_t { box, cylinder, ball, cone };

/// A solid that stands on its entity's place: centred on it, with its lowest point at its height.
/// Its local point (x, y, z) lies where going straight along (x, z) leads, y higher.
class Shape {
public:
    ShapeType type() const { return type_; }

    /// The box round it, in local axes.
    const Vec3& size() const { return size_; }

    bool operator==(const Shape&) const = default;

private:
    Shape(ShapeType type, const Vec3& size) : type_(type), size_(size) {}

    friend Shape box(const Vec3& size);
    friend Shape cylinder(Metres radius, Metres height);
    friend Shape ball(Metres radius);
    friend Shape cone(Metres radius, Metres height);

    ShapeType type_;
    Vec3 size_;
};

// Each throws InputError for a size outside limits::shape_size.
Shape box(const Vec3& size);
Shape cylinder(Metres radius, Metres height);
Shape ball(Metres radius);
Shape cone(Metres radius, Metres height);

} // namespace antipode
