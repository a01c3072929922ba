#include "assets/gltf_accessor.hpp"

#include "core/checks.hpp"

#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace antipode::gltf {
namespace {

template <class Component>
Component stored(const unsigned char* element, std::size_t component) {
    Component value{};
    std::memcpy(&value, element + component * sizeof value, sizeof value);
    return value;
}

template <class Component>
void convert(const unsigned char* element, bool is_normalized, std::span<float> out) {
    constexpr auto most = static_cast<float>(std::numeric_limits<Component>::max());
    for (std::size_t i = 0; i < out.size(); ++i) {
        const auto value = static_cast<float>(stored<Component>(element, i));
        out[i] = is_normalized ? std::max(value / most, -1.0F) : value;
    }
}

/// Null if it is all 0.
const unsigned char* element_of(const Accessor& accessor, std::size_t index) {
    const auto sparse = std::ranges::lower_bound(accessor.sparse_indices, index);
    if (sparse != accessor.sparse_indices.end() && *sparse == index) {
        const auto number = static_cast<std::size_t>(sparse - accessor.sparse_indices.begin());
        return &accessor.sparse_values[number * accessor.element_size()];
    }
    return accessor.bytes.empty() ? nullptr : &accessor.bytes[index * accessor.stride];
}

void read_element(const Accessor& accessor, std::size_t index, std::span<float> out) {
    const unsigned char* const element = element_of(accessor, index);
    if (element == nullptr) return;
    out = out.first(std::min(out.size(), accessor.width));
    const bool scaled = accessor.is_normalized;
    switch (accessor.component_type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE: convert<std::int8_t>(element, scaled, out); break;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: convert<std::uint8_t>(element, scaled, out); break;
    case TINYGLTF_COMPONENT_TYPE_SHORT: convert<std::int16_t>(element, scaled, out); break;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: convert<std::uint16_t>(element, scaled, out); break;
    case TINYGLTF_COMPONENT_TYPE_INT: convert<std::int32_t>(element, scaled, out); break;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: convert<std::uint32_t>(element, scaled, out); break;
    default: convert<float>(element, false, out); break;
    }
}

template <std::size_t Width>
std::array<float, Width> finite_element(const Accessor& accessor, std::size_t index) {
    std::array<float, Width> values{};
    read_element(accessor, index, values);
    for (const float value : values) {
        if (!std::isfinite(value)) {
            refuse(fmt::format("{}, element {}", accessor.name, index), fmt::format("{}", value),
                   "a finite number");
        }
    }
    return values;
}

/// Points an accessor at the bytes of a view from `offset` on.
void lay_over(Accessor& accessor, Bytes view, std::uint64_t offset, std::size_t stride) {
    const std::size_t size = accessor.element_size();
    accessor.stride = stride == 0 ? size : stride;
    if (accessor.stride < size) {
        refuse(accessor.name + ": its view's byteStride", std::to_string(stride),
               fmt::format("at least {}", size));
    }
    if (accessor.count == 0) return;
    const std::uint64_t end = offset + std::uint64_t{accessor.stride} * (accessor.count - 1) + size;
    if (end > view.size()) {
        throw InputError(fmt::format("is damaged: {} ends at byte {}, but its buffer view has only {}",
                                     accessor.name, end, view.size()));
    }
    accessor.bytes = view.subspan(static_cast<std::size_t>(offset));
}

void add_sparse(File& file, const tinygltf::Accessor& described, Accessor& accessor) {
    const auto count = static_cast<std::size_t>(described.sparse.count);
    const auto part = [&](const char* key, const auto& where, std::size_t width, int component_type) {
        Accessor list{fmt::format("{}.sparse.{}", accessor.name, key), count, width, component_type};
        if (std::string_view(key) == "indices") list.require_unsigned();
        lay_over(list, file.view(where.bufferView, list.name + ".bufferView"),
                 static_cast<std::uint64_t>(where.byteOffset), 0);
        return list;
    };
    const Accessor indices =
        part("indices", described.sparse.indices, 1, described.sparse.indices.componentType);
    accessor.sparse_values =
        part("values", described.sparse.values, accessor.width, accessor.component_type).bytes;
    file.reads().spend(count);
    accessor.sparse_indices.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint32_t index = indices.unsigned_at(i);
        if (index >= accessor.count || (i > 0 && index <= accessor.sparse_indices.back())) {
            refuse(indices.name, std::to_string(index),
                   fmt::format("rising numbers below {}", accessor.count));
        }
        accessor.sparse_indices.push_back(index);
    }
}

std::string type_name(int type) {
    if (type == TINYGLTF_TYPE_SCALAR) return "SCALAR";
    return type >= TINYGLTF_TYPE_MAT2 ? fmt::format("MAT{}", type - TINYGLTF_TYPE_MAT2 + 2)
                                      : fmt::format("VEC{}", type);
}

} // namespace

std::size_t Accessor::element_size() const {
    // Only the columns of MAT2 and MAT3 are padded, and nothing in glTF itself has those types.
    return width * static_cast<std::size_t>(
                       tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(component_type)));
}

glm::vec4 Accessor::at(std::size_t index) const {
    std::array<float, 4> values{};
    read_element(*this, index, values);
    std::ranges::replace_if(values, [](float value) { return !std::isfinite(value); }, 0.0F);
    return {values[0], values[1], values[2], values[3]};
}

glm::vec4 Accessor::finite_at(std::size_t index) const {
    const auto [x, y, z, w] = finite_element<4>(*this, index);
    return {x, y, z, w};
}

glm::mat4 Accessor::matrix_at(std::size_t index) const {
    return glm::make_mat4(finite_element<16>(*this, index).data());
}

std::uint32_t Accessor::unsigned_at(std::size_t index) const {
    const unsigned char* const element = element_of(*this, index);
    if (element == nullptr) return 0;
    if (component_type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE) return *element;
    if (component_type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT) return stored<std::uint16_t>(element, 0);
    return stored<std::uint32_t>(element, 0);
}

void Accessor::require_unsigned() const {
    if (component_type != TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE &&
        component_type != TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT &&
        component_type != TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT) {
        refuse(name + ".componentType", std::to_string(component_type), "5121, 5123 or 5125, for indices");
    }
}

void Accessor::require_count(std::uint64_t least, std::string_view purpose) const {
    if (count < least) {
        refuse(name + ".count", std::to_string(count), fmt::format("{}, for its {}", least, purpose));
    }
}

Accessor open_accessor(File& file, int index, std::string_view place, std::initializer_list<int> types) {
    const tinygltf::Accessor& described = row(file.tables().accessors, index, place);
    const auto width = tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(described.type));
    Accessor accessor{fmt::format("accessors[{}]", index), described.count, static_cast<std::size_t>(width),
                      described.componentType, described.normalized};
    if (std::ranges::count(types, described.type) == 0) {
        refuse(accessor.name + ".type", type_name(described.type),
               fmt::format("{}, for {}", type_name(*types.begin()), place));
    }
    if (described.bufferView >= 0) {
        const Bytes view = file.view(described.bufferView, accessor.name + ".bufferView");
        lay_over(accessor, view, described.byteOffset,
                 file.tables().bufferViews[static_cast<std::size_t>(described.bufferView)].byteStride);
    }
    if (described.sparse.isSparse) add_sparse(file, described, accessor);
    return accessor;
}

} // namespace antipode::gltf
