#include "view/still_shapes.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace antipode {
namespace {

constexpr std::size_t full_cell = 128;

void measure(ShapeCell& cell, const Geometry& geometry) {
    Vec3 mean(0);
    for (const Drawable& drawable : cell.drawables) mean += drawable.centre.frame.position();
    mean /= static_cast<double>(cell.drawables.size());
    const Drawable& middle = *std::ranges::min_element(cell.drawables, {}, [&](const Drawable& drawable) {
        return glm::distance(drawable.centre.frame.position(), mean);
    });
    Metres radius = 0;
    Range heights{middle.centre.height, middle.centre.height};
    cell.largest = {};
    for (const Drawable& each : cell.drawables) {
        const auto& [own_radius, half_height] = each.extent;
        radius = std::max(radius, geometry.distance(middle.centre, each.centre) + own_radius);
        heights = {std::min(heights.min, each.centre.height - half_height),
                   std::max(heights.max, each.centre.height + half_height)};
        cell.largest = {std::max(cell.largest.radius, own_radius),
                        std::max(cell.largest.half_height, half_height)};
    }
    cell.centre = {middle.centre.frame, std::midpoint(heights.min, heights.max)};
    cell.extent = {radius, (heights.max - heights.min) / 2};
}

/// Moves those for which `leaves(drawable, slot)` holds to another cell, or drops them if that is null.
template <class Leaves>
void sift(ShapeCell& cell, ShapeCell* other, const Leaves& leaves) {
    for (std::size_t i = 0; i < cell.slots.size();) {
        if (!leaves(cell.drawables[i], cell.slots[i])) {
            ++i;
            continue;
        }
        std::swap(cell.drawables[i], cell.drawables.back());
        std::swap(cell.slots[i], cell.slots.back());
        if (other != nullptr) {
            other->drawables.push_back(std::move(cell.drawables.back()));
            other->slots.push_back(cell.slots.back());
        }
        cell.drawables.pop_back();
        cell.slots.pop_back();
    }
}

/// Whether it is drawn the same in every frame, until it next changes.
bool holds_still(const Record& record) {
    return !record.moved && !record.has<Playback>() && !record.has<Wheeled>();
}

} // namespace

void StillShapes::mark_stale(ShapeCell& cell) {
    if (!std::exchange(cell.is_stale, true)) stale_.push_back(&cell);
}

void StillShapes::disturb(const Store& store, std::uint32_t slot) {
    Entry& entry = entries_[slot];
    entry.unchanged_frames = 0;
    if (ShapeCell* const cell = std::exchange(entry.cell, nullptr)) {
        mark_stale(*cell);
        --size_;
    }
    const EntityId id = store.in_slot(slot).id;
    if (id != EntityId{} && std::exchange(entry.listed, id) != id) lively_.push_back(id);
}

void StillShapes::notice_changes(const Store& store, EntityId avatar) {
    const bool is_new_world = !store.revisions().holds(bookmark_);
    if (is_new_world) *this = {};
    entries_.resize(store.slots());
    const auto known = std::ssize(lively_);
    store.revisions().catch_up(bookmark_, [&](std::uint32_t slot) {
        disturb(store, slot);
        if (is_new_world) entries_[slot].unchanged_frames = frames_to_rest;
    });
    // Which of its images show depends on the camera.
    std::vector<EntityId> family;
    if (store.contains(avatar)) family.push_back(avatar);
    while (!family.empty()) {
        const Record& member = store[family.back()];
        family.pop_back();
        disturb(store, member.id.index);
        std::ranges::copy(store.children_of(member), std::back_inserter(family));
    }
    std::sort(lively_.begin() + known, lively_.end(), is_older);
    std::ranges::inplace_merge(lively_, lively_.begin() + known, is_older);
}

void StillShapes::drop_disturbed() {
    for (ShapeCell* cell : stale_) {
        sift(*cell, nullptr,
             [&](const Drawable&, std::uint32_t slot) { return entries_[slot].cell != cell; });
    }
    if (std::erase_if(stale_, [](const ShapeCell* cell) { return cell->slots.empty(); }) == 0) return;
    for (Kind& kind : kinds_) {
        std::erase_if(kind.cells, [](const auto& entry) { return entry.second.slots.empty(); });
    }
    std::erase_if(kinds_, [](const Kind& kind) { return kind.cells.empty(); });
}

void StillShapes::dress(Kind& kind) const {
    Finish finish = kind.finish;
    finish.features &= allowed_;
    if (kind.sample().finish == finish && kind.sample().can_march == kind.can_march) return;
    for (auto& [key, cell] : kind.cells) {
        for (Drawable& drawable : cell.drawables) {
            drawable.finish = finish;
            drawable.can_march = kind.can_march;
        }
    }
}

