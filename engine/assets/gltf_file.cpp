#include "assets/gltf_file.hpp"

#include "assets/gltf_meshopt.hpp"
#include "assets/gltf_schema.hpp"
#include "core/checks.hpp"
#include "core/files.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <utility>

namespace antipode::gltf {
namespace {

Bytes bytes_of(std::string_view text) {
    return {reinterpret_cast<const unsigned char*>(text.data()), text.size()};
}

std::string_view text_of(Bytes bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

struct Chunks {
    std::string_view json;
    std::optional<Bytes> buffer{};
};

/// A GLB has a header of three words, then chunks that each begin with their length and their type.
Chunks chunks_of(std::string_view glb) {
    const auto piece = [&](std::size_t at, std::size_t length) {
        if (at > glb.size() || length > glb.size() - at) throw InputError("is damaged: it is cut short");
        return glb.substr(at, length);
    };
    const auto word = [&](std::size_t at) {
        std::uint32_t value = 0;
        std::memcpy(&value, piece(at, sizeof value).data(), sizeof value);
        return value;
    };
    if (word(4) != 2) refuse("the GLB's version", std::to_string(word(4)), "2");
    piece(0, word(8));
    if (piece(16, 4) != "JSON") refuse("the GLB's first chunk", in_quotes(piece(16, 4)), "\"JSON\"");
    Chunks chunks{piece(20, word(12))};
    const std::size_t next = 20 + (chunks.json.size() + 3) / 4 * 4;
    if (next + 8 <= glb.size() && piece(next + 4, 3) == "BIN") {
        chunks.buffer = bytes_of(piece(next + 8, word(next)));
    }
    return chunks;
}

std::vector<unsigned char> data_in_uri(std::string uri, const std::string& place) {
    constexpr std::string_view mark = ";base64,";
    const std::size_t at = uri.find(mark);
    std::vector<unsigned char> data;
    std::string type;
    // tinygltf knows only a few media types.
    if (at == std::string::npos ||
        !tinygltf::DecodeDataURI(&data, type, uri.replace(0, at, "data:application/octet-stream"), 0,
                                 false)) {
        refuse(place + ".uri", "no data", "data in base64");
    }
    return data;
}

void check_extensions(const Json& document, ModelSource& source) {
    const std::vector<std::string> supported{"EXT_mesh_gpu_instancing",
                                             "EXT_meshopt_compression",
                                             "KHR_draco_mesh_compression",
                                             "KHR_materials_emissive_strength",
                                             "KHR_materials_pbrSpecularGlossiness",
                                             "KHR_materials_unlit",
                                             "KHR_mesh_quantization",
                                             "KHR_texture_transform"};
    for (const std::string list : {"extensionsRequired", "extensionsUsed"}) {
        for (const std::string& name : document.value(list, std::vector<std::string>())) {
            if (std::ranges::count(supported, name) > 0) continue;
            // A model's shape and colours are whole without its lights.
            if (list == "extensionsRequired" && name != "KHR_lights_punctual") {
                refuse(list, "the unsupported " + in_quotes(name), one_of(supported));
            }
            source.warn(fmt::format("the extension {} is ignored", in_quotes(name)));
        }
    }
}

/// tinygltf needs up to kilobytes for a row that takes three bytes in a file.
void check_table_sizes(const Json& document) {
    for (const char* const table :
         {"scenes", "nodes", "meshes", "skins", "materials", "textures", "samplers", "animations"}) {
        if (document.contains(table)) Allowance(table, limits::model_nodes).spend(document[table].size());
    }
}

/// Moves a table out of the document.
Json taken(Json& document, const std::string& table) {
    Json rows = document.contains(table) ? std::move(document[table]) : Json::array();
    document.erase(table);
    return rows;
}

/// tinygltf refuses indices with no buffer view, which is how Draco and sparse ones come. So this takes them
/// out of its sight, and returns them in order.
std::vector<int> taken_indices(Json& document) {
    std::vector<int> indices;
    if (!document.contains("meshes")) return indices;
    for (Json& mesh : document["meshes"]) {
        for (Json& primitive : mesh["primitives"]) {
            indices.push_back(primitive.value("indices", -1));
            primitive.erase("indices");
        }
    }
    return indices;
}

/// What tinygltf would refuse without saying where.
void check_formats(const Json& document) {
    const std::vector<std::string> types{"SCALAR", "VEC2", "VEC3", "VEC4", "MAT2", "MAT3", "MAT4"};
    for (std::size_t i = 0; document.contains("accessors") && i < document["accessors"].size(); ++i) {
        const Json& accessor = document["accessors"][i];
        const auto type = accessor["type"].get<std::string>();
        if (std::ranges::count(types, type) == 0) {
            refuse(fmt::format("accessors[{}].type", i), in_quotes(type), one_of(types));
        }
        require_in(fmt::format("accessors[{}].componentType", i), accessor["componentType"].get<double>(),
                   {TINYGLTF_COMPONENT_TYPE_BYTE, TINYGLTF_COMPONENT_TYPE_FLOAT});
    }
    for (std::size_t i = 0; document.contains("bufferViews") && i < document["bufferViews"].size(); ++i) {
        const int stride = document["bufferViews"][i].value("byteStride", 0);
        if (stride > 252 || stride % 4 != 0) {
            refuse(fmt::format("bufferViews[{}].byteStride", i), std::to_string(stride),
                   "a multiple of 4, up to 252");
        }
    }
}

} // namespace

File::File(std::string bytes, ModelSource& source)
    : source_(source), reads_("morph targets, bone weights and sparse elements to read", limits::model_reads),
      bytes_("bytes in buffers", limits::model_bytes) {
    if (!bytes.starts_with("glTF")) {
        parse(std::exchange(bytes, {})); // the text is freed at once
        return;
    }
    glb_ = std::move(bytes);
    const Chunks chunks = chunks_of(glb_);
    glb_buffer_ = chunks.buffer;
    parse(chunks.json);
}

void File::parse(std::string_view text) {
    const auto begins_value = [](char letter) { return letter == ',' || letter == '[' || letter == '{'; };
    Allowance("values in its JSON", limits::model_values)
        .spend(static_cast<std::uint64_t>(std::ranges::count_if(text, begins_value)));
    text = without_bom(text);
    if (const std::size_t first = text.find_first_not_of(" \t\r\n");
        first == std::string_view::npos || text[first] != '{') {
        refuse("its first bytes", in_quotes(text.substr(0, 40)), "glTF's JSON, or a GLB's header");
    }
    Json document = parse_json(text, limits::nesting);
    if (const Json::json_pointer at("/asset/version"); document.contains(at) && document[at].is_string()) {
        const auto version = document[at].get<std::string>();
        if (!version.starts_with('2')) refuse("asset.version", in_quotes(version), "glTF 2.0");
    }
    check_table_sizes(document);
    check_schema(document);
    check_formats(document);
    check_extensions(document, source_);
    for (const auto& [table, stored] : {std::pair{"buffers", &buffers_}, {"images", &images_}}) {
        for (Json& entry : taken(document, table)) {
            stored->push_back({.view = stored == &images_ ? entry.value("bufferView", -1) : -1});
            if (entry.contains("uri")) stored->back().uri = std::move(entry["uri"].get_ref<std::string&>());
        }
    }
    for (const char* const unused : {"cameras", "extensions", "extras"}) document.erase(unused);
    const std::vector<int> indices = taken_indices(document);

    const std::string rest = document.dump();
    document = {};
    std::string error;
    std::string warning;
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&tables_, &error, &warning, rest.data(),
                                                  static_cast<unsigned>(rest.size()), "")) {
        throw InputError("is damaged: " + on_one_line(error));
    }
    std::size_t next = 0;
    for (tinygltf::Mesh& mesh : tables_.meshes) {
        for (tinygltf::Primitive& primitive : mesh.primitives) primitive.indices = indices.at(next++);
    }
}

