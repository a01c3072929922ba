#pragma once

#include "assets/model.hpp"
#include "core/json.hpp"

#include <cstring>
#include <map>

namespace antipode::test {

template <class Number>
std::string raw_bytes(const std::vector<Number>& numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), sizeof(Number) * numbers.size()};
}

inline std::string data_uri(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string uri = "data:application/octet-stream;base64,";
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view group = bytes.substr(at, 3);
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < 3; ++i) {
            bits = bits << 8U | (i < group.size() ? static_cast<unsigned char>(group[i]) : 0U);
        }
        for (std::size_t i = 0; i < 4; ++i) {
            uri += i <= group.size() ? digits[bits >> (18 - 6 * i) & 63U] : '=';
        }
    }
    return uri;
}

/// Makes a glTF file. It starts as one node with one triangle, (0, 0, 0), (1, 0, 0) and (0, 1, 0), which
/// faces +Z.
class GltfMaker {
public:
    GltfMaker()
        : json_(Json::parse(
              R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}]})")) {
        attribute("POSITION", floats("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0}));
    }

    /// The value at a JSON pointer, in which "/primitive" stands for the first mesh's first.
    Json& at(std::string pointer) {
        if (pointer.starts_with("/primitive")) {
            pointer.replace(0, std::strlen("/primitive"), "/meshes/0/primitives/0");
        }
        return json_[Json::json_pointer(pointer)];
    }
    GltfMaker& set(const std::string& pointer, std::string_view json) {
        at(pointer) = Json::parse(json);
        return *this;
    }
    GltfMaker& attribute(const std::string& name, std::size_t accessor) {
        at("/primitive/attributes/" + name) = accessor;
        return *this;
    }

    /// Each of these returns the index of what it adds.
    std::size_t add(const std::string& table, Json row) {
        at(table).push_back(std::move(row));
        return at(table).size() - 1;
    }
    std::size_t view(const std::string& bytes) {
        contents_.push_back(bytes);
        const std::size_t buffer = add("/buffers", {{"uri", data_uri(bytes)}, {"byteLength", bytes.size()}});
        return add("/bufferViews", {{"buffer", buffer}, {"byteLength", bytes.size()}});
    }
    template <class Number>
    std::size_t accessor(const std::string& type, const std::vector<Number>& numbers,
                         bool is_normalized = false) {
        const std::map<std::string, std::size_t> widths{
            {"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
        // The codes run through signed and unsigned bytes, shorts and ints, and then floats.
        const std::size_t code =
            std::is_floating_point_v<Number>
                ? 5126
                : 5120 + sizeof(Number) / 2 * 2 + std::size_t{std::is_unsigned_v<Number>};
        const std::size_t data = view(raw_bytes(numbers));
        return add("/accessors", {{"bufferView", data},
                                  {"componentType", code},
                                  {"normalized", is_normalized},
                                  {"count", numbers.size() / widths.at(type)},
                                  {"type", type}});
    }
    std::size_t floats(const std::string& type, const std::vector<float>& numbers) {
        return accessor(type, numbers);
    }
    /// With an image of its own, of one pixel.
    std::size_t texture(const std::vector<std::uint8_t>& rgba) {
        const std::size_t image = add("/images", {{"uri", data_uri(Image({1, 1}, rgba).encode_png())}});
        return add("/textures", {{"source", image}});
    }

    /// Adds a clip of one channel, with keys at 0 s and 2 s.
    GltfMaker& clip(int node, const std::string& path, std::size_t values,
                    const std::string& interpolation = "LINEAR") {
        const Json sampler{
            {"input", floats("SCALAR", {0, 2})}, {"output", values}, {"interpolation", interpolation}};
        const Json channel{{"sampler", 0}, {"target", {{"node", node}, {"path", path}}}};
        add("/animations", {{"samplers", Json::array({sampler})}, {"channels", Json::array({channel})}});
        return *this;
    }
    GltfMaker& material(std::string_view json) {
        return set("/materials/0", json).set("/primitive/material", "0");
    }

    std::string text() const { return json_.dump(); }
    ModelData read() const { return read_gltf(text()); }

    /// With the first buffer as its binary chunk.
    std::string glb() const {
        Json json = json_;
        json["buffers"][0].erase("uri");
        const auto chunk = [](std::string bytes, std::string_view type, char filler) {
            bytes.resize((bytes.size() + 3) / 4 * 4, filler);
            return raw_bytes<std::uint32_t>({static_cast<std::uint32_t>(bytes.size())}).append(type) + bytes;
        };
        const std::string chunks = chunk(json.dump(), "JSON", ' ') + chunk(contents_[0], {"BIN\0", 4}, 0);
        return "glTF" + raw_bytes<std::uint32_t>({2, static_cast<std::uint32_t>(12 + chunks.size())}) +
               chunks;
    }

private:
    Json json_;
    std::vector<std::string> contents_;
};

} // namespace antipode::test
