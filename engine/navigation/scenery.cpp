#include "navigation/scenery.hpp"

#include "geometry/model_point.hpp"
#include "surfaces/domain.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace antipode {
namespace {

constexpr double boundless = std::numeric_limits<double>::infinity();

/// In Morton order. An index that is filled so is much quicker to search.
std::vector<std::uint32_t> slots_by_place(const Store& store) {
    std::vector<std::pair<std::uint64_t, std::uint32_t>> keyed;
    keyed.reserve(store.slots());
    for (std::uint32_t slot = 0; slot < store.slots(); ++slot) {
        keyed.emplace_back(morton_key(store.surface(), store.in_slot(slot).place.frame.position()), slot);
    }
    std::ranges::sort(keyed);
    std::vector<std::uint32_t> slots(keyed.size());
    std::ranges::transform(keyed, slots.begin(), [](const auto& entry) { return entry.second; });
    return slots;
}

bool is_same_link(const Link& a, const Link& b) {
    const auto is_same = [](const Place& one, const Place& other) {
        return one.frame.position() == other.frame.position() && one.height == other.height;
    };
    return std::ranges::equal(a.ends, b.ends, is_same) && a.type == b.type && a.two_way == b.two_way &&
           a.cost == b.cost;
}

std::optional<Link> link_of(const Store& store, const Record& record) {
    const WalkLink& def = *record.get<Guide>().link;
    const EntityId far = def.to.empty() ? record.id : store.find(def.to);
    const Surface& surface = store.surface();
    if (!store.contains(far) || glm::length(horizontal(def.offset)) > 100 * surface.lap()) {
        return std::nullopt;
    }
    const Place end = store.constraint().allowed(surface.go(store[far].place, def.offset));
    const Metres length = glm::length(surface.displacement(record.place, end));
    return Link{{record.place, end},
                def.type,
                def.two_way,
                def.cost.value_or(def.type == LinkType::teleport ? 1 : length)};
}

} // namespace

Scenery::Item Scenery::item_of(const Store& store, const Record& record) {
    if (!store.contains(record.id)) return {};
    const auto& guide = record.get<Guide>();
    const Body carrier = store.carrier_of(record).body;
    const bool is_solid = record.blocks() && carrier != Body::character && carrier != Body::projectile;
    const bool is_area = guide.is_area() && record.shape() && record.body != Body::character;
    if (!is_solid && !is_area) return {};
    return {record.id,
            record.changed,
            record.place.frame.position(),
            record.extent.radius,
            guide.off_limits ? boundless : guide.walk_cost,
            is_at_rest(store, record)};
}

void Scenery::review(const Store& store, std::uint32_t slot, std::vector<Disturbance>& found) {
    const Record& record = store.in_slot(slot);
    const Item now = item_of(store, record);
    if (store.contains(record.id) && record.get<Guide>().link) {
        linkers_.emplace(record.id.generation, record.id);
    }
    if (now.id != EntityId{} && !now.rests) restless_.push_back(slot);
    const Item before = std::exchange(items_[slot], now);
    const bool is_same = before.id == now.id && before.cost == now.cost && before.rests == now.rests;
    if (is_same && before.changed == now.changed) return;

    outlined_.erase(slot);
    if (before.cost) costs_.erase(costs_.find(*before.cost));
    if (now.cost) costs_.insert(*now.cost);
    if (now.id == EntityId{}) {
        index_.remove(slot);
    } else {
        const Metres level = record.place.height + record.place.up() * record.middle;
        const Range heights{level - record.extent.half_height, level + record.extent.half_height};
        index_.put(slot, {now.centre, now.radius, heights}, SpatialIndex::Kind::other);
    }

    const bool only_creeps = is_same && store.carrier_of(record).body == Body::dynamic && record.moved &&
                             store.carrier_of(record).moved;
    if (only_creeps || is_new_) return;
    const Curvature k = store.surface().geometry().curvature;
    if (before.rests) found.push_back({{frame_at_point(k, before.centre)}, before.radius});
    if (now.rests) found.push_back({record.place, now.radius});
}

/// True if any has changed.
bool Scenery::relink(const Store& store) {
    std::erase_if(linkers_, [&](const auto& entry) {
        return !store.contains(entry.second) || !store[entry.second].template get<Guide>().link;
    });
    std::vector<Link> links;
    for (const auto& [generation, id] : linkers_) {
        if (const std::optional<Link> link = link_of(store, store[id])) links.push_back(*link);
    }
    if (std::ranges::equal(links, links_, is_same_link)) return false;
    links_ = std::move(links);
    link_ends_ = SpatialIndex(store.surface());
    for (std::uint32_t end = 0; end < 2 * links_.size(); ++end) {
        link_ends_.put(end, {links_[end / 2].ends[end % 2].frame.position(), 0, {0, 0}},
                       SpatialIndex::Kind::other);
    }
    return true;
}

std::vector<Disturbance> Scenery::update(Store& store) {
    std::optional<std::vector<std::uint32_t>> slots = store.changes().take();
    if (slots && !is_new_) {
        slots->insert(slots->end(), restless_.begin(), restless_.end());
        std::ranges::sort(*slots);
        slots->erase(std::ranges::unique(*slots).begin(), slots->end());
    } else {
        slots = slots_by_place(store);
    }
    restless_.clear();
    items_.resize(store.slots());
    std::vector<Disturbance> found;
    for (const std::uint32_t slot : *slots) review(store, slot, found);

    const bool has_new_terrain = store.terrain() != terrain_;
    if (has_new_terrain) {
        terrain_ = store.terrain();
        outlined_.clear();
    }
    if ((relink(store) || has_new_terrain) && !is_new_) {
        found.push_back({store.surface().geometry().origin(), boundless});
    }
    is_new_ = false;
    version_ += found.empty() ? 0U : 1U;
    return found;
}

bool Scenery::is_all_fixed(const Store& store) const {
    return std::ranges::all_of(items_, [&](const Item& item) {
        return !store.contains(item.id) || store.carrier_of(store[item.id]).body == Body::fixed;
    });
}

std::vector<std::uint32_t> Scenery::link_ends_near(const Surface& surface, const Place& place,
                                                   Metres reach) const {
    std::vector<std::uint32_t> ends;
    if (links_.empty()) return ends;
    link_ends_.find_near(place.frame.position(), reach, [&](std::uint32_t end, const Isometry&) {
        if (surface.distance(place, links_[end / 2].ends[end % 2]) <= reach) ends.push_back(end);
    });
    std::ranges::sort(ends);
    ends.erase(std::ranges::unique(ends).begin(), ends.end());
    return ends;
}

std::shared_ptr<const std::vector<Obstacle>> Scenery::obstacles(const Store& store, const Record& solid,
                                                                const Climber& walker) const {
    constexpr std::size_t most_kept = 30'000; // some 40 MB
    if (obstacles_kept_ > most_kept) {
        outlined_.clear();
        obstacles_kept_ = 0;
    }
    std::vector<Outlined>& known = outlined_[solid.id.index];
    const std::array size{walker.radius, walker.height, walker.step_height()};
    if (const auto same = std::ranges::find(known, size, &Outlined::walker); same != known.end()) {
        return same->obstacles;
    }
    known.push_back(
        {size, std::make_shared<const std::vector<Obstacle>>(obstacles_of(store, solid, walker))});
    obstacles_kept_ += 1 + known.back().obstacles->size();
    return known.back().obstacles;
}

} // namespace antipode
