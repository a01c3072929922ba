#include <antipode/surfaces/surface.hpp>

#include "core/checks.hpp"
#include "surfaces/domain.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

namespace antipode {
namespace {

void check_field(const SurfaceField& field, const SurfaceValue& value) {
    const auto* word = std::get_if<std::string>(&value);
    if (field.choices.empty()) {
        if (word != nullptr) refuse(field.name, in_quotes(*word), "a length in metres");
        require_in(field.name, std::get<double>(value), limits::surface_size);
    } else if (word == nullptr) {
        refuse(field.name, fmt::format("{}", std::get<double>(value)), one_of(field.choices));
    } else if (std::ranges::find(field.choices, *word) == field.choices.end()) {
        refuse(field.name, in_quotes(*word), one_of(field.choices));
    }
}

void complete_and_check(const SurfaceType& type, SurfaceValues& values) {
    std::vector<std::string> names;
    for (const SurfaceField& field : type.fields) {
        if (!field.choices.empty()) values.try_emplace(field.name, field.choices.front());
        if (!values.contains(field.name)) refuse(field.name, "nothing", "a length in metres");
        check_field(field, values.at(field.name));
        names.push_back(field.name);
    }
    for (const auto& [name, value] : values) {
        if (std::ranges::find(names, name) == names.end()) {
            refuse(type.name, "the field " + in_quotes(name), one_of(names));
        }
    }
    if (!type.define) refuse("define", "nothing", "a function that returns the surface's definition");
}

} // namespace

struct Surface::Data {
    SurfaceType type;
    SurfaceValues values;
    SurfaceDef definition;
    Domain domain;
};

Surface::Surface(SurfaceType type, SurfaceValues values) {
    complete_and_check(type, values);
    const SurfaceDef definition = type.define(values);
    const bool flat = definition.geometry.curvature == Curvature::flat;
    require_in("geometry.scale", definition.geometry.scale, flat ? Range{1, 1} : limits::surface_size);
    require_in("view_distance", definition.view_distance, {1e-3, limits::coordinate.max});
    if (definition.side_on && !flat) refuse("side_on", "a curved surface", "a flat one");
    data_ = std::make_shared<Data>(Data{std::move(type), std::move(values), definition, Domain(definition)});
}

const SurfaceType& Surface::type() const {
    return data_->type;
}
const SurfaceValues& Surface::values() const {
    return data_->values;
}
const SurfaceDef& Surface::definition() const {
    return data_->definition;
}
const Domain& domain_of(const Surface& surface) {
    return surface.data_->domain;
}
Metres Surface::lap() const {
    return data_->domain.lap() * geometry().scale;
}

double Surface::area() const {
    return data_->domain.area() * geometry().scale * geometry().scale;
}

Surface Surface::with(const std::string& field, SurfaceValue value) const {
    SurfaceValues changed = values();
    changed[field] = std::move(value);
    return {type(), changed};
}

Place Surface::place(const LatLon& at) const {
    return wrap(geometry().place(at));
}

Place Surface::place(const XY& at) const {
    require_in("x", at.x, limits::coordinate);
    require_in("y", at.y, limits::coordinate);
    XY on_the_spot = at;
    on_the_spot.x = on_the_spot.y = 0;
    const Place arrival = prefix_errors("x, y: ", [&] { return go(geometry().origin(), {at.x, 0, at.y}); });
    return arrival * geometry().place(on_the_spot);
}

Degrees Surface::turn_to_face(const Place& place, Degrees compass) const {
    require_in("compass", compass, limits::coordinate);
    return std::remainder(compass - heading(place), 360.0) * (wrap(place).frame.is_mirrored() ? -1 : 1);
}

Place Surface::wrap(const Place& place) const {
    if (data_->domain.distance_outside(place.frame.position()) <= 0) return place;
    const Place home = data_->domain.homing(place.frame.position()) * place;
    return {home.frame.normalised(), home.height, home.flipped};
}

Place Surface::go(const Place& from, const Vec3& local) const {
    // Hyperbolic frames grow as e^distance, so a long move comes home after each radius.
    int legs = 1;
    if (geometry().curvature == Curvature::hyperbolic) {
        const double radii = glm::length(horizontal(local)) / geometry().scale;
        require_in("distance in radii", radii, {0, limits::hyperbolic_move});
        legs += static_cast<int>(radii);
    }
    Place place = from;
    for (int leg = 0; leg < legs; ++leg) {
        place = wrap(geometry().exp(place, local / static_cast<double>(legs)));
        place.frame = place.frame.normalised();
    }
    return place;
}

Place Surface::nearest_copy(const Place& from, const Place& to) const {
    if (data_->domain.sides().empty()) return to;
    const Isometry from_home = data_->domain.homing(from.frame.position());
    const Mat3 asker_from_domain = (from_home.frame * from.frame).inverse().matrix();
    const Place target = wrap(to);
    const auto remoteness = [&](const Isometry& copy) {
        const Vec3 seen = asker_from_domain * (copy.frame.matrix() * target.frame.position());
        return has_poles() ? -seen.z : seen.x * seen.x + seen.y * seen.y;
    };
    return from_home.inverse() * std::ranges::min(data_->domain.neighbourhood(), {}, remoteness) * target;
}

Metres Surface::tie_margin(const Place& from, const Place& to) const {
    const Mat3 asker_from_domain = wrap(from).frame.inverse().matrix();
    const Vec3 target = wrap(to).frame.position();
    const auto remoteness = [&](const Vec3& seen) {
        return has_poles() ? -seen.z : glm::dot(Vec2(seen), Vec2(seen));
    };
    std::optional<Vec3> nearest;
    std::optional<Vec3> next;
    for (const Isometry& copy : data_->domain.neighbourhood()) {
        std::optional seen = asker_from_domain * (copy.frame.matrix() * target);
        if (!nearest || remoteness(*seen) < remoteness(*nearest)) std::swap(seen, nearest);
        if (seen && (!next || remoteness(*seen) < remoteness(*next))) next = seen;
    }
    const auto length = [&](const Vec3& seen) {
        return arc_k(geometry().curvature, glm::length(Vec2(seen)), seen.z);
    };
    const double round_the_back =
        has_poles() ? 2 * pi - length(*nearest) : std::numeric_limits<double>::infinity();
    return geometry().scale * ((next ? length(*next) : round_the_back) - length(*nearest));
}

Vec3 Surface::displacement(const Place& from, const Place& to) const {
    return geometry().log(from, nearest_copy(from, to));
}

Metres Surface::distance(const Place& from, const Place& to) const {
    return geometry().distance(from, nearest_copy(from, to));
}

Degrees Surface::bearing(const Place& from, const Place& to) const {
    return geometry().bearing(from, nearest_copy(from, to));
}

bool Surface::has_ground_at(const Place& place) const {
    const Vec3 point = wrap(place).frame.position();
    return std::ranges::all_of(data_->domain.walls(),
                               [&](const Border& wall) { return glm::dot(wall.plane, point) <= 0; });
}

} // namespace antipode
