#pragma once

#include "assets/gltf_file.hpp"

namespace antipode::gltf {

/// A list of numbers, vectors or matrices, read where it lies. All its elements are known to be there.
struct Accessor {
    std::string name{}; ///< For messages.
    std::size_t count = 0;
    std::size_t width = 0; ///< Components in an element.
    int component_type = TINYGLTF_COMPONENT_TYPE_FLOAT;
    bool is_normalized = false;
    Bytes bytes{}; ///< Empty if all are 0.
    std::size_t stride = 0;
    std::vector<std::uint32_t> sparse_indices{}; ///< Rising.
    Bytes sparse_values{};

    std::size_t element_size() const;

    /// Components that it lacks, or that are not finite, are 0.
    glm::vec4 at(std::size_t index) const;
    /// The same, but it refuses a component that is not finite.
    glm::vec4 finite_at(std::size_t index) const;
    glm::mat4 matrix_at(std::size_t index) const;
    /// Of one that `require_unsigned` allows.
    std::uint32_t unsigned_at(std::size_t index) const;

    void require_unsigned() const;
    /// `purpose` is what it has an element for each of.
    void require_count(std::uint64_t least, std::string_view purpose) const;
};

/// `place` is the property that holds `index`. It must have one of the `types`, such as TINYGLTF_TYPE_VEC3.
Accessor open_accessor(File& file, int index, std::string_view place, std::initializer_list<int> types);

} // namespace antipode::gltf
