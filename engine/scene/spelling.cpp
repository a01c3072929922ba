#include "scene/spelling.hpp"

#include "core/checks.hpp"
#include "core/color_text.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace antipode {
namespace {

/// Keeps 14 digits of a coordinate that runs up to `whole`. That drops the noise which a trip through a frame
/// leaves, so 42 is written as 42, and saving a save changes nothing.
double tidy(double coordinate, double whole = 360) {
    const double parts = std::pow(10, 14 - std::ceil(std::log10(whole)));
    return std::round(coordinate * parts) / parts;
}

template <class Coordinates>
std::string with_stance(Object object, const Coordinates& at) {
    require_in("height", at.height, limits::coordinate);
    return object.add("height", at.height)
        .add("heading", std::fmod(tidy(at.heading), 360))
        .add_unless("mirrored", at.mirrored, false)
        .add_unless("flipped", at.flipped, false)
        .on_one_line();
}

} // namespace

std::string spelt(double number) {
    if (!std::isfinite(number)) refuse("a number", fmt::format("{}", number), "a finite one");
    return fmt::format("{}", number + 0.0); // adding 0 drops the sign of -0
}
std::string spelt(bool truth) {
    return truth ? "true" : "false";
}
std::string spelt(const std::string& text) {
    return json_string(text);
}
std::string spelt(const Vec3& v) {
    return fmt::format("[{}, {}, {}]", spelt(v.x), spelt(v.y), spelt(v.z));
}
std::string spelt(Color color) {
    return spelt(color_text(color));
}
std::string spelt(const Vec2& v) {
    return fmt::format("[{}, {}]", spelt(v.x), spelt(v.y));
}

std::string spelt(Range range) {
    return spelt(Vec2(range.min, range.max));
}
std::string spelt(const Layers& layers) {
    std::vector<std::int64_t> numbers;
    for (int layer = 0; layer < Layers::count; ++layer) {
        if (layers.has(layer)) numbers.push_back(layer);
    }
    return spelt(numbers);
}

std::string Object::on_one_line() const {
    return fmt::format("{{{}}}", fmt::join(members_, ", "));
}

std::string Object::line_by_line() const {
    return fmt::format("{{\n  {}\n}}\n", fmt::join(members_, ",\n  "));
}

std::string spelt_place(const Surface& surface, const Place& place) {
    if (surface.has_poles()) {
        const LatLon at = surface.lat_lon(place);
        return with_stance(Object().add("lat", tidy(at.lat)).add("lon", tidy(at.lon)), at);
    }
    const XY at = surface.xy(place);
    require_in("x", at.x, limits::coordinate);
    require_in("y", at.y, limits::coordinate);
    return with_stance(
        Object().add("x", tidy(at.x, 10 * surface.lap())).add("y", tidy(at.y, 10 * surface.lap())), at);
}

std::string spelt_mesh(const MeshDef& mesh) {
    return Object()
        .add("positions", mesh.positions)
        .add("indices", mesh.indices)
        .add_unless("normals", mesh.normals, {})
        .add_unless("uvs", mesh.uvs, {})
        .add_unless("colors", mesh.colors, {})
        .on_one_line();
}

std::string spelt_surface(const Surface& surface) {
    Object object;
    object.add("type", surface.type().name);
    for (const SurfaceField& field : surface.type().fields) {
        std::visit([&](const auto& value) { object.add(field.name, value); },
                   surface.values().at(field.name));
    }
    return object.on_one_line();
}

} // namespace antipode
