#include "editor/preview.hpp"

#include "physics/joint_fitting.hpp"
#include "scene/load.hpp"
#include "scene/populator.hpp"
#include "world/state.hpp"

namespace antipode {
namespace {

bool has_scatter_rule(const Json& entity, const char* key) {
    const Json* const scatter = member_of(entity, "scatter");
    return scatter != nullptr && scatter->contains(key);
}

bool has_water(const std::optional<Terrain>& terrain) {
    return terrain && terrain->water() > Terrain::no_water;
}

/// Those that name a prefab which has changed, or which holds one that has.
std::set<Serial> users_of_changed_prefabs(const Document& document, const Touched& touched) {
    std::set<std::string> changed;
    for (const JsonPath& path : touched.paths) {
        if (path[0] == "prefabs" && path.size() > 1) changed.insert(path[1]);
    }
    const auto is_user = [&](const Json& entity) {
        return entity.contains("prefab") &&
               (touched.paths.contains({"prefabs"}) || changed.contains(text_in(entity, "prefab")));
    };
    const Json* const prefabs = document.find({"prefabs"});
    for (std::size_t known = 0;
         prefabs != nullptr && std::exchange(known, changed.size()) != changed.size();) {
        for (const auto& prefab : prefabs->items()) {
            if (std::ranges::any_of(prefab.value(), is_user)) changed.insert(prefab.key());
        }
    }
    std::set<Serial> users;
    std::ranges::copy_if(document.serials(), std::inserter(users, users.end()),
                         [&](Serial serial) { return is_user(document.entity(serial)); });
    return users;
}

/// The number of the first stroke that has changed, if nothing else of the ground has.
std::optional<std::size_t> first_new_stroke(const Touched& touched) {
    std::optional<std::size_t> first;
    for (const JsonPath& path : touched.paths) {
        if (path[0] != "ground") continue;
        if (path.size() < 3 || path[1] != "strokes") return std::nullopt;
        first = std::min<std::size_t>(first.value_or(SIZE_MAX), std::stoul(path[2]));
    }
    return first;
}

/// The scene's own camera and player are checked, but the user's view stays.
void follow_settings(Reader& reader, const Field& scene) {
    const Camera before = reader.world.camera();
    const auto keep_view = [&] {
        Camera camera = reader.world.camera();
        std::tie(camera.at, camera.pitch, camera.light) = std::tie(before.at, before.pitch, before.light);
        reader.world.set_camera(camera);
    };
    try {
        read_settings(reader, scene);
    } catch (const InputError&) {
        keep_view();
        throw;
    }
    keep_view();
}

/// Makes those that the world lacks. They are the ones with an end that is younger than `since`, or gone.
void join_again(Populator& populator, const World& world, const Json& joints, std::uint64_t since) {
    const Field list(&joints, "joints");
    for (std::size_t i = 0; i < list.list_size(); ++i) {
        const auto is_new = [&](const char* end) {
            const EntityId id = state_of(world).store.find(text_in(joints[i], end));
            return joints[i].contains(end) && (id == EntityId{} || id.generation > since);
        };
        if (since == 0 || is_new("a") || is_new("b")) populator.join(list.item(i));
    }
}

Reader reader_for(World& world, Assets& assets) {
    const auto& meshes = state_of(world).source.meshes;
    return {world, assets, {meshes.begin(), meshes.end()}};
}

} // namespace

Preview::Preview(Population population, std::vector<Serial> serials)
    : population_(std::move(population)), serials_(std::move(serials)) {
    for (std::size_t i = 0; i < serials_.size(); ++i) {
        by_generation_[population_.listed[i].generation] = serials_[i];
    }
}

bool Preview::can_follow(const Touched& touched) {
    return !touched.is_whole && !touched.has("surface") && !touched.has("meshes") && !touched.has("version");
}

EntityId Preview::id_of(Serial serial) const {
    const auto found = std::ranges::lower_bound(serials_, serial);
    if (found == serials_.end() || *found != serial) return {};
    return population_.listed[static_cast<std::size_t>(found - serials_.begin())];
}

std::optional<Serial> Preview::serial_of(EntityId id) const {
    const auto found = by_generation_.find(id.generation);
    return found != by_generation_.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<Serial> Preview::owner_of(const World& world, EntityId id) const {
    const Store& store = state_of(world).store;
    if (!store.contains(id)) return std::nullopt;
    const std::optional<Serial> own = serial_of(id);
    return own ? own : serial_of(store[id].get<Generated>().generator);
}

Serial Preview::root_within(const World& world, std::span<const Serial> serials, Serial serial) const {
    for (Entity above = world.entity(id_of(serial)); above; above = above.parent()) {
        const Serial own = serial_of(above.id()).value_or(0);
        if (std::ranges::find(serials, own) != serials.end()) serial = own;
    }
    return serial;
}

std::vector<Serial> Preview::family_of(const World& world, std::span<const Serial> serials) const {
    const Store& store = state_of(world).store;
    const std::set<Serial> given(serials.begin(), serials.end());
    const auto has_given_ancestor = [&](EntityId id) {
        while (store.contains(id) && store[id].attachment() != nullptr) {
            id = store[id].attachment()->parent;
            if (given.contains(serial_of(id).value_or(0))) return true;
        }
        return false;
    };
    std::vector<Serial> family;
    std::ranges::copy_if(serials, std::back_inserter(family),
                         [&](Serial serial) { return !has_given_ancestor(id_of(serial)); });
    for (std::size_t i = 0; i < family.size(); ++i) { // NOLINT(modernize-loop-convert): it grows
        if (!store.contains(id_of(family[i]))) continue;
        for (const EntityId child : store.children_of(store[id_of(family[i])])) {
            if (const std::optional<Serial> listed = serial_of(child)) family.push_back(*listed);
        }
    }
    return family;
}

std::vector<Serial> Preview::scatters() const {
    std::vector<Serial> all;
    all.reserve(population_.scattered.size());
    for (const auto& scatter : population_.scattered) all.push_back(serial_of(scatter.first).value());
    std::ranges::sort(all);
    return all;
}

Preview::Footprint Preview::footprint(const World& world) const {
    const Store& store = state_of(world).store;
    Footprint solids;
    for (const Serial serial : pending_) {
        std::vector<EntityId> parts{id_of(serial)};
        for (std::size_t i = 0; i < parts.size() && store.contains(parts[i]); ++i) {
            const Record& part = store[parts[i]];
            if (part.blocks()) {
                solids.emplace_back(part.place.frame.matrix(), part.place.height, part.pitch, part.roll,
                                    part.shape());
            }
            std::ranges::copy_if(store.children_of(part), std::back_inserter(parts),
                                 [&](EntityId child) { return !serial_of(child); });
        }
    }
    return solids;
}

/// The ground is levelled under all that a building carries.
void Preview::add_buildings_over(const World& world, std::set<Serial>& buildings) const {
    if (population_.terraces.empty()) return;
    for (const Serial serial : pending_) {
        for (Entity above = world.entity(id_of(serial)); above; above = above.parent()) {
            if (population_.terraces.contains(above.id())) buildings.insert(serial_of(above.id()).value());
        }
    }
}

void Preview::clear_scatter(World& world, EntityId origin) {
    const auto copies = population_.scattered.find(origin);
    if (copies == population_.scattered.end()) return;
    for (const Population::Copy& copy : copies->second) state_of(world).store.destroy(copy.id);
    population_.scattered.erase(copies);
    population_.terraces.erase(origin);
}

void Preview::take_down(World& world, Serial serial) {
    const EntityId id = id_of(serial);
    clear_scatter(world, id);
    population_.terraces.erase(id);
    by_generation_.erase(id.generation);
    Store& store = state_of(world).store;
    if (store.contains(id)) store.destroy(id);
}

void Preview::align_with(const Document& document) {
    const std::vector<Serial>& wanted = document.serials();
    if (wanted == serials_) return;
    std::vector<EntityId> listed(wanted.size());
    for (std::size_t old = 0, now = 0; old < serials_.size() && now < wanted.size();) {
        if (serials_[old] == wanted[now]) listed[now] = population_.listed[old];
        ++(serials_[old] <= wanted[now] ? old : now);
    }
    population_.listed = std::move(listed);
    serials_ = wanted;
}

void Preview::follow_ground(Reader& reader, const Document& document, const Touched& touched) {
    const Field ground = Field(&document.json(), "")["ground"];
    const std::optional<std::size_t> first = first_new_stroke(touched);
    if (!first || !population_.ground || !ground.has("strokes")) {
        population_.ground = read_ground(reader, ground);
        return;
    }
    std::vector<GroundStrokeDef>& strokes = population_.ground->strokes;
    const std::size_t count = ground["strokes"].list_size();
    strokes.resize(std::min({*first, strokes.size(), count}));
    while (strokes.size() < count) {
        strokes.push_back(reader.read_whole<GroundStrokeDef>(ground["strokes"].item(strokes.size())));
    }
}

void Preview::respawn(Populator& populator, World& world, const Document& document,
                      std::set<Serial>& buildings) {
    std::vector<std::size_t> numbers;
    for (const Serial serial : pending_) {
        if (document.has(serial)) numbers.push_back(document.number_of(serial));
    }
    populator.spawn(numbers);
    for (const std::size_t number : numbers) {
        by_generation_[population_.listed[number].generation] = serials_[number];
    }
    add_buildings_over(world, buildings);
    for (const std::size_t number : populator.buildings()) buildings.insert(serials_[number]);
    for (const Serial serial : buildings) {
        const bool is_building = document.has(serial) && document.entity(serial).contains("level_ground") &&
                                 !document.entity(serial).contains("scatter");
        if (is_building) populator.fit_terrace(document.number_of(serial));
    }
}

void Preview::note_ground(const std::optional<Terrain>& before, const std::optional<Terrain>& now) {
    if (before == now) return;
    has_new_ground_ = true;
    has_new_shores_ = has_new_shores_ || has_water(before) || has_water(now);
}

void Preview::follow(World& world, const Document& document, Assets& assets, const Touched& touched) {
    const Field scene(&document.json(), "");
    Store& store = state_of(world).store;
    Reader reader = reader_for(world, assets);
    state_of(world).shortfalls.clear();
    const auto is_setting = [](const JsonPath& path) { return path[0] != "ground" && path[0] != "joints"; };
    if (std::ranges::any_of(touched.paths, is_setting)) follow_settings(reader, scene);
    if (touched.has("ground")) follow_ground(reader, document, touched);
    Library library = touched.has("prefabs") ? Library(scene["prefabs"], reader) : Library(reader);

    std::set<Serial> changed = touched.entities;
    if (touched.has("prefabs")) changed.merge(users_of_changed_prefabs(document, touched));
    const bool is_second_try = !pending_.empty();
    for (const Serial serial : family_of(world, std::vector(changed.begin(), changed.end()))) {
        pending_.insert(serial);
    }
    const auto is_scatter = [&](Serial serial) { return population_.scattered.contains(id_of(serial)); };
    const bool had_scatters = std::ranges::any_of(pending_, is_scatter);
    const Footprint solids = population_.scattered.empty() ? Footprint() : footprint(world);
    const std::optional<Terrain> terrain = store.terrain();
    std::set<Serial> buildings;
    add_buildings_over(world, buildings);
    const bool had_terraces = !buildings.empty() || is_second_try;
    const std::uint64_t youngest = store.order().empty() ? 0 : store.order().back().generation;
    for (const Serial serial : pending_) take_down(world, serial);
    align_with(document);

    const bool joins_all = touched.has("joints") || std::exchange(has_lost_joints_, true);
    const std::size_t lost_joints = std::erase_if(
        store.joints(), [&](const auto& joint) { return joins_all || !is_whole(store, joint.second); });
    Populator populator(reader, scene, population_, std::move(library));
    respawn(populator, world, document, buildings);
    if (touched.has("ground") || had_terraces || !buildings.empty()) lay_ground(world, population_);
    const std::size_t levelled = population_.terraces.size();
    for (const std::size_t number : populator.scatters()) populator.strew(number);
    if (population_.terraces.size() > levelled) lay_ground(world, population_);
    if (scene["joints"] && (joins_all || lost_joints > 0)) {
        join_again(populator, world, document.json()["joints"], joins_all ? 0 : youngest);
    }
    populator.link();
    if (scene["player"]) world.set_player(populator.named(scene["player"]));
    world.set_player({});

    note_ground(terrain, store.terrain());
    has_new_solids_ = has_new_solids_ || is_second_try || had_scatters || !populator.scatters().empty() ||
                      (!population_.scattered.empty() && footprint(world) != solids);
    has_lost_joints_ = false;
    pending_.clear();
}

void Preview::settle(World& world, const Document& document, Assets& assets) {
    const bool is_new_ground = std::exchange(has_new_ground_, false);
    has_new_solids_ = false;
    const bool are_new_shores = std::exchange(has_new_shores_, false);
    std::vector<Serial> stale;
    bool must_make_room = false; // for an earlier scatter, which must not see the later ones
    for (const Serial serial : scatters()) {
        const Json& entity = document.entity(serial);
        const bool minds_ground =
            are_new_shores || has_scatter_rule(entity, "heights") || has_scatter_rule(entity, "steepest");
        must_make_room =
            must_make_room || has_scatter_rule(entity, "clearance") || entity.contains("level_ground");
        if (must_make_room || (is_new_ground && minds_ground)) stale.push_back(serial);
    }
    if (stale.empty()) return;
    Reader reader = reader_for(world, assets);
    const std::size_t levelled = population_.terraces.size();
    for (const Serial serial : stale) clear_scatter(world, id_of(serial));
    const std::size_t kept = population_.terraces.size();
    if (kept < levelled) lay_ground(world, population_);
    Populator populator(reader, Field(&document.json(), ""), population_, Library(reader));
    for (const Serial serial : stale) populator.strew(document.number_of(serial));
    if (population_.terraces.size() > kept) lay_ground(world, population_);
}

} // namespace antipode
