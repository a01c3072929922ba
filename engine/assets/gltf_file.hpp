#pragma once

#include "assets/model_source.hpp"

#include <tiny_gltf.h>

namespace antipode::gltf {

using Bytes = std::span<const unsigned char>;

/// A glTF or GLB file: its tables, and the bytes that they point into. Each buffer and image is read when it
/// is first asked for, and lasts as long as the file.
class File {
public:
    File(std::string bytes, ModelSource& source);
    File(const File&) = delete;
    File& operator=(const File&) = delete;
    ~File() = default;

    /// All but the buffers, images and cameras. Its numbers have the right types, but may name nothing.
    const tinygltf::Model& tables() const { return tables_; }
    ModelSource& source() { return source_; }

    /// `place` is the property that holds `index`, for messages.
    Bytes view(int index, std::string_view place);
    std::optional<Image> image(int index, std::string_view place, ModelSource::MapUse use);

    /// For work that the limit on triangles does not bound.
    Allowance& reads() { return reads_; }
    /// For the bytes of buffers and decompressed data.
    Allowance& bytes() { return bytes_; }

private:
    /// Where a buffer or an image is.
    struct Stored {
        std::optional<std::string> uri{};
        int view = -1;
        std::optional<Bytes> bytes{};
    };

    void parse(std::string_view text);
    Bytes buffer(int index, std::string_view place);
    Bytes slice(int buffer_index, std::uint64_t offset, std::uint64_t length, const std::string& place);

    ModelSource& source_;
    std::string glb_;
    std::optional<Bytes> glb_buffer_;
    tinygltf::Model tables_;
    std::vector<Stored> buffers_;
    std::vector<Stored> images_;
    std::map<std::filesystem::path, std::string> files_;
    std::map<int, std::vector<unsigned char>> decoded_buffers_;
    std::map<int, std::vector<unsigned char>> decoded_views_;
    Allowance reads_;
    Allowance bytes_;
};

/// Refuses an index that is not in a table with so many rows.
std::size_t checked_index(std::int64_t index, std::size_t rows, std::string_view place);

template <class Row>
const Row& row(const std::vector<Row>& table, int index, std::string_view place) {
    return table[checked_index(index, table.size(), place)];
}

// An extension's properties. Each is a null value, or `otherwise`, if it is absent.
const tinygltf::Value& extension(const tinygltf::ExtensionMap& extensions, const char* name);
const tinygltf::Value& member(const tinygltf::Value& object, const char* key);
double number(const tinygltf::Value& object, const std::string& key, double otherwise);
int whole(const tinygltf::Value& object, const std::string& key, int otherwise);
std::vector<double> numbers(const tinygltf::Value& object, const char* key, std::vector<double> otherwise);

} // namespace antipode::gltf
