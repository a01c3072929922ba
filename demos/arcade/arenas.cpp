#include "arcade/arenas.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace demos {
namespace {

Surface with_lengths(const SurfaceType& type, Metres length) {
    SurfaceValues values;
    for (const SurfaceField& field : type.fields) {
        if (field.choices.empty()) values[field.name] = length;
    }
    return {type, values};
}

} // namespace

std::vector<Surface> closed_arenas(const Catalogue& catalogue) {
    std::vector<Surface> arenas;
    for (const SurfaceType& type : catalogue.types()) {
        const Surface unit = with_lengths(type, 1);
        if (std::isfinite(unit.area()) && unit.definition().walls.empty() && !unit.definition().side_on) {
            arenas.push_back(with_lengths(type, std::sqrt(arena_area / unit.area())));
        }
    }
    return arenas;
}

std::vector<Surface> arenas_with_walled(double aspect) {
    const auto define = [](const SurfaceValues& values) {
        const Vec2 half = Vec2(values.length("width"), values.length("depth")) / 2.0;
        return SurfaceDef{.walls = {{{half.x, 0}}, {{0, half.y}}, {{-half.x, 0}}, {{0, -half.y}}},
                          .view_distance = 2 * half.x};
    };
    const Metres depth = std::sqrt(arena_area / aspect);
    std::vector<Surface> all = closed_arenas();
    all.emplace_back(SurfaceType{"walled", {{"width"}, {"depth"}}, define},
                     SurfaceValues{{"width", aspect * depth}, {"depth", depth}});
    return all;
}

std::optional<Vec2> corner_of(const Surface& arena) {
    const std::vector<Wall>& walls = arena.definition().walls;
    return walls.empty() ? std::nullopt
                         : std::optional(walls.at(0).nearest_point + walls.at(1).nearest_point);
}

std::size_t arena_named(const std::vector<Surface>& arenas, const std::string& type) {
    std::vector<std::string> names;
    for (const Surface& arena : arenas) {
        if (arena.type().name == type) return names.size();
        names.push_back(arena.type().name);
    }
    names.erase(std::ranges::unique(names).begin(), names.end());
    throw InputError(fmt::format("--surface: found {:?}; expected one that this game can be played on: {}",
                                 type, fmt::join(names, ", ")));
}

std::string title_of(const Surface& arena) {
    std::string title = arena.type().name;
    std::ranges::replace(title, '_', ' ');
    const std::size_t digit = title.find_first_of("0123456789");
    return digit == std::string::npos ? title : title.substr(0, digit) + ' ' + title.substr(digit);
}

Place upright(const Surface& arena, const Place& place) {
    const Place here = arena.wrap(place);
    if (!is_whole_sphere(arena)) {
        return {disk::frame(arena.geometry().curvature, disk::point(here.frame), pi / 2)};
    }
    const LatLon at = arena.lat_lon(here);
    return arena.place(LatLon{at.lat, at.lon});
}

bool is_orientable(const Surface& arena) {
    return std::ranges::none_of(arena.definition().gluings,
                                [](const Isometry& gluing) { return gluing.frame.is_mirrored(); });
}

std::string nature_of(const Surface& arena) {
    constexpr std::array curvatures{"negative curvature", "flat", "positive curvature"};
    return fmt::format("{}{}", curvatures.at(static_cast<std::size_t>(1 + sign(arena.geometry().curvature))),
                       is_orientable(arena) ? "" : ", and a lap can mirror you");
}

} // namespace demos
