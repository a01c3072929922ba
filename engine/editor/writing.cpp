#include "editor/writing.hpp"

#include "scene/values.hpp"
#include "world/state.hpp"

namespace antipode::edits {
namespace {

void for_each_item(Json& holder, const char* key, const std::function<void(Json&)>& visit) {
    if (holder.contains(key)) std::ranges::for_each(holder[key], visit);
}

void for_its_place(Json& holder, const std::function<void(Json&)>& visit) {
    if (holder.contains("at")) visit(holder["at"]);
}

} // namespace

void set_unless(Json& object, const char* key, const Json& value, const Json& usual) {
    if (value != usual || object.contains(key)) object[key] = value;
}

void write_place(Json& at, const Surface& surface, const Place& place) {
    const auto write_stance = [&](const auto& stance) {
        set_unless(at, "height", rounded_number(stance.height), 0);
        set_unless(at, "heading", rounded_number(std::fmod(stance.heading + 1e-6, 360), 100), 0);
        set_unless(at, "mirrored", stance.mirrored, false);
        set_unless(at, "flipped", stance.flipped, false);
    };
    if (surface.has_poles() && !at.contains("x") && !at.contains("y")) {
        const LatLon coordinates = surface.lat_lon(place);
        const double parts =
            std::pow(10, std::ceil(std::log10(surface.geometry().scale)) + 1); // about a millimetre
        at["lat"] = rounded_number(coordinates.lat, std::max(parts, 100.0));
        at["lon"] = rounded_number(coordinates.lon, std::max(parts, 100.0));
        write_stance(coordinates);
    } else {
        const XY coordinates = surface.xy(place);
        at["x"] = rounded_number(coordinates.x);
        at["y"] = rounded_number(coordinates.y);
        write_stance(coordinates);
    }
}

Json written_place(const Surface& surface, const Place& place) {
    Json at = Json::object();
    write_place(at, surface, place);
    return at;
}

Place read_place(const Json& at, const Surface& surface) {
    return place_in(Field(&at, "at"), surface);
}

Json written_vector(const Vec3& vector) {
    return Json::array({rounded_number(vector.x), rounded_number(vector.y), rounded_number(vector.z)});
}

std::optional<Vec3> vector_in(const Json* json) {
    const bool is_vector = json != nullptr && json->is_array() && json->size() == 3 &&
                           std::ranges::all_of(*json, [](const Json& part) { return part.is_number(); });
    if (!is_vector) return std::nullopt;
    return Vec3((*json)[0].get<double>(), (*json)[1].get<double>(), (*json)[2].get<double>());
}

Metres clearance_of(const World& world, const Place& place) {
    const Place home = world.surface().wrap(place);
    return home.up() * (home.height - ground_height(state_of(world).store.terrain(), home));
}

void take_place(Json& entity, const World& world, const Entity& live) {
    const Record& record = state_of(world).store[live.id()];
    if (record.get<Stance>().follows_tilt) { // its tilt counts from its parent's
        set_unless(entity, "pitch", rounded_number(record.own_tilt().pitch), 0);
        set_unless(entity, "roll", rounded_number(record.own_tilt().roll), 0);
    }
    if (const Offset* const offset = record.attachment()) {
        entity.erase("at");
        entity["parent"] = live.parent().name();
        entity["offset"] = written_vector(offset->local);
        set_unless(entity, "turn", rounded_number(offset->turn, 100), 0);
        set_unless(entity, "mirrored", record.get<Family>().reflection.mirrored, false);
        set_unless(entity, "flipped", record.get<Family>().reflection.flipped, false);
        return;
    }
    for (const char* key : {"parent", "offset", "turn", "mirrored", "flipped", "bone", "seated"}) {
        entity.erase(key);
    }
    Place place = record.place;
    if (record.get<Stance>().grounded) place.height = place.up() * clearance_of(world, place);
    write_place(entity["at"], world.surface(), place);
}

Json written_surface(const Surface& surface) {
    Json written{{"type", surface.type().name}};
    for (const SurfaceField& field : surface.type().fields) {
        written[field.name] = field.choices.empty() ? rounded_number(surface.values().length(field.name), 1e6)
                                                    : Json(surface.values().choice(field.name));
    }
    return written;
}

void change_surface(Document& document, const Surface& from, const Surface& to) {
    const bool keeps_type = from.type().name == to.type().name;
    const std::function<void(Json&)> carry = [&](Json& at) {
        if (keeps_type && to.has_poles() && !at.contains("x") && !at.contains("y")) return;
        const Place place = Constraint(to).allowed(corresponding_place(from, to, read_place(at, from)));
        if (!keeps_type) at = Json::object();
        write_place(at, to, place);
    };
    if (!keeps_type) {
        document.edit({"surface"}) = written_surface(to);
        document.erase({"view", "distance"}); // it may be too many laps
    }
    for (const auto& [field, value] : to.values()) {
        if (keeps_type && value != from.values().at(field)) {
            document.edit({"surface", field}) = written_surface(to)[field];
        }
    }
    if (document.find({"camera", "at"}) != nullptr) carry(document.edit({"camera", "at"}));
    if (document.find({"ground"}) != nullptr) {
        Json& ground = document.edit({"ground"});
        for_each_item(ground, "terraces", [&](Json& terrace) { for_its_place(terrace, carry); });
        for_each_item(ground, "strokes", [&](Json& stroke) { for_each_item(stroke, "points", carry); });
    }
    for (const Serial serial : document.serials()) {
        Json& entity = document.edit(serial);
        for_its_place(entity, carry);
        for (const char* key : {"walk_to", "walked_to"}) {
            if (!entity.contains(key)) continue;
            for_its_place(entity[key], carry);
            for_each_item(entity[key], "patrol", carry);
        }
    }
}

void change_view(Document& document, const View& from, const View& to) {
    if (to.distance != from.distance) document.edit({"view", "distance"}) = rounded_number(to.distance);
    if (to.optics != from.optics) document.edit({"view", "optics"}) = word_for(to.optics);
    if (to.player_repeats && to.player_repeats != from.player_repeats) {
        document.edit({"view", "player_repeats"}) = *to.player_repeats;
    }
    if (to.seams != from.seams) document.edit({"view", "seams"}) = to.seams;
}

} // namespace antipode::edits
