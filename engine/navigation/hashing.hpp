#pragma once

#include <glm/vec4.hpp>

#include <bit>
#include <cstdint>

namespace antipode {

/// For whole numbers that name a cell. It is long enough to stand for them.
inline std::uint64_t hash_of(const glm::dvec4& numbers, std::uint64_t seed = 0) {
    for (int i = 0; i < 4; ++i) {
        seed = std::rotl((seed ^ std::bit_cast<std::uint64_t>(numbers[i] + 0.0)) * 0x9e3779b97f4a7c15U, 29) *
               0xbf58476d1ce4e5b9U;
        seed ^= seed >> 32U;
    }
    return seed;
}

} // namespace antipode
