#pragma once

#include "navigation/footprint.hpp"

#include <map>
#include <memory>
#include <set>

namespace antipode {

/// A link as it stands now.
struct Link {
    std::array<Place, 2> ends;
    LinkType type;
    bool two_way;
    Metres cost;
};

/// A disc in which a way may have opened or closed.
struct Disturbance {
    Place centre;
    Metres radius; ///< Infinite if any path may change.
};

/// The solids, areas and links of a world, found by place. It is the same for walkers of every size.
class Scenery {
public:
    explicit Scenery(const Surface& surface) : index_(surface), link_ends_(surface) {}

    /// Takes in what has changed since the last call, and says where. What is in motion disturbs nothing.
    std::vector<Disturbance> update(Store& store);

    std::uint64_t version() const { return version_; } ///< Counts the updates that found any.

    /// Its items are the slots of solids and areas.
    const SpatialIndex& index() const { return index_; }
    /// Whether none of them could move by itself. If so, every change to one counts in `version`.
    bool is_all_fixed(const Store& store) const;
    bool has_areas() const { return !costs_.empty(); }
    double least_cost() const { return costs_.empty() ? 1 : std::min(*costs_.begin(), 1.0); }

    const std::vector<Link>& links() const { return links_; } ///< Oldest first.
    /// Each as twice its link's number, and 1 more for a far end. In order.
    std::vector<std::uint32_t> link_ends_near(const Surface& surface, const Place& place, Metres reach) const;

    /// Worked out when first asked for, and kept until the solid changes.
    std::shared_ptr<const std::vector<Obstacle>> obstacles(const Store& store, const Record& solid,
                                                           const Climber& walker) const;

private:
    struct Item {
        EntityId id; ///< Null if the slot holds nothing that matters.
        std::uint64_t changed = 0;
        Vec3 centre{0};
        Metres radius = 0;
        std::optional<double> cost; ///< For an area; infinite if it is off limits.
        bool rests = false;
    };

    struct Outlined {
        std::array<Metres, 3> walker; ///< Radius, height and step.
        std::shared_ptr<const std::vector<Obstacle>> obstacles;
    };

    static Item item_of(const Store& store, const Record& record);
    void review(const Store& store, std::uint32_t slot, std::vector<Disturbance>& found);
    bool relink(const Store& store);

    SpatialIndex index_;
    std::vector<Item> items_; ///< By slot.
    std::vector<std::uint32_t> restless_;
    std::multiset<double> costs_;
    std::optional<Terrain> terrain_;
    bool is_new_ = true;
    std::uint64_t version_ = 0;

    std::map<std::uint64_t, EntityId> linkers_; ///< By generation.
    std::vector<Link> links_;
    SpatialIndex link_ends_;

    mutable std::unordered_map<std::uint32_t, std::vector<Outlined>> outlined_; ///< By slot.
    mutable std::size_t obstacles_kept_ = 0;
};

} // namespace antipode
