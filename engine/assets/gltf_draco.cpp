#include "assets/gltf_draco.hpp"

#include "core/checks.hpp"

#include <antipode/limits.hpp>

#include <draco/compression/decode.h>
#include <draco/compression/point_cloud/point_cloud_decoder.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>
#include <fmt/format.h>

namespace antipode::gltf {
namespace {

void point_at(draco::DecoderBuffer& buffer, Bytes packed) {
    buffer.Init(reinterpret_cast<const char*>(packed.data()), packed.size());
}

[[noreturn]] void refuse_draco(const std::string& cause) {
    throw InputError("its Draco data is damaged: " + on_one_line(cause));
}

int component_type_of(const draco::PointAttribute& attribute) {
    switch (attribute.data_type()) {
    case draco::DT_INT8: return TINYGLTF_COMPONENT_TYPE_BYTE;
    case draco::DT_UINT8: return TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE;
    case draco::DT_INT16: return TINYGLTF_COMPONENT_TYPE_SHORT;
    case draco::DT_UINT16: return TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT;
    case draco::DT_INT32: return TINYGLTF_COMPONENT_TYPE_INT;
    case draco::DT_UINT32: return TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    case draco::DT_FLOAT32: return TINYGLTF_COMPONENT_TYPE_FLOAT;
    default: refuse_draco("an attribute has a type that glTF lacks");
    }
}

DracoMesh::Attribute attribute_of(const draco::Mesh& mesh, const draco::PointAttribute& packed,
                                  Allowance& bytes) {
    DracoMesh::Attribute attribute{static_cast<std::size_t>(packed.num_components()),
                                   component_type_of(packed)};
    const std::size_t size =
        attribute.width * static_cast<std::size_t>(draco::DataTypeLength(packed.data_type()));
    bytes.spend(std::uint64_t{size} * mesh.num_points());
    attribute.bytes.reserve(size * mesh.num_points());
    for (draco::PointIndex point(0); point < mesh.num_points(); ++point) {
        const draco::AttributeValueIndex value = packed.mapped_index(point);
        if (value.value() >= packed.size()) refuse_draco("a vertex lacks an attribute");
        const std::uint8_t* const first = packed.GetAddress(value);
        attribute.bytes.insert(attribute.bytes.end(), first, first + size);
    }
    return attribute;
}

} // namespace

// Draco allocates whatever its counts ask for, so they are read here first.
std::size_t draco_triangles(Bytes packed) {
    draco::DecoderBuffer buffer;
    point_at(buffer, packed);
    draco::DracoHeader header{};
    const draco::Status status = draco::PointCloudDecoder::DecodeHeader(&buffer, &header);
    if (!status.ok()) refuse_draco(status.error_msg_string());
    if (header.encoder_type != draco::TRIANGULAR_MESH) refuse_draco("it holds no triangles");
    if (header.version_major != 2 || header.version_minor != 2) {
        refuse("its Draco version", fmt::format("{}.{}", header.version_major, header.version_minor), "2.2");
    }
    draco::GeometryMetadata metadata;
    if ((header.flags & METADATA_FLAG_MASK) != 0 &&
        !draco::MetadataDecoder().DecodeGeometryMetadata(&buffer, &metadata)) {
        refuse_draco("its metadata cannot be read");
    }
    std::uint32_t triangles = 0;
    std::uint32_t vertices = 0;
    std::uint8_t traversal = 0;
    const bool is_read =
        header.encoder_method == draco::MESH_EDGEBREAKER_ENCODING
            ? buffer.Decode(&traversal) && draco::DecodeVarint(&vertices, &buffer) &&
                  draco::DecodeVarint(&triangles, &buffer)
            : draco::DecodeVarint(&triangles, &buffer) && draco::DecodeVarint(&vertices, &buffer);
    if (!is_read) refuse_draco("it is cut short");
    require_in("its Draco vertices", vertices, {0, 3 * limits::mesh_triangles});
    return triangles;
}

DracoMesh draco_decoded(Bytes packed, const tinygltf::Value& ids, Allowance& bytes) {
    draco::DecoderBuffer buffer;
    point_at(buffer, packed);
    draco::Mesh mesh;
    const draco::Status status = draco::Decoder().DecodeBufferToGeometry(&buffer, &mesh);
    if (!status.ok()) refuse_draco(status.error_msg_string());
    if (mesh.num_faces() > draco_triangles(packed)) refuse_draco("it has more triangles than it says");

    DracoMesh decoded;
    decoded.vertices = mesh.num_points();
    decoded.corners.reserve(std::size_t{3} * mesh.num_faces());
    for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face) {
        for (const draco::PointIndex& corner : mesh.face(face)) decoded.corners.push_back(corner.value());
    }
    for (const std::string& name : ids.Keys()) {
        const auto* const attribute =
            mesh.GetAttributeByUniqueId(static_cast<std::uint32_t>(whole(ids, name, 0)));
        if (attribute == nullptr) refuse_draco(fmt::format("it lacks {}", in_quotes(name)));
        decoded.attributes[name] = attribute_of(mesh, *attribute, bytes);
    }
    return decoded;
}

} // namespace antipode::gltf