/// At the highest bit in which its Morton keys differ, which is a plane across it.
void StillShapes::split(Kind& kind, ShapeCell& cell, const Surface& surface) {
    const auto key_of = [&](const Drawable& drawable) {
        return morton_key(surface, drawable.centre.frame.position());
    };
    const std::uint64_t first = key_of(cell.drawables.front());
    std::uint64_t differing = 0;
    for (const Drawable& drawable : cell.drawables) differing |= key_of(drawable) ^ first;
    if (differing == 0) return;
    const std::uint64_t bit = std::bit_floor(differing);
    const std::uint64_t border = (first | bit) & ~(bit - 1);
    ShapeCell& upper = kind.cells[border];
    sift(cell, &upper, [&](const Drawable& drawable, std::uint32_t) { return key_of(drawable) >= border; });
    for (const std::uint32_t slot : upper.slots) entries_[slot].cell = &upper;
    cell.drawables.shrink_to_fit();
    upper.drawables.shrink_to_fit();
    mark_stale(upper);
}

void StillShapes::keep(Drawable drawable, std::uint32_t slot, const Surface& surface) {
    Kind*& kind = kinds_by_look_[{drawable.finish, prepared_mesh(drawable.shape).get()}];
    if (kind == nullptr) kind = &kinds_.emplace_back(Kind{{}, drawable.finish, drawable.can_march});
    drawable.finish.features &= allowed_;

    const auto after = kind->cells.upper_bound(morton_key(surface, drawable.centre.frame.position()));
    ShapeCell& cell = after == kind->cells.begin() ? kind->cells[0] : std::prev(after)->second;
    // Doubling would leave a third of a large world's memory unused.
    if (const std::size_t size = cell.drawables.size(); size == cell.drawables.capacity()) {
        cell.drawables.reserve(size + size / 4 + 1);
    }
    cell.drawables.push_back(std::move(drawable));
    cell.slots.push_back(slot);
    entries_[slot].cell = &cell;
    ++size_;
    mark_stale(cell);
    // One whose shapes all lie at one place cannot be split, and is not tried again for each.
    if (cell.slots.size() % full_cell == 0 && std::has_single_bit(cell.slots.size())) {
        split(*kind, cell, surface);
    }
}

void StillShapes::add_entities(Snapshot& snapshot, const Store& store, double blend, const Avatar& avatar) {
    notice_changes(store, avatar.root);
    drop_disturbed();
    std::vector<Drawable>& drawables = snapshot.drawables;
    const auto add = [&](const Record& record) {
        add_entity(snapshot, store, record, first_entity_id, blend, avatar);
    };

    // A frame has its own lists of materials and meshes, which one shape of each kind is enough to fill.
    kinds_by_look_.clear();
    for (Kind& kind : kinds_) {
        add(store.in_slot(kind.cells.begin()->second.slots.front()));
        kind.finish = drawables.back().finish;
        kind.can_march = drawables.back().can_march;
        kinds_by_look_[{kind.finish, prepared_mesh(drawables.back().shape).get()}] = &kind;
        drawables.pop_back();
        dress(kind);
    }

    auto still_lively = lively_.begin();
    for (std::span coming(lively_); !coming.empty(); coming = coming.subspan(1)) {
        const EntityId id = coming.front();
        prefetch_looks(store, coming);
        if (!store.contains(id)) continue;
        const std::size_t before = drawables.size();
        add(store[id]);
        const std::size_t added = drawables.size() - before;
        Entry& entry = entries_[id.index];
        const bool can_be_kept =
            added == 0 || (added == 1 && !drawables.back().blends && drawables.back().repeats);
        if (!can_be_kept || !holds_still(store[id]) || entry.unchanged_frames++ < frames_to_rest) {
            *still_lively++ = id;
            continue;
        }
        entry.listed = {};
        if (added == 0) continue;
        keep(std::move(drawables.back()), id.index, snapshot.surface);
        drawables.pop_back();
    }
    lively_.erase(still_lively, lively_.end());

    for (ShapeCell* cell : stale_) {
        measure(*cell, snapshot.surface.geometry());
        cell->is_stale = false;
    }
    stale_.clear();
    snapshot.still = this;
}

void StillShapes::limit_features(Features allowed) {
    allowed_ = allowed;
    for (Kind& kind : kinds_) dress(kind);
}

std::vector<const ShapeCell*> StillShapes::cells(Selection selection) const {
    std::vector<const ShapeCell*> selected;
    for (const Kind& kind : kinds_) {
        if (!selection(kind.sample())) continue;
        for (const auto& [key, cell] : kind.cells) selected.push_back(&cell);
    }
    return selected;
}

bool StillShapes::selects_any(Selection selection) const {
    return std::ranges::any_of(kinds_, [&](const Kind& kind) { return selection(kind.sample()); });
}

std::vector<const ShapeCell*> cells_of(const Snapshot& snapshot, Selection selection) {
    return snapshot.still != nullptr ? snapshot.still->cells(selection) : std::vector<const ShapeCell*>();
}

bool selects_any(const Snapshot& snapshot, Selection selection) {
    return (snapshot.still != nullptr && snapshot.still->selects_any(selection)) ||
           std::ranges::any_of(snapshot.drawables, selection);
}

} // namespace antipode
