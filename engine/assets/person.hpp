#pragma once

#include <antipode/assets/shape.hpp>

namespace antipode {

/// The mesh, model or primitive that is drawn for a shape. Only a person's is not the shape itself.
inline Shape drawn_shape(const Shape& shape) {
    return shape;
}

} // namespace antipode
