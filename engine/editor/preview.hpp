#pragma once

#include "scene/assets.hpp"
#include "scene/document.hpp"
#include "scene/population.hpp"

#include <unordered_map>

namespace antipode {

class Populator;
struct Reader;

/// Keeps a world that stands still in step with its document, by making again only what an edit touches.
class Preview {
public:
    Preview() = default;
    /// Of a world that has just been read from a document with these serials.
    Preview(Population population, std::vector<Serial> serials);

    /// False if all must be made again, as for another surface.
    static bool can_follow(const Touched& touched);

    /// Throws InputError as loading does. The world then lacks some entities, until a call succeeds.
    void follow(World& world, const Document& document, Assets& assets, const Touched& touched);

    /// Whether scatters have yet to make room for an edit, or to suit new ground. That can be slow, and so
    /// waits for `settle` at the end of a drag.
    bool is_unsettled() const { return has_new_solids_ || has_new_ground_; }
    void settle(World& world, const Document& document, Assets& assets);

    const Population& population() const { return population_; }
    const std::vector<Serial>& serials() const { return serials_; } ///< One for each listed entity.
    EntityId id_of(Serial serial) const;                            ///< Null if it has none.
    /// Empty for what a prefab or a scatter made.
    std::optional<Serial> serial_of(EntityId id) const;
    /// Its own, or that of the entity that made it.
    std::optional<Serial> owner_of(const World& world, EntityId id) const;
    /// The eldest of an entity and its ancestors that is among `serials`.
    Serial root_within(const World& world, std::span<const Serial> serials, Serial serial) const;
    /// With their listed descendants, each after its parent.
    std::vector<Serial> family_of(const World& world, std::span<const Serial> serials) const;

private:
    /// Where the solids of some entities are.
    using Footprint = std::vector<std::tuple<Mat3, Metres, Degrees, Degrees, std::optional<Shape>>>;

    void follow_ground(Reader& reader, const Document& document, const Touched& touched);
    void respawn(Populator& populator, World& world, const Document& document, std::set<Serial>& buildings);
    void note_ground(const std::optional<Terrain>& before, const std::optional<Terrain>& now);
    void take_down(World& world, Serial serial);
    void clear_scatter(World& world, EntityId origin);
    void align_with(const Document& document);
    void add_buildings_over(const World& world, std::set<Serial>& buildings) const;
    Footprint footprint(const World& world) const;
    std::vector<Serial> scatters() const;

    Population population_;
    std::vector<Serial> serials_;
    std::unordered_map<std::uint64_t, Serial> by_generation_;
    std::set<Serial> pending_; ///< Those that are being made again.
    bool has_lost_joints_ = false;
    bool has_new_solids_ = false;
    bool has_new_ground_ = false;
    bool has_new_shores_ = false;
};

} // namespace antipode
