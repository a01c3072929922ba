#include "assets/gltf_schema.hpp"

#include "core/checks.hpp"

#include <fmt/format.h>

#include <cmath>

namespace antipode::gltf {
namespace {

enum class Type : std::uint8_t { whole, number, text, flag, list, object };

struct Property {
    /// Keys with dots between them. "#" is each item of a list, and "*" each member of an object.
    std::string path;
    Type type;
    bool is_required = false;
    std::size_t length = 0; ///< If it is not 0, it is a list of so many of `type`.
};

constexpr bool required = true;

void add_texture_properties(std::vector<Property>& all, const std::string& texture) {
    const std::string transform = texture + ".extensions.KHR_texture_transform";
    all.insert(all.end(), {{texture + ".index", Type::whole, required},
                           {texture + ".texCoord", Type::whole},
                           {transform + ".offset", Type::number, false, 2},
                           {transform + ".scale", Type::number, false, 2},
                           {transform + ".rotation", Type::number},
                           {transform + ".texCoord", Type::whole}});
}

std::vector<Property> material_properties() {
    using enum Type;
    const std::string metal = "materials.#.pbrMetallicRoughness.";
    const std::string gloss = "materials.#.extensions.KHR_materials_pbrSpecularGlossiness.";
    std::vector<Property> all{
        {metal + "baseColorFactor", number, false, 4},
        {metal + "metallicFactor", number},
        {metal + "roughnessFactor", number},
        {gloss + "diffuseFactor", number, false, 4},
        {gloss + "specularFactor", number, false, 3},
        {gloss + "glossinessFactor", number},
        {"materials.#.emissiveFactor", number, false, 3},
        {"materials.#.extensions.KHR_materials_emissive_strength.emissiveStrength", number},
        {"materials.#.normalTexture.scale", number},
        {"materials.#.occlusionTexture.strength", number},
        {"materials.#.alphaMode", text},
        {"materials.#.alphaCutoff", number},
        {"materials.#.doubleSided", flag},
        {"textures.#.source", whole},
        {"textures.#.sampler", whole},
        {"samplers.#.magFilter", whole},
        {"samplers.#.wrapS", whole},
        {"samplers.#.wrapT", whole},
        {"images.#.uri", text},
        {"images.#.bufferView", whole},
    };
    for (const std::string& texture : std::initializer_list<std::string>{
             metal + "baseColorTexture", metal + "metallicRoughnessTexture", gloss + "diffuseTexture",
             gloss + "specularGlossinessTexture", "materials.#.normalTexture", "materials.#.occlusionTexture",
             "materials.#.emissiveTexture"}) {
        add_texture_properties(all, texture);
    }
    return all;
}

std::vector<Property> data_properties() {
    using enum Type;
    const std::string meshopt = "bufferViews.#.extensions.EXT_meshopt_compression.";
    return {
        {"asset", object, required},
        {"asset.version", text, required},
        {"extensionsUsed.#", text},
        {"extensionsRequired.#", text},
        {"buffers.#.uri", text},
        {"buffers.#.byteLength", whole, required},
        {"bufferViews.#.buffer", whole, required},
        {"bufferViews.#.byteOffset", whole},
        {"bufferViews.#.byteLength", whole, required},
        {"bufferViews.#.byteStride", whole},
        {meshopt + "buffer", whole, required},
        {meshopt + "byteOffset", whole},
        {meshopt + "byteLength", whole, required},
        {meshopt + "byteStride", whole, required},
        {meshopt + "count", whole, required},
        {meshopt + "mode", text, required},
        {meshopt + "filter", text},
        {"accessors.#.count", whole, required},
        {"accessors.#.sparse.count", whole, required},
        {"accessors.#.sparse.indices", object, required},
        {"accessors.#.sparse.indices.bufferView", whole, required},
        {"accessors.#.sparse.indices.byteOffset", whole},
        {"accessors.#.sparse.indices.componentType", whole, required},
        {"accessors.#.sparse.values", object, required},
        {"accessors.#.sparse.values.bufferView", whole, required},
        {"accessors.#.sparse.values.byteOffset", whole},
        {"accessors.#.bufferView", whole},
        {"accessors.#.byteOffset", whole},
        {"accessors.#.componentType", whole, required},
        {"accessors.#.normalized", flag},
        {"accessors.#.type", text, required},
    };
}

std::vector<Property> scene_properties() {
    using enum Type;
    const std::string primitive = "meshes.#.primitives.#.";
    const std::string draco = primitive + "extensions.KHR_draco_mesh_compression.";
    return {
        {"scene", whole},
        {"scenes.#.nodes.#", whole},
        {"nodes.#.children.#", whole},
        {"nodes.#.mesh", whole},
        {"nodes.#.skin", whole},
        {"nodes.#.matrix", number, false, 16},
        {"nodes.#.translation", number, false, 3},
        {"nodes.#.rotation", number, false, 4},
        {"nodes.#.scale", number, false, 3},
        {"nodes.#.weights.#", number},
        {"nodes.#.extensions.EXT_mesh_gpu_instancing.attributes.*", whole},
        {"meshes.#.weights.#", number},
        {primitive + "attributes", object, required},
        {primitive + "attributes.*", whole},
        {primitive + "indices", whole},
        {primitive + "material", whole},
        {primitive + "mode", whole},
        {primitive + "targets.#.*", whole},
        {draco + "bufferView", whole, required},
        {draco + "attributes.*", whole},
        {"skins.#.joints", list, required},
        {"skins.#.joints.#", whole},
        {"skins.#.inverseBindMatrices", whole},
        {"animations.#.samplers.#.input", whole, required},
        {"animations.#.samplers.#.output", whole, required},
        {"animations.#.samplers.#.interpolation", text},
        {"animations.#.channels.#.sampler", whole, required},
        {"animations.#.channels.#.target", object, required},
        {"animations.#.channels.#.target.node", whole},
        {"animations.#.channels.#.target.path", text, required},
    };
}

[[noreturn]] void refuse_value(const std::string& place, const Json& value, std::string_view expected) {
    std::string found = value.is_array() ? fmt::format("a list of {}", value.size()) : "an object";
    if (value.is_primitive()) found = value.is_string() ? in_quotes(value.get<std::string>()) : value.dump();
    refuse(place.empty() ? "the file" : place, found, expected);
}

void check_type(Json& value, Type type, const std::string& place) {
    const auto expect = [&](bool is_right, std::string_view expected) {
        if (!is_right) refuse_value(place, value, expected);
    };
    switch (type) {
    case Type::whole: {
        constexpr double largest = 1e9; // fits the int that tinygltf keeps it in
        const double number = value.is_number() ? value.get<double>() : -1;
        expect(number >= 0 && number <= largest && std::floor(number) == number,
               "a whole number from 0 to 1000000000");
        value = static_cast<std::uint64_t>(number);
        break;
    }
    case Type::number:
        expect(value.is_number() && std::abs(value.get<double>()) <= 1e30, "a number from -1e30 to 1e30");
        value = value.get<double>();
        break;
    case Type::text: expect(value.is_string(), "text"); break;
    case Type::flag: expect(value.is_boolean(), "true or false"); break;
    case Type::list: expect(value.is_array(), "a list"); break;
    case Type::object: expect(value.is_object(), "an object"); break;
    }
}

void check_value(Json& value, const Property& property, const std::string& place) {
    if (property.length == 0) {
        check_type(value, property.type, place);
        return;
    }
    if (!value.is_array() || value.size() != property.length) {
        refuse_value(place, value, fmt::format("a list of {} numbers", property.length));
    }
    for (Json& item : value) check_type(item, property.type, place);
}

/// `path` is what is left of the property's, below `value`.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than a property's path
void check_below(Json& value, std::string_view path, const Property& property, const std::string& place) {
    if (path.empty()) {
        check_value(value, property, place);
        return;
    }
    const std::string key(path.substr(0, path.find('.')));
    const std::string_view rest = path.substr(std::min(key.size() + 1, path.size()));
    check_type(value, key == "#" ? Type::list : Type::object, place);
    if (key == "#") {
        for (std::size_t i = 0; i < value.size(); ++i) {
            check_below(value[i], rest, property, fmt::format("{}[{}]", place, i));
        }
        return;
    }
    if (key == "*") {
        for (auto member = value.begin(); member != value.end(); ++member) {
            check_below(*member, rest, property, fmt::format("{}[{}]", place, in_quotes(member.key())));
        }
        return;
    }
    const auto member = value.find(key);
    const auto inner = [&] { return place.empty() ? key : fmt::format("{}.{}", place, key); };
    if (member != value.end() && !member->is_null()) {
        check_below(*member, rest, property, inner());
    } else if (rest.empty() && property.is_required) {
        refuse(inner(), "nothing", "a value, which glTF requires");
    } else if (member != value.end()) {
        value.erase(key);
    }
}

} // namespace

void check_schema(Json& document) {
    static const std::array groups{data_properties(), scene_properties(), material_properties()};
    for (const std::vector<Property>& group : groups) {
        for (const Property& property : group) check_below(document, property.path, property, "");
    }
}

} // namespace antipode::gltf
