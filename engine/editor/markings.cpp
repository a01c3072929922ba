#include "editor/markings.hpp"

#include "editor/sheet.hpp"
#include "editor/writing.hpp"
#include "world/state.hpp"
#include "world/viewpoint.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {
namespace {

constexpr Color light_ink = rgb(0xffe066);
constexpr Color trigger_ink = rgb(0x5fe0e6);
constexpr Color route_ink = rgb(0xff8fd0);
constexpr Color joint_ink = rgb(0xc7a6ff);
constexpr Color plain_ink = rgb(0xe8ecf4);
constexpr std::size_t most_marked = 150;

bool has_members(const Store& store, const Record& record) {
    return record.has_children() && store.in_slot(record.get<Family>().last_child).has<Generated>();
}

bool is_unseen(const Store& store, const Record& record) {
    return (!record.look().shape || !record.look().visible) && !has_members(store, record);
}

bool may_be_marked(const Store& store, const Record& record) {
    return is_unseen(store, record) || record.has(Role::trigger) || record.get<Effects>().light ||
           record.body == Body::character || record.has<Scripted>();
}

class Surveyor {
public:
    Surveyor(Editor& editor, Shelf& shelf)
        : editor_(editor), shelf_(shelf), world_(editor.world()), surface_(world_.surface()),
          store_(state_of(world_).store) {}

    void mark_entity(Serial serial, bool is_selected) {
        const Record& record = store_[editor_.preview().id_of(serial)];
        const Json& entity = editor_.document().entity(serial);
        const Place centre = surface_.go(record.place, {0, record.middle, 0});
        const bool is_trigger = record.has(Role::trigger);
        if (is_trigger && record.shape()) mark_volume(record, centre);
        if (record.get<Effects>().light && is_selected) mark_light(serial, record, centre);
        if (is_unseen(store_, record)) {
            Markings::Badge badge{centre, plain_ink, entity.contains("scatter") ? "scatter" : "point",
                                  serial};
            if (record.shape()) badge.word = "hidden";
            if (record.get<Effects>().light) badge = {centre, light_ink, "light", serial};
            if (is_trigger) badge = {centre, trigger_ink, "trigger", serial};
            found.badges.push_back(badge);
        }
        if (const Json* const walk = member_of(entity, "walk_to")) {
            mark_walk(serial, record, *walk, is_selected);
        }
        const std::vector<ScriptDef>& scripts = record.get<Scripted>().scripts;
        for (std::size_t i = 0; i < scripts.size(); ++i) {
            for (const auto& parameter : shelf_.declaration(scripts[i].name).parameters) {
                mark_parameter({serial, i, parameter.name}, parameter.usual, record, is_selected);
            }
        }
    }

    void mark_joint(std::size_t number, const Json& joint, const Place& viewer) {
        const Entity a = world_.find(text_in(joint, "a"));
        const Entity b = world_.find(text_in(joint, "b"));
        const auto is_selected = [&](const Entity& end) {
            return end && editor_.preview().owner_of(world_, end.id()) == editor_.primary();
        };
        constexpr Metres farthest = 60;
        const bool has_knobs = is_selected(a) || is_selected(b);
        if (!a || (!has_knobs &&
                   (joints_marked_ > most_marked || surface_.distance(viewer, a.place()) > farthest))) {
            return;
        }
        ++joints_marked_;
        const std::string type = text_in(joint, "type");
        const bool is_line = type == "spring" || type == "rope";
        const Vec3 middle(0, store_[a.id()].middle, 0);
        const Place far_end = b ? centre_of(b) : centre_of(a);
        const Vec3 anchor = edits::vector_in(member_of(joint, "anchor"))
                                .value_or(is_line ? surface_.displacement(a.place(), far_end) : middle);
        const Vec3 end = edits::vector_in(member_of(joint, "end")).value_or(middle);
        const Place anchored = surface_.go(a.place(), anchor);
        add_line(surface_.go(a.place(), end), anchored, joint_ink);
        if (b) add_line(anchored, far_end, joint_ink);
        const Vec3 axis = edits::vector_in(member_of(joint, "axis")).value_or(Vec3(0, 1, 0));
        const Vec3 tip = anchor + 1.5 * axis / std::max(glm::length(axis), 1e-9);
        const bool has_axis = type == "hinge" || type == "slider";
        if (has_axis) {
            add_line(surface_.go(a.place(), 2.0 * anchor - tip), surface_.go(a.place(), tip), plain_ink);
        }
        found.traces.push_back(ring_round(world_, anchored, 0.15, joint_ink, false));
        if (!has_knobs) return;
        const auto add_knob = [&](const char* key, const std::string& label, const Vec3& at,
                                  const Vec3& origin) {
            const auto move = [editor = &editor_, from = a.place(), number, key, origin](const Place& to) {
                const Vec3 local = editor->world().surface().displacement(from, to) - origin;
                if (origin != Vec3(0) && glm::length(local) < 0.01) return; // an axis needs a direction
                editor->document().edit({"joints", std::to_string(number), key}) =
                    edits::written_vector(local);
            };
            found.knobs.push_back({surface_.go(a.place(), at), joint_ink, label, false, a.place(), move});
        };
        add_knob("anchor", type, anchor, Vec3(0));
        if (is_line) add_knob("end", "end", end, Vec3(0));
        if (has_axis) add_knob("axis", "axis", tip, anchor);
    }

