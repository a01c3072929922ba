#pragma once

#include "assets/model_source.hpp"

namespace antipode {

/// Cuts a roughly flat polygon of n corners, which may be concave, into n - 2 triangles that go round the
/// same way. Returns three corners for each. Cutting a concave one takes about n² steps from `work`.
std::vector<std::uint32_t> triangulated(std::span<const glm::vec3> outline, Allowance& work);

} // namespace antipode
