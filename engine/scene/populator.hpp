#pragma once

#include "scene/population.hpp"
#include "scene/prefabs.hpp"

namespace antipode {

/// Spawns a scene's entities, then what their prefabs and scatters make, and chooses the player.
void populate(Reader& reader, const Field& scene, Population& population);

/// The stages of that, in their order, for any of a scene's entities. Each is given by its number in the
/// list.
class Populator {
public:
    /// The population has a place for every entity in the list.
    Populator(Reader& reader, const Field& scene, Population& population, Library library);

    /// With their prefabs' members, and attached to their parents.
    void spawn(std::span<const std::size_t> numbers);
    /// Those of them that have `level_ground` and no scatter, and those that have a scatter.
    const std::vector<std::size_t>& buildings() const { return buildings_; }
    const std::vector<std::size_t>& scatters() const { return scatters_; }

    /// These two give the population their terraces, and leave it to the caller to lay the ground.
    void fit_terrace(std::size_t number);
    void strew(std::size_t number);

    void join(const Field& field);
    /// Reads what those that were spawned say of others. It needs all else to be in its place.
    void link();

    ScriptMemory script_memory(const Field& field) const;
    Entity named(const Field& field) const;

private:
    Entity listed(std::size_t number) const { return world_.entity(population_.listed[number]); }
    void update_share(double waiting);
    void report_progress();
    Blueprint read_blueprint(const Field& field);
    Strewing read_scatter(const Field& field) const;
    void spawn_listed(std::size_t number);
    void count_generated(const Field& field, const Blueprint& blueprint);
    TerraceDef terrace_for(const Field& field, const Entity& building) const;
    void attach(const Field& field, Entity child);
    Offset read_offset(const Field& field) const;
    EntityId numbered(const Field& number) const;
    void read_links(const Field& field, const Entity& entity) const;
    void read_walk(const Field& field, const Entity& character) const;
    std::vector<EntityId> read_partners(const Field& list) const;
    void read_contacts(const Field& field, Record& record) const;

    Reader& reader_;
    World& world_;
    Store& store_;
    Field list_;
    Assets& assets_;
    Population& population_;
    Library library_;
    std::vector<std::pair<std::size_t, Blueprint>> with_prefabs_;
    std::vector<std::size_t> linked_;
    std::vector<std::size_t> buildings_;
    std::vector<std::size_t> scatters_;
    double total_ = 0;
    std::size_t reports_ = 0;
};

} // namespace antipode
