#pragma once

#include <glm/vec3.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace antipode {

/// Of unit length, on the side from which the corners run anticlockwise; or 0 if the triangle has no area.
glm::vec3 face_normal(const glm::vec3& a, const glm::vec3& b, const glm::vec3& c);

/// Numbers `count` records of `size` bytes in order of first appearance, giving equal ones the same number.
std::vector<std::uint32_t> distinct_numbers(const void* records, std::size_t count, std::size_t size);

/// Keeps the first of each set of records with the same bytes, and returns where each record now is. A record
/// must have no padding.
template <class Record>
std::vector<std::uint32_t> weld(std::vector<Record>& records) {
    std::vector<std::uint32_t> numbers = distinct_numbers(records.data(), records.size(), sizeof(Record));
    std::size_t kept = 0;
    for (std::size_t i = 0; i < records.size(); ++i) {
        if (numbers[i] == kept) records[kept++] = records[i];
    }
    records.resize(kept);
    records.shrink_to_fit();
    return numbers;
}

} // namespace antipode
