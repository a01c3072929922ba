#include "scene/values.hpp"

#include "assets/person.hpp"
#include "scene/reader.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace antipode {
namespace {

template <class Coordinates>
Place read_stance(const Field& field, const Surface& surface, Coordinates at) {
    field["height"].read(at.height);
    field["heading"].read(at.heading);
    field["mirrored"].read(at.mirrored);
    field["flipped"].read(at.flipped);
    return inside(field, [&] { return surface.place(at); });
}

/// Empty if the list is absent.
template <class Read>
auto read_list(const Field& field, const Read& read_item) {
    std::vector<std::invoke_result_t<Read, Field>> items(field ? field.list_size() : 0);
    for (std::size_t i = 0; i < items.size(); ++i) items[i] = std::invoke(read_item, field.item(i));
    return items;
}

/// The primitives come first.
std::vector<std::string> shape_kinds() {
    std::vector<std::string> kinds;
    for (const Primitive& primitive : primitives()) kinds.emplace_back(primitive.name);
    kinds.insert(kinds.end(), {"person", "mesh", "model"});
    return kinds;
}

Shape read_primitive(const Field& field, const Primitive& primitive) {
    std::vector<std::string> keys = measure_keys(primitive);
    keys.insert(keys.begin(), "type");
    field.allow_keys(keys);
    using enum Primitive::Measures;
    Vec3 whole = primitive.measures == size ? field["size"].vector() : Vec3(2 * field["radius"].number());
    if (primitive.measures == radius_and_height) whole.y = field["height"].number();
    return inside(field, [&] { return primitive.sized(whole); });
}

Shape read_person(const Field& field, Reader& reader) {
    static const std::vector<std::string> keys = keys_of<PersonDef>({"type"});
    field.allow_keys(keys);
    PersonDef def;
    reader.read_properties(field, def);
    return inside(field, [&] { return person(def); });
}

} // namespace

Surface read_surface(const Field& field, const Catalogue& catalogue) {
    if (!field) field.reject(R"(a surface, such as {"type": "sphere", "radius": 100})");
    std::vector<std::string> names;
    std::vector<std::string> any_keys{"type"};
    for (const SurfaceType& type : catalogue.types()) names.push_back(type.name);
    if (!field["type"]) {
        for (const SurfaceType& type : catalogue.types()) {
            for (const SurfaceField& member : type.fields) {
                if (std::ranges::count(any_keys, member.name) == 0) any_keys.push_back(member.name);
            }
        }
        field.allow_keys(any_keys);
    }
    const SurfaceType& type = catalogue.types()[field["type"].choice(names)];

    std::vector<std::string> keys{"type"};
    for (const SurfaceField& member : type.fields) keys.push_back(member.name);
    field.allow_keys(keys);
    SurfaceValues values;
    for (const SurfaceField& member : type.fields) {
        const Field value = field[member.name];
        if (member.choices.empty()) {
            values[member.name] = value.number();
        } else if (value) {
            values[member.name] = member.choices[value.choice(member.choices)];
        }
    }
    return inside(field, [&] { return Surface(type, values); });
}

Place place_in(const Field& field, const Surface& surface) {
    field.allow_keys({"lat", "lon", "x", "y", "height", "heading", "mirrored", "flipped"});
    const auto or_zero = [&](const char* key) { return field[key] ? field[key].number() : 0; };
    if (!field["lat"] && !field["lon"]) return read_stance(field, surface, XY{or_zero("x"), or_zero("y")});
    if (field["x"] || field["y"]) field.reject("lat and lon, or x and y, but not both");
    if (!surface.has_poles()) {
        field.reject(fmt::format("x and y, as {} has no latitudes", in_quotes(surface.type().name)));
    }
    return read_stance(field, surface, LatLon{or_zero("lat"), or_zero("lon")});
}

std::vector<std::string> measure_keys(const Primitive& primitive) {
    if (primitive.measures == Primitive::Measures::size) return {"size"};
    if (primitive.measures == Primitive::Measures::radius) return {"radius"};
    return {"radius", "height"};
}

Json sample_of(const Primitive& primitive) {
    const Json measures{{"size", {2, 2, 2}}, {"radius", 1}, {"height", 3}};
    Json shape{{"type", primitive.name}};
    for (const std::string& key : measure_keys(primitive)) shape[key] = measures[key];
    return shape;
}

Shape read_shape(const Field& field, Reader& reader) {
    static const std::vector<std::string> kinds = shape_kinds();
    if (!field["type"]) {
        field.allow_keys(keys_of<PersonDef>({"type", "size", "radius", "mesh", "file", "scale"}));
    }
    const std::size_t kind = field["type"].choice(kinds);
    if (kind < primitives().size()) return read_primitive(field, primitives()[kind]);
    if (kinds[kind] == "person") return read_person(field, reader);

    const Meshes& meshes = reader.meshes;
    const bool is_model = kinds[kind] == "model";
    field.allow_keys({"type", is_model ? "file" : "mesh", "scale"});
    const auto named = is_model ? meshes.end() : meshes.find(field["mesh"].text());
    if (!is_model && named == meshes.end()) field["mesh"].reject("a name that is listed under meshes");
    const Shape shape = is_model ? reader.assets.model(field["file"]) : named->second;
    return field["scale"]
               ? inside(field, [&, factor = field["scale"].number()] { return shape.scaled(factor); })
               : shape;
}

std::vector<std::pair<std::string, Shape>> read_meshes(const Field& field) {
    std::vector<std::pair<std::string, Shape>> meshes;
    if (!field) return meshes;
    for (const auto& [name, entry] : field.members()) {
        entry.allow_keys({"positions", "indices", "normals", "uvs", "colors"});
        const auto read_index = [](const Field& index) {
            return static_cast<std::uint32_t>(index.whole_number({0, UINT32_MAX}));
        };
        MeshDef def{read_list(entry["positions"], &Field::vector), read_list(entry["indices"], read_index),
                    read_list(entry["normals"], &Field::vector), read_list(entry["uvs"], read_uv),
                    read_list(entry["colors"], &Field::color)};
        meshes.emplace_back(name, inside(entry, [&] { return mesh(std::move(def)); }));
    }
    return meshes;
}

Vec2 read_uv(const Field& field) {
    if (field.list_size() != 2) field.reject("two numbers, as [u, v]");
    return {field.item(0).number(), field.item(1).number()};
}

Layers read_layers(const Field& field) {
    const auto read_layer = [](const Field& item) {
        return static_cast<int>(item.whole_number({0, Layers::count - 1}));
    };
    Layers layers = Layers::none();
    for (const int layer : read_list(field, read_layer)) layers = layers | Layers{layer};
    return layers;
}

} // namespace antipode
