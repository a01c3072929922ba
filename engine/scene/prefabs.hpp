#pragma once

#include "scene/properties.hpp"
#include "scene/reader.hpp"

namespace antipode {

struct Prefab;

/// An entity as a file describes it, but for its place.
struct Blueprint {
    EntityDef def;
    const Prefab* prefab = nullptr;
    double scale = 1; ///< Of its shape, its collider and its prefab.
    Timers timers{};

    /// How many entities it makes.
    double entities() const;
};

struct Prefab {
    struct Member {
        Blueprint blueprint;
        int parent = -1; ///< An earlier member, or else the entity that places the prefab.
        Vec3 offset{0};
        Degrees turn = 0;
    };
    std::vector<Member> members;
    double entities = 0;
    std::size_t depth = 1;
};

struct PrefabSet {
    std::map<std::string, Prefab> by_name;
};

/// Those of the scene that it came from.
const std::map<std::string, Prefab>& prefabs_of(const World& world);
/// Throws InputError if there is none.
const Prefab& prefab_of(const World& world, const std::string& name);

/// Of all that the world, its entities and its prefabs name, each once.
std::vector<std::string> script_names_of(const World& world);

/// A scene's prefabs, from which its entities are read.
class Library {
public:
    Library(const Field& prefabs, Reader& reader);
    /// With those that the reader's world has already.
    explicit Library(Reader& reader) : reader_(reader) {}

    /// `field` may have the keys of any entity, and those of `keys`, which are left to the caller.
    Blueprint read(const Field& field, const std::vector<std::string>& keys);
    /// Every key of a blueprint, after `more`.
    static std::vector<std::string> keys_with(std::vector<std::string> more);

private:
    const Prefab& prefab(const std::string& name);
    const Prefab* prefab_named(const Field& name);

    std::map<std::string, Field> listed_;
    Reader& reader_;
    std::shared_ptr<PrefabSet> prefabs_ = std::make_shared<PrefabSet>();
    std::vector<std::string> being_read_;
};

/// With its shape and collider at their scale.
EntityDef scaled_def(const Blueprint& blueprint, double scale = 1);

/// Gives them to an entity that has just been spawned from the blueprint.
void start_timers(World& world, const Entity& entity, const Blueprint& blueprint);

/// Spawns the members of a blueprint's prefab as descendants of `root`. Those with no colour take the
/// blueprint's, and one with a name is called ROOT/NAME if the root has one too.
void spawn_members(World& world, const Entity& root, const Blueprint& blueprint, double scale,
                   EntityId generator);

} // namespace antipode