    Markings found;

private:
    struct ParameterKey {
        Serial serial;
        std::size_t script;
        std::string name;

        Sheet sheet_in(Document& document) const {
            return Sheet(document, document.path_of(serial) / "scripts")
                .inner(std::to_string(script), "name")
                .inner("parameters");
        }
    };

    Place centre_of(const Entity& entity) const {
        return surface_.go(entity.place(), {0, store_[entity.id()].middle, 0});
    }

    void add_line(const Place& from, const Place& to, Color color, bool hugs = false) {
        const Vec3 way = surface_.displacement(from, to);
        const int pieces = 1 + static_cast<int>(std::min(glm::length(way), 40.0));
        Markings::Trace& trace = found.traces.emplace_back(Markings::Trace{{}, color});
        for (int piece = 0; piece <= pieces; ++piece) {
            const Place point = surface_.go(from, way * (1.0 * piece / pieces));
            trace.points.push_back(hugs ? out_of_ground(point) : point);
        }
    }

    Place out_of_ground(const Place& place) const {
        return surface_.go(place, {0, std::max(-edits::clearance_of(world_, place), 0.0), 0});
    }

    /// A round shape gets a cylinder, and any other a box.
    void mark_volume(const Record& record, const Place& centre) {
        const Shape& shape = *record.shape();
        const bool is_round = shape.kind() != "box" && shape.kind() != "wedge" && shape.kind() != "mesh" &&
                              shape.kind() != "model";
        const int sides = is_round ? 24 : 4;
        const auto corner = [&](int side, double up) {
            const Radians angle = 2 * pi * (side + 0.5) / sides;
            const Vec2 out = Vec2(std::sin(angle), std::cos(angle)) * (is_round ? 1 : std::numbers::sqrt2);
            return surface_.go(centre,
                               rotation_of(record.tilt()) * (with_height(out, up) * shape.size() / 2.0));
        };
        for (int side = 0; side < sides; ++side) {
            for (const double up : {-1.0, 1.0}) add_line(corner(side, up), corner(side + 1, up), trigger_ink);
            if (side % (sides / 4) == 0) add_line(corner(side, -1), corner(side, 1), trigger_ink);
        }
    }

    void mark_light(Serial serial, const Record& record, const Place& centre) {
        const LightDef& light = *record.get<Effects>().light;
        const Metres shown = std::min(light.range, 0.45 * surface_.lap());
        found.traces.push_back(ring_round(world_, centre, shown, light_ink, false));
        for (int ray = 0; ray < 8 && light.cone; ++ray) {
            const Mat3 aim = rotation_of(record.tilt()) * rotation_of({.roll = 45.0 * ray}) *
                             rotation_of({.yaw = *light.cone});
            add_line(centre, surface_.go(centre, aim[2] * std::min(shown, 5.0)), light_ink);
        }
        const auto move = [editor = &editor_, serial, centre](const Place& to) {
            editor->document().edit(editor->document().path_of(serial) / "light" / "range") =
                rounded_number(std::max(editor->world().surface().distance(centre, to), 0.1), 10);
        };
        found.knobs.push_back(
            {surface_.go(centre, {shown, 0, 0}), light_ink, "range", false, centre, move, {1, 0, 0}});
    }

    void mark_walk(Serial serial, const Record& record, const Json& walk, bool is_selected) {
        std::vector<Place> stops;
        const auto add_stop = [&](const JsonPath& key) {
            JsonPath path = editor_.document().path_of(serial) / "walk_to";
            path.insert(path.end(), key.begin(), key.end());
            stops.push_back(out_of_ground(edits::read_place(*editor_.document().find(path), surface_)));
            const auto move = [editor = &editor_, path](const Place& to) {
                Json& at = editor->document().edit(path);
                edits::write_place(at, editor->world().surface(), to);
                at.erase("heading");
            };
            const std::string label = key.size() > 1 ? std::to_string(stops.size()) : "goal";
            if (is_selected) {
                found.knobs.push_back({stops.back(), route_ink, label, true, record.place, move});
            }
        };
        if (walk.contains("at")) add_stop({"at"});
        for (std::size_t i = 0; walk.contains("patrol") && i < walk["patrol"].size(); ++i) {
            add_stop({"patrol", std::to_string(i)});
        }
        if (const Entity leader = world_.find(text_in(walk, "parent"))) stops.push_back(leader.place());
        mark_route(record, stops);
    }