Bytes File::buffer(int index, std::string_view place) {
    Stored& stored = buffers_[checked_index(index, buffers_.size(), place)];
    if (stored.bytes) return *stored.bytes;
    const std::string name = fmt::format("buffers[{}]", index);
    if (!stored.uri) {
        if (index != 0 || !glb_buffer_) refuse(name, "no data", "a uri, or a GLB's binary chunk");
        return *glb_buffer_;
    }
    if (stored.uri->starts_with("data:")) {
        return stored.bytes.emplace(decoded_buffers_[index] = data_in_uri(std::move(*stored.uri), name));
    }
    return prefix_errors(name + ": ", [&] {
        const std::filesystem::path path = source_.part(*stored.uri);
        if (!files_.contains(path)) {
            bytes_.spend(checked_file_size(path));
            files_[path] = read_file(path);
        }
        return stored.bytes.emplace(bytes_of(files_[path]));
    });
}

Bytes File::slice(int buffer_index, std::uint64_t offset, std::uint64_t length, const std::string& place) {
    const Bytes all = buffer(buffer_index, place + ".buffer");
    if (offset + length > all.size()) {
        throw InputError(fmt::format("is damaged: {} ends at byte {}, but buffers[{}] has only {}", place,
                                     offset + length, buffer_index, all.size()));
    }
    return all.subspan(static_cast<std::size_t>(offset), static_cast<std::size_t>(length));
}

