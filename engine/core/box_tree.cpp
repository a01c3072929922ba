#include "core/box_tree.hpp"

#include "core/processor.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

namespace antipode {

BoxTree::Bounds BoxTree::Bounds::round(const Box& box) {
    const glm::dvec4 low(box.centre - box.half, box.heights.min);
    const glm::dvec4 high(box.centre + box.half, box.heights.max);
    const glm::dvec4 slack = glm::max(-low, high) * double{std::numeric_limits<float>::epsilon()};
    return {low - slack, high + slack};
}

Box BoxTree::Bounds::box() const {
    return {(Vec3(low) + Vec3(high)) / 2.0, (Vec3(high) - Vec3(low)) / 2.0, {low.w, high.w}};
}

BoxTree::Bounds BoxTree::Bounds::with(const Bounds& other) const {
    return {glm::min(low, other.low), glm::max(high, other.high)};
}

inline bool BoxTree::Bounds::meets(const Bounds& other) const {
    return !any_exceeds(low, other.high, other.low, high);
}

float BoxTree::Bounds::girth() const {
    const glm::vec4 size = high - low;
    return size.x + size.y + size.z + size.w;
}

BoxTree::Bounds BoxTree::Node::bounds() const {
    Bounds all = entries[0].bounds;
    for (const Entry& entry : std::span(entries.data(), count)) all = all.with(entry.bounds);
    return all;
}

BoxTree::Entry& BoxTree::Node::entry_of(std::uint32_t below) {
    return *std::ranges::find(entries, below, &Entry::below);
}

/// The one along which their middles spread farthest.
int BoxTree::longest_axis(std::span<const Entry> entries) {
    Bounds middles{entries[0].twice_middle(), entries[0].twice_middle()};
    for (const Entry& entry : entries) middles = middles.with({entry.twice_middle(), entry.twice_middle()});
    return std::ranges::max({0, 1, 2, 3}, {}, [&](int i) { return middles.high[i] - middles.low[i]; });
}

/// Orders entries so that each run of `width` lies close together, as does each run of `width` runs, and so
/// on.
// NOLINTNEXTLINE(misc-no-recursion): the depth is logarithmic
void BoxTree::gather_neighbours(std::span<Entry> entries) {
    if (entries.size() <= width) return;
    std::size_t run = width;
    while (run * width < entries.size()) run *= width;
    const std::size_t half = (entries.size() + run - 1) / run / 2 * run;
    const int axis = longest_axis(entries);
    std::ranges::nth_element(
        entries, entries.begin() + static_cast<std::ptrdiff_t>(half), {},
        [&](const Entry& entry) { return std::pair(entry.twice_middle()[axis], entry.below); });
    gather_neighbours(entries.first(half));
    gather_neighbours(entries.subspan(half));
}

BoxTree BoxTree::packed(std::uint32_t count, const std::function<Box(std::uint32_t)>& box_of) {
    BoxTree tree;
    if (count == 0) return tree;
    std::vector<Entry> level(count);
    for (std::uint32_t item = 0; item < count; ++item) level[item] = {Bounds::round(box_of(item)), item};
    gather_neighbours(level);

    constexpr std::size_t most_levels = 10;
    tree.nodes_.reserve(count / (width - 1) + std::min<std::size_t>(count / width + 1, most_levels));
    tree.leaves_.resize(count);
    tree.unused_nodes_ = {tree.root_};
    for (bool is_leaf = true; is_leaf || level.size() > 1; is_leaf = false) {
        std::vector<Entry> above;
        for (std::size_t i = 0; i < level.size(); ++i) {
            if (i % width == 0) above.push_back({{}, tree.new_node(is_leaf)});
            tree.append(above.back().below, level[i]);
        }
        for (Entry& entry : above) entry.bounds = tree.nodes_[entry.below].bounds();
        level = std::move(above);
    }
    tree.root_ = level[0].below;
    return tree;
}

std::uint32_t BoxTree::new_node(bool is_leaf) {
    if (unused_nodes_.empty()) {
        unused_nodes_.push_back(static_cast<std::uint32_t>(nodes_.size()));
        nodes_.emplace_back();
        parents_.push_back(none);
    }
    const std::uint32_t node = unused_nodes_.back();
    unused_nodes_.pop_back();
    nodes_[node] = {.is_leaf = is_leaf};
    parents_[node] = none;
    return node;
}

std::uint32_t BoxTree::best_leaf(const Bounds& bounds) const {
    // The least growth; and of those that need none, the smallest.
    const auto cost = [&](const Entry& entry) {
        const float girth = entry.bounds.girth();
        return std::pair(entry.bounds.with(bounds).girth() - girth, girth);
    };
    std::uint32_t node = root_;
    while (!nodes_[node].is_leaf) {
        node = std::ranges::min(std::span(nodes_[node].entries.data(), nodes_[node].count), {}, cost).below;
    }
    return node;
}

void BoxTree::append(std::uint32_t node, const Entry& entry) {
    nodes_[node].entries[nodes_[node].count++] = entry;
    (nodes_[node].is_leaf ? leaves_ : parents_)[entry.below] = node;
}

/// Shares a full node's entries, and one more, with a new sibling, which it returns.
std::uint32_t BoxTree::split(std::uint32_t node, const Entry& extra) {
    std::array<Entry, width + 1> all{extra};
    std::ranges::copy(nodes_[node].entries, all.begin() + 1);
    const int axis = longest_axis(all);
    std::ranges::sort(all, {}, [&](const Entry& entry) { return entry.twice_middle()[axis]; });

    const std::uint32_t sibling = new_node(nodes_[node].is_leaf);
    nodes_[node].count = 0;
    for (std::size_t i = 0; i < all.size(); ++i) append(i < all.size() / 2 ? node : sibling, all[i]);
    return sibling;
}

void BoxTree::refit(std::uint32_t node) {
    for (; node != root_; node = parents_[node]) {
        const Bounds bounds = nodes_[node].bounds();
        if (std::exchange(nodes_[parents_[node]].entry_of(node).bounds, bounds) == bounds) return;
    }
}

void BoxTree::put(std::uint32_t item, const Box& box) {
    if (item >= leaves_.size()) leaves_.resize(item + 1, none);
    Entry entry{Bounds::round(box), item};
    if (const std::uint32_t leaf = leaves_[item];
        leaf != none && nodes_[leaf].bounds().with(entry.bounds) == nodes_[leaf].bounds()) {
        nodes_[leaf].entry_of(item) = entry;
        refit(leaf);
        return;
    }

    remove(item);
    std::uint32_t node = best_leaf(entry.bounds);
    while (nodes_[node].count == width) {
        const std::uint32_t sibling = split(node, entry);
        if (node == root_) {
            root_ = new_node(false);
            append(root_, {{}, node});
        }
        nodes_[parents_[node]].entry_of(node).bounds = nodes_[node].bounds();
        entry = {nodes_[sibling].bounds(), sibling};
        node = parents_[node];
    }
    append(node, entry);
    refit(node);
}

void BoxTree::remove(std::uint32_t item) {
    if (item >= leaves_.size() || leaves_[item] == none) return;
    std::uint32_t node = std::exchange(leaves_[item], none);
    std::uint32_t below = item;
    while (nodes_[node].count == 1 && node != root_) { // it would be left empty
        unused_nodes_.push_back(node);
        below = std::exchange(node, parents_[node]);
    }
    Node& holder = nodes_[node];
    holder.entry_of(below) = holder.entries[--holder.count];
    if (holder.count == 0) holder.is_leaf = true;
    refit(node);
}

Box BoxTree::bounds() const {
    return nodes_[root_].count == 0 ? Box{} : nodes_[root_].bounds().box();
}

// NOLINTBEGIN(misc-no-recursion): the depth is logarithmic
template <class GoesOn>
bool BoxTree::visit_meeting(const Node& node, const Bounds& bounds, const GoesOn& goes_on) const {
    return std::ranges::all_of(std::span(node.entries.data(), node.count), [&](const Entry& entry) {
        return !entry.bounds.meets(bounds) ||
               (node.is_leaf ? goes_on(entry.below) : visit_meeting(nodes_[entry.below], bounds, goes_on));
    });
}

void BoxTree::visit_in_order(const Node& node, const std::function<bool(const Box&)>& may_hold,
                             const Vec3& toward, const Visit& visit) const {
    std::size_t found = 0;
    std::array<std::pair<double, const Entry*>, width> held{};
    for (const Entry& entry : std::span(node.entries.data(), node.count)) {
        const Box box = entry.bounds.box();
        if (!may_hold(box)) continue;
        std::size_t at = found++;
        held[at] = {glm::dot(box.centre, toward), &entry};
        for (; at > 0 && held[at] < held[at - 1]; --at) std::swap(held[at], held[at - 1]);
    }
    for (std::size_t i = 0; i < found; ++i) {
        const Entry& entry = *held[i].second;
        if (i > 0 && !may_hold(entry.bounds.box())) continue; // a visit may have narrowed the search
        if (node.is_leaf) {
            visit(entry.below);
        } else {
            visit_in_order(nodes_[entry.below], may_hold, toward, visit);
        }
    }
}
// NOLINTEND(misc-no-recursion)

void BoxTree::find(const Box& box, const Visit& visit) const {
    visit_meeting(nodes_[root_], Bounds::round(box), [&](std::uint32_t item) {
        visit(item);
        return true;
    });
}

bool BoxTree::find_while(const Box& box, const std::function<bool(std::uint32_t)>& visit) const {
    return visit_meeting(nodes_[root_], Bounds::round(box), visit);
}

void BoxTree::find(const std::function<bool(const Box&)>& may_hold, const Vec3& toward,
                   const Visit& visit) const {
    visit_in_order(nodes_[root_], may_hold, toward, visit);
}

} // namespace antipode
