#pragma once

#include <antipode/assets/image.hpp>

#include <glm/vec4.hpp>

namespace antipode::shipping {

using Rgba = glm::vec<4, std::uint8_t>;

Rgba rgba_at(const Image& picture, int x, int y);

/// A square copy, with clear margins if the picture has another shape.
Image icon_of_size(const Image& picture, int side);

} // namespace antipode::shipping
