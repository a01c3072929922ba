#include "assets/gltf_meshopt.hpp"

#include "core/checks.hpp"

#include <fmt/format.h>
#include <meshoptimizer.h>

namespace antipode::gltf {
namespace {

/// meshoptimizer only asserts what it needs of a stride.
void require_stride(bool is_allowed, std::size_t stride, std::string_view expected) {
    if (!is_allowed) refuse("byteStride", std::to_string(stride), expected);
}

void unfilter(const std::string& filter, std::vector<unsigned char>& data, std::size_t stride) {
    const std::size_t count = data.size() / stride;
    if (filter == "OCTAHEDRAL") {
        require_stride(stride == 4 || stride == 8, stride, "4 or 8, for this filter");
        meshopt_decodeFilterOct(data.data(), count, stride);
    } else if (filter == "QUATERNION") {
        require_stride(stride == 8, stride, "8, for this filter");
        meshopt_decodeFilterQuat(data.data(), count, stride);
    } else if (filter == "EXPONENTIAL") {
        meshopt_decodeFilterExp(data.data(), count, stride);
    } else if (!filter.empty() && filter != "NONE") {
        refuse("filter", in_quotes(filter), one_of({"NONE", "OCTAHEDRAL", "QUATERNION", "EXPONENTIAL"}));
    }
}

} // namespace

std::vector<unsigned char> meshopt_decoded(Bytes packed, const tinygltf::Value& packing) {
    const auto count = static_cast<std::size_t>(whole(packing, "count", 0));
    const auto stride = static_cast<std::size_t>(whole(packing, "byteStride", 0));
    const auto& mode = member(packing, "mode").Get<std::string>();
    auto* decode = &meshopt_decodeVertexBuffer;
    if (mode == "ATTRIBUTES") {
        require_stride(stride > 0 && stride <= 256 && stride % 4 == 0, stride, "a multiple of 4, up to 256");
    } else if (mode == "TRIANGLES" || mode == "INDICES") {
        require_stride(stride == 2 || stride == 4, stride, "2 or 4, for indices");
        if (mode == "TRIANGLES" && count % 3 != 0) refuse("count", std::to_string(count), "a multiple of 3");
        decode = &meshopt_decodeIndexSequence;
        if (mode == "TRIANGLES") decode = &meshopt_decodeIndexBuffer;
    } else {
        refuse("mode", in_quotes(mode), one_of({"ATTRIBUTES", "TRIANGLES", "INDICES"}));
    }

    constexpr std::size_t best_ratio = 64; // 16 bytes that repeat the last take two bits
    if (count == 0 || count * stride / best_ratio > packed.size()) {
        refuse("count", std::to_string(count),
               fmt::format("what {} bytes of meshopt data can hold", packed.size()));
    }
    std::vector<unsigned char> data(count * stride);
    if (decode(data.data(), count, stride, packed.data(), packed.size()) != 0) {
        throw InputError("its meshopt data is damaged");
    }
    if (mode == "ATTRIBUTES") unfilter(member(packing, "filter").Get<std::string>(), data, stride);
    return data;
}

} // namespace antipode::gltf