Bytes File::view(int index, std::string_view place) {
    const tinygltf::BufferView& described = row(tables_.bufferViews, index, place);
    const std::string name = fmt::format("bufferViews[{}]", index);
    const tinygltf::Value& packing = extension(described.extensions, "EXT_meshopt_compression");
    if (!packing.IsObject()) return slice(described.buffer, described.byteOffset, described.byteLength, name);
    if (!decoded_views_.contains(index)) {
        const auto size = [&](const char* key) { return static_cast<std::uint64_t>(whole(packing, key, 0)); };
        const Bytes packed = slice(whole(packing, "buffer", 0), size("byteOffset"), size("byteLength"), name);
        decoded_views_[index] = prefix_errors(name + ": ", [&] {
            bytes_.spend(size("count") * size("byteStride"));
            return meshopt_decoded(packed, packing);
        });
    }
    return decoded_views_[index];
}

std::optional<Image> File::image(int index, std::string_view place, ModelSource::MapUse use) {
    const Stored& stored = row(images_, index, place);
    const std::string name = fmt::format("images[{}]", index);
    if (stored.uri && !stored.uri->starts_with("data:")) return source_.image_file(*stored.uri, name, use);
    return source_.image(name, name, use, [&] {
        if (stored.uri) return Image::decode(text_of(data_in_uri(*stored.uri, name)));
        if (stored.view < 0) throw InputError("it has neither a uri nor a bufferView");
        return Image::decode(text_of(view(stored.view, "bufferView")));
    });
}

std::size_t checked_index(std::int64_t index, std::size_t rows, std::string_view place) {
    if (index < 0 || static_cast<std::uint64_t>(index) >= rows) {
        refuse(place, std::to_string(index),
               rows == 0 ? "none, as there is nothing that it could name" : fmt::format("0 to {}", rows - 1));
    }
    return static_cast<std::size_t>(index);
}

const tinygltf::Value& extension(const tinygltf::ExtensionMap& extensions, const char* name) {
    static const tinygltf::Value absent;
    const auto found = extensions.find(name);
    return found == extensions.end() ? absent : found->second;
}

const tinygltf::Value& member(const tinygltf::Value& object, const char* key) {
    return extension(object.Get<tinygltf::Value::Object>(), key);
}

double number(const tinygltf::Value& object, const std::string& key, double otherwise) {
    return object.Has(key) ? object.Get(key).GetNumberAsDouble() : otherwise;
}

int whole(const tinygltf::Value& object, const std::string& key, int otherwise) {
    return object.Has(key) ? object.Get(key).GetNumberAsInt() : otherwise;
}

std::vector<double> numbers(const tinygltf::Value& object, const char* key, std::vector<double> otherwise) {
    const auto& items = member(object, key).Get<tinygltf::Value::Array>();
    if (items.size() == otherwise.size()) {
        std::ranges::transform(items, otherwise.begin(), &tinygltf::Value::GetNumberAsDouble);
    }
    return otherwise;
}

} // namespace antipode::gltf