    void mark_route(const Record& record, const std::vector<Place>& stops) {
        if (stops.size() == 1) add_line(record.place, stops[0], route_ink, true);
        for (std::size_t i = 0; stops.size() > 1 && i < stops.size(); ++i) {
            add_line(stops[i], stops[(i + 1) % stops.size()], route_ink, true);
        }
    }

    /// A vector is a point in the entity's axes, and a list of them is a route.
    void mark_parameter(const ParameterKey& key, const Json& usual, const Record& record, bool is_selected) {
        const bool is_route = usual.is_array() && !usual.empty() && edits::vector_in(&usual[0]);
        if (!is_route && !edits::vector_in(&usual)) return;
        const Json* const given = key.sheet_in(editor_.document()).find(key.name);
        const Json& value = given != nullptr ? *given : usual;
        const auto add_knob = [&](const Place& at, std::optional<std::size_t> stop) {
            const auto move = [editor = &editor_, key, value, stop, from = record.place](const Place& to) {
                Json changed = value;
                (stop ? changed[*stop] : changed) =
                    edits::written_vector(editor->world().surface().displacement(from, to));
                key.sheet_in(editor->document()).set(key.name, changed);
            };
            const std::string label = stop ? std::to_string(*stop + 1) : key.name;
            if (is_selected) found.knobs.push_back({at, route_ink, label, is_route, record.place, move});
        };
        if (const std::optional<Vec3> step = edits::vector_in(&value); step && !is_route) {
            if (*step == Vec3(0)) return;
            add_line(record.place, surface_.go(record.place, *step), route_ink);
            add_knob(surface_.go(record.place, *step), std::nullopt);
            return;
        }
        std::vector<Place> stops;
        for (std::size_t i = 0; value.is_array() && i < value.size(); ++i) {
            if (const std::optional<Vec3> step = edits::vector_in(&value[i])) {
                add_knob(stops.emplace_back(out_of_ground(surface_.go(record.place, *step))), i);
            } else if (const Entity named = world_.find(text_in(value, std::to_string(i)))) {
                stops.push_back(named.place());
            }
        }
        mark_route(record, stops);
    }

    Editor& editor_;
    Shelf& shelf_;
    const World& world_;
    const Surface& surface_;
    const Store& store_;
    std::size_t joints_marked_ = 0;
};

} // namespace

Markings::Trace ring_round(const World& world, const Place& centre, Metres radius, Color color, bool hugs) {
    constexpr int sides = 48;
    Markings::Trace ring{{}, color};
    for (int side = 0; side <= sides; ++side) {
        const Place point = world.surface().go(centre.turned(360.0 * side / sides), {0, 0, radius});
        ring.points.push_back(hugs ? world.surface().go(point, {0, -edits::clearance_of(world, point), 0})
                                   : point);
    }
    return ring;
}

Markings markings_of(Editor& editor, Shelf& shelf) {
    const World& world = editor.world();
    const Store& store = state_of(world).store;
    const Place viewer = viewer_place(world);
    const Preview& preview = editor.preview();
    std::vector<std::pair<Metres, Serial>> candidates;
    for (std::size_t i = 0; i < preview.serials().size(); ++i) {
        const EntityId id = preview.population().listed[i];
        if (store.contains(id) && may_be_marked(store, store[id])) {
            candidates.emplace_back(world.surface().distance(viewer, store[id].place), preview.serials()[i]);
        }
    }
    const auto last =
        candidates.begin() + static_cast<std::ptrdiff_t>(std::min(candidates.size(), most_marked));
    std::partial_sort(candidates.begin(), last, candidates.end());

    Surveyor surveyor(editor, shelf);
    const std::optional<Serial> primary = editor.primary();
    for (const auto& [distance, serial] : std::span(candidates.begin(), last)) {
        if (serial != primary && editor.document().has(serial)) surveyor.mark_entity(serial, false);
    }
    if (primary) surveyor.mark_entity(*primary, true);
    const Json* const joints = editor.document().find({"joints"});
    for (std::size_t i = 0; joints != nullptr && i < joints->size(); ++i) {
        surveyor.mark_joint(i, (*joints)[i], viewer);
    }
    return std::move(surveyor.found);
}

} // namespace antipode
