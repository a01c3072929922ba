#include "scene/values.hpp"

#include "scene/words.hpp"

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

Vec2 read_uv(const Field& field) {
    if (field.list_size() != 2) field.reject("two numbers, as [u, v]");
    return {field.item(0).number(), field.item(1).number()};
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

Place read_place(const Field& field, const Surface& surface) {
    field.allow_keys({"lat", "lon", "x", "y", "height", "heading", "mirrored", "flipped"});
    const auto or_zero = [&](const char* key) { return field[key] ? field[key].number() : 0; };
    if (!field["lat"] && !field["lon"]) return read_stance(field, surface, XY{or_zero("x"), or_zero("y")});
    if (field["x"] || field["y"]) field.reject("lat and lon, or x and y, but not both");
    if (!surface.has_poles()) {
        field.reject(fmt::format("x and y, as {} has no latitudes", in_quotes(surface.type().name)));
    }
    return read_stance(field, surface, LatLon{or_zero("lat"), or_zero("lon")});
}

Shape read_shape(const Field& field, const Meshes& meshes, Assets& assets) {
    if (!field["type"]) field.allow_keys({"type", "size", "radius", "height", "mesh", "file", "scale"});
    const auto type = static_cast<ShapeType>(field["type"].choice(words::shapes));
    const auto scaled = [&](const Shape& shape) {
        return field["scale"]
                   ? inside(field, [&, factor = field["scale"].number()] { return shape.scaled(factor); })
                   : shape;
    };
    if (field["type"].text() == "model") {
        field.allow_keys({"type", "file", "scale"});
        return scaled(assets.model(field["file"]));
    }
    if (type == ShapeType::mesh) {
        field.allow_keys({"type", "mesh", "scale"});
        const auto named = meshes.find(field["mesh"].text());
        if (named == meshes.end()) field["mesh"].reject("a name that is listed under meshes");
        return scaled(named->second);
    }
    if (type == ShapeType::box) {
        field.allow_keys({"type", "size"});
        return inside(field, [size = field["size"].vector()] { return box(size); });
    }
    if (type == ShapeType::ball) {
        field.allow_keys({"type", "radius"});
        return inside(field, [radius = field["radius"].number()] { return ball(radius); });
    }
    field.allow_keys({"type", "radius", "height"});
    const Metres radius = field["radius"].number();
    const Metres height = field["height"].number();
    return inside(field,
                  [&] { return type == ShapeType::cone ? cone(radius, height) : cylinder(radius, height); });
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

int read_layer(const Field& field) {
    return static_cast<int>(field.whole_number({0, Layers::count - 1}));
}

Layers read_layers(const Field& field) {
    Layers layers = Layers::none();
    for (const int layer : read_list(field, read_layer)) layers = layers | Layers{layer};
    return layers;
}

} // namespace antipode
