#include "scene/plume_state.hpp"

#include "core/property_checks.hpp"
#include "scene/physics_state.hpp"
#include "world/state.hpp"

#include <glm/geometric.hpp>

namespace antipode {
namespace {

std::string spelt_plume(const Plume& plume, Speller& speller, const Store& store) {
    Object object;
    if (store.contains(plume.emitter)) object.add("emitter", store.number_of(plume.emitter));
    object.add_json("particles", speller.spell_whole(plume.def)).add("seed", plume.seed);
    object.add_unless("burst", plume.burst, 0);
    object.add_unless("start", plume.start, -Plume::forever).add_unless("end", plume.end, Plume::forever);
    std::string path;
    for (const PlumeMark& mark : plume.path) {
        path += path.empty() ? "[" : ", ";
        path += Object()
                    .add("time", mark.time)
                    .add("frame", numbers_of(mark.place))
                    .add("aim", mark.aim)
                    .on_one_line();
    }
    return object.add_json("path", path + "]").on_one_line();
}

std::vector<PlumeMark> read_plume_path(const Field& list, const Surface& surface) {
    if (list.list_size() == 0) list.reject("at least one place");
    std::vector<PlumeMark> path;
    path.reserve(list.list_size());
    for (std::size_t i = 0; i < list.list_size(); ++i) {
        const Field field = list.item(i);
        field.allow_keys({"time", "frame", "aim"});
        const PlumeMark mark{field["time"].number(),
                             surface.wrap(place_from(field["frame"], surface.geometry())),
                             field["aim"].vector()};
        require_in(field["time"].path(), mark.time,
                   {i > 0 ? path.back().time : -Plume::forever, Plume::forever});
        if (std::abs(glm::length(mark.aim) - 1) > 1e-6) field["aim"].reject("a vector of length 1");
        path.push_back(mark);
    }
    return path;
}

Plume read_plume(const Field& field, Reader& reader) {
    field.allow_keys({"emitter", "particles", "seed", "burst", "start", "end", "path"});
    Plume plume{reader.read_whole<ParticlesDef>(field["particles"])};
    inside(field["particles"], [&] { check_properties(plume.def); });
    plume.seed = static_cast<std::uint32_t>(field["seed"].whole_number({0, UINT32_MAX}));
    if (field["burst"]) plume.burst = static_cast<int>(field["burst"].whole_number({0, limits::particles}));
    field["start"].read(plume.start);
    field["end"].read(plume.end);
    require_in(field["start"].path(), plume.start, {-Plume::forever, Plume::forever});
    require_in(field["end"].path(), plume.end, {plume.start, Plume::forever});
    plume.path = read_plume_path(field["path"], reader.world.surface());
    return plume;
}

} // namespace

void add_plumes(Object& scene, Speller& speller, const WorldState& world) {
    if (world.plumes.is_blank()) return;
    std::string list;
    for (const Plume& plume : world.plumes.at(world.store, world.time)) {
        list += list.empty() ? "[\n    " : ",\n    ";
        list += spelt_plume(plume, speller, world.store);
    }
    if (!list.empty()) scene.add_json("plumes", list + "\n  ]");
}

void read_plumes(const Field& list, Reader& reader) {
    WorldState& world = state_of(reader.world);
    std::int64_t last_emitter = -1;
    for (std::size_t i = 0; list && i < list.list_size(); ++i) {
        const Field field = list.item(i);
        Plume plume = read_plume(field, reader);
        const std::int64_t emitter =
            field["emitter"] ? field["emitter"].whole_number({0, limits::entities}) : -1;
        if (emitter > last_emitter && emitter < std::ssize(world.store.order()) && plume.burst == 0) {
            plume.emitter = world.store.order()[static_cast<std::size_t>(emitter)];
            last_emitter = emitter;
        } else {
            plume.end = std::min(plume.end, world.time);
        }
        plume.start = std::min(plume.start, world.time);
        world.plumes.restore(std::move(plume));
    }
}

} // namespace antipode
