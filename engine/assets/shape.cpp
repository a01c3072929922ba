#include <antipode/assets/shape.hpp>

#include "core/checks.hpp"

#include <antipode/limits.hpp>

namespace antipode {
namespace {

Vec3 round_size(Metres radius, Metres height) {
    require_in("radius", radius, limits::shape_size);
    require_in("height", height, limits::shape_size);
    return {2 * radius, height, 2 * radius};
}

} // namespace

Shape Shape::scaled(double factor) const {
    require_in("scale", factor, limits::shape_size);
    Shape shape = *this;
    shape.size_ *= factor;
    shape.middle_ *= factor;
    if (mesh_) shape.scale_ *= factor;
    require_in("scale: the size that it gives", shape.size_,
               {mesh_ ? 0 : limits::shape_size.min, limits::shape_size.max});
    return shape;
}

Shape box(const Vec3& size) {
    require_in("size", size, limits::shape_size);
    return {ShapeType::box, size};
}

Shape ball(Metres radius) {
    require_in("radius", radius, limits::shape_size);
    return {ShapeType::ball, Vec3(2 * radius)};
}

Shape cylinder(Metres radius, Metres height) {
    return {ShapeType::cylinder, round_size(radius, height)};
}
Shape cone(Metres radius, Metres height) {
    return {ShapeType::cone, round_size(radius, height)};
}

} // namespace antipode
