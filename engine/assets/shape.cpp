#include "assets/person.hpp"
#include "assets/prepared_mesh.hpp"
#include "assets/primitive.hpp"
#include "core/checks.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>

namespace antipode {

Shape::Shape(const Primitive& primitive, const Vec3& size)
    : primitive_(&primitive), type_(primitive.type), size_(size), middle_(size.y / 2),
      mesh_(type_ == ShapeType::mesh ? pattern_for(primitive, size) : nullptr) {}

Shape Primitive::sized(const Vec3& size) const {
    constexpr Range lengths = limits::shape_size;
    if (measures == Measures::size) {
        require_in("size", size, lengths);
    } else {
        require_in("radius", size.x / 2, lengths);
    }
    if (measures == Measures::radius_and_height) require_in("height", size.y, lengths);
    if (size.y < (1 - 1e-12) * least_height * size.x) { // scaling may have rounded it down
        refuse("height", fmt::format("{} with a radius of {}", size.y, size.x / 2),
               fmt::format("at least {} times the radius, for a {}", 2 * least_height, name));
    }
    return {*this, size};
}

std::string_view Shape::kind() const {
    if (person_) return "person";
    if (primitive_ != nullptr) return primitive_->name;
    return mesh_->file.empty() ? "mesh" : "model";
}

Shape Shape::scaled(double factor) const {
    require_in("scale", factor, limits::shape_size);
    if (std::optional<PersonDef> def = person_def(*this)) {
        def->height *= factor;
        return prefix_errors("scale: the person's ", [&] { return person(*def); });
    }
    const bool is_primitive = primitive_ != nullptr;
    Shape shape = *this;
    shape.size_ *= factor;
    shape.middle_ *= factor;
    if (!is_primitive) shape.scale_ *= factor;
    require_in("scale: the size that it gives", shape.size_,
               {is_primitive ? limits::shape_size.min : 0, limits::shape_size.max});
    return shape;
}

} // namespace antipode
