#include "scene/edits.hpp"

#include "surfaces/domain.hpp"
#include "world/properties.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

namespace antipode::edits {
namespace {

std::set<std::string> names_in(const Json& entities) {
    std::set<std::string> names;
    for (const Json& entity : entities) names.insert(entity.value("name", ""));
    return names;
}

/// "rock", "rock 2" and so on. It is added to `taken`.
std::string fresh_name(std::set<std::string>& taken, std::string name) {
    const std::size_t last_letter = name.find_last_not_of("0123456789");
    const std::string stem =
        last_letter != std::string::npos && name[last_letter] == ' ' ? name.substr(0, last_letter) : name;
    for (int count = 2; !taken.insert(name).second; ++count) name = fmt::format("{} {}", stem, count);
    return name;
}

/// It first, then its descendants.
std::vector<std::size_t> family_of(const Json& entities, std::size_t number) {
    std::multimap<std::string, std::size_t> children;
    for (std::size_t i = 0; i < entities.size(); ++i) {
        if (entities[i].contains("parent")) children.emplace(entities[i]["parent"], i);
    }
    std::vector<std::size_t> family{number};
    for (std::size_t i = 0; i < family.size(); ++i) {
        const auto [first, last] = children.equal_range(entities[family[i]].value("name", ""));
        std::for_each(first, last, [&](const auto& child) { family.push_back(child.second); });
    }
    return family;
}

void set_unless(Json& object, const char* key, const Json& value, const Json& usual) {
    if (value != usual || object.contains(key)) object[key] = value;
}

} // namespace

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

std::size_t add(Json& scene, const std::string& kind, const Json& entity, const Surface& surface,
                const Place& place) {
    Json& entities = scene["entities"];
    std::set<std::string> taken = names_in(entities);
    Json placed{{"name", fresh_name(taken, kind)}, {"at", Json::object()}, {"grounded", true}};
    write_place(placed["at"], surface, {place.frame, 0, place.flipped});
    placed.update(entity);
    entities.push_back(placed);
    return entities.size() - 1;
}

std::size_t duplicate(Json& scene, std::size_t number) {
    Json& entities = scene["entities"];
    std::set<std::string> taken = names_in(entities);
    std::map<std::string, std::string> renamed;
    const std::size_t first = entities.size();
    for (const std::size_t member : family_of(entities, number)) {
        Json copy = entities[member];
        if (member != number) copy["parent"] = renamed.at(copy["parent"]);
        if (const std::string name = copy.value("name", ""); !name.empty()) {
            copy["name"] = renamed[name] = fresh_name(taken, name);
        }
        if (copy.contains("scatter")) {
            copy["scatter"]["seed"] = copy["scatter"].value("seed", std::uint32_t{1}) + 1;
        }
        entities.push_back(copy);
    }
    // A copy is joined as its original is, but only to other copies or to the world.
    for (const Json& joint : scene.value("joints", Json::array())) {
        if (!renamed.contains(joint["a"]) || (joint.contains("b") && !renamed.contains(joint["b"]))) continue;
        Json& copy = scene["joints"].emplace_back(joint);
        copy.erase("name");
        copy.erase("state");
        copy["a"] = renamed.at(joint["a"]);
        if (joint.contains("b")) copy["b"] = renamed.at(joint["b"]);
    }
    return first;
}

void remove(Json& scene, std::size_t number) {
    Json& entities = scene["entities"];
    std::vector<std::size_t> family = family_of(entities, number);
    std::ranges::sort(family);
    std::set<std::string> gone;
    for (std::size_t erased = 0; const std::size_t member : family) {
        const std::size_t now_at = member - erased++;
        if (entities[now_at].contains("name")) gone.insert(entities[now_at].value("name", ""));
        entities.erase(now_at);
    }
    if (gone.contains(scene.value("player", ""))) scene.erase("player");
    if (scene.contains("joints")) {
        std::erase_if(scene["joints"].get_ref<Json::array_t&>(), [&](const Json& joint) {
            return gone.contains(joint.value("a", "")) || gone.contains(joint.value("b", ""));
        });
    }
    for (Json& entity : scene["entities"]) {
        for (const char* key : {"walk_to", "walked_to"}) {
            if (entity.contains(key) && gone.contains(entity[key].value("parent", ""))) entity.erase(key);
        }
        if (entity.value("generator", -1) < 0) continue;
        const std::size_t generator = entity["generator"];
        entity["generator"] = static_cast<std::ptrdiff_t>(generator) -
                              (std::ranges::lower_bound(family, generator) - family.begin());
        if (std::ranges::binary_search(family, generator)) entity.erase("generator");
    }
}

void rename(Json& scene, std::size_t number, const std::string& name) {
    const std::string old = scene["entities"][number].value("name", "");
    scene["entities"][number]["name"] = name;
    const auto follow = [&](Json& holder, const char* key) {
        if (holder.contains(key) && holder[key] == old) holder[key] = name;
    };
    follow(scene, "player");
    for (Json& entity : scene["entities"]) {
        follow(entity, "parent");
        for (const auto& [key, member] :
             {std::pair("walk_to", "parent"), {"walked_to", "parent"}, {"link", "to"}}) {
            if (entity.contains(key)) follow(entity[key], member);
        }
    }
    for (std::size_t i = 0; scene.contains("joints") && i < scene["joints"].size(); ++i) {
        for (const char* end : {"a", "b"}) follow(scene["joints"][i], end);
    }
}

void take_place(Json& entity, const World& world, const Entity& live) {
    const EntityDef def = live.def();
    if (const auto* offset = std::get_if<Offset>(&def.at)) {
        entity["offset"] = {rounded_number(offset->local.x), rounded_number(offset->local.y),
                            rounded_number(offset->local.z)};
        return;
    }
    Place place = live.place();
    if (def.grounded) place.height -= world.ground_at(place).place.height;
    write_place(entity["at"], world.surface(), place);
}

void turn(Json& entity, Degrees clockwise) {
    Json& angle = entity.contains("parent") ? entity["turn"] : entity["at"]["heading"];
    angle = rounded_number(std::fmod((angle.is_null() ? 0 : angle.get<double>()) + clockwise + 360, 360));
}

void resize(Json& entity, double factor) {
    const double scale = entity.value("scale", 1.0) * factor;
    entity["scale"] = rounded_number(scale, std::pow(10, 3 - std::floor(std::log10(scale))));
}

void change_surface(Json& scene, const Surface& from, const Surface& to) {
    for (const auto& [field, value] : to.values()) {
        if (value == from.values().at(field)) continue;
        const auto* length = std::get_if<double>(&value);
        scene["surface"][field] =
            length != nullptr ? rounded_number(*length, 1e6) : Json(std::get<std::string>(value));
    }
    const auto span = [](const Surface& surface) {
        return (domain_of(surface).high_corner() - domain_of(surface).low_corner()) *
               surface.geometry().scale;
    };
    const Vec2 growth = span(to) / span(from);
    const auto stretch = [&](Json& holder) {
        if (!holder.contains("at")) return;
        for (const auto& [key, factor] : {std::pair{"x", growth.x}, {"y", growth.y}}) {
            if (holder["at"].contains(key)) {
                holder["at"][key] = rounded_number(holder["at"][key].get<double>() * factor, 1e6);
            }
        }
    };
    if (scene.contains("camera")) stretch(scene["camera"]);
    if (scene.contains("entities")) std::ranges::for_each(scene["entities"], stretch);
}

void change_view(Json& scene, const View& from, const View& to) {
    if (to.distance != from.distance) scene["view"]["distance"] = rounded_number(to.distance);
    if (to.optics != from.optics) scene["view"]["optics"] = word_for(to.optics);
    if (to.player_repeats && to.player_repeats != from.player_repeats) {
        scene["view"]["player_repeats"] = *to.player_repeats;
    }
    if (to.seams != from.seams) scene["view"]["seams"] = to.seams;
}

} // namespace antipode::edits
