#include "view/atlas.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <set>

namespace antipode {
namespace {

double room_taken(const AtlasCell& cell) {
    return 1.0 * cell.block().x * cell.block().y;
}

AtlasCell cell_for(const AtlasItem& item) {
    return {.size = {item.image.size().width, item.image.size().height}};
}

} // namespace

glm::ivec2 AtlasCell::corner_of(int level) const {
    if (level == 0) return corner;
    return corner + glm::ivec2(size.x + 2, size.y - (size.y >> (level - 1)) + 3 * (level - 1));
}

glm::ivec2 AtlasCell::block() const {
    const auto levels = static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(size.x, size.y))));
    return {size.x + size.x / 2 + 5, size.y + 3 * levels};
}

bool Atlas::place(AtlasCell& cell) {
    const glm::ivec2 block = cell.block();
    auto shelf = std::ranges::find_if(shelves_, [&](const Shelf& each) {
        return block.y <= each.height && 2 * block.y > each.height && each.filled + block.x <= size_.x;
    });
    if (shelf == shelves_.end()) {
        const int top = shelves_.empty() ? 0 : shelves_.back().top + shelves_.back().height;
        if (top + block.y > size_.y || block.x > size_.x) return false;
        shelf = shelves_.insert(shelves_.end(), {top, block.y});
    }
    cell.corner = {shelf->filled, shelf->top};
    shelf->filled += block.x;
    return true;
}

/// False if they do not fit at their present sizes.
bool Atlas::lay_out(std::vector<Entry>& entries) {
    std::ranges::stable_sort(entries, std::greater(), [](const Entry& entry) { return entry.second.size.y; });
    double area = 0;
    int widest = 256;
    for (const auto& [item, cell] : entries) {
        area += room_taken(cell);
        widest = std::max(widest, cell.block().x + 16); // so that two halves or four quarters fit too
    }
    const auto fits_in_columns = [&](double columns) {
        size_.x = std::min(widest * std::max(static_cast<int>(columns), 1), most_side_);
        size_.y = std::min(static_cast<int>(most_pixels_ / static_cast<std::size_t>(size_.x)), most_side_);
        shelves_.clear();
        return std::ranges::all_of(entries, [&](Entry& entry) { return place(entry.second); });
    };
    const double square = std::sqrt(area) / widest;
    if (!fits_in_columns(square) && !fits_in_columns(square + 1)) return false;
    const int used = shelves_.back().top + shelves_.back().height;
    size_.y = std::min(size_.y, used + std::max(used / 4, 512)); // room for more to come
    return true;
}

void Atlas::start_again(std::vector<Entry> entries) {
    while (!lay_out(entries)) {
        AtlasCell& largest = std::ranges::max_element(entries, {}, [](const Entry& entry) {
                                 return room_taken(entry.second);
                             })->second;
        largest.size = glm::max(largest.size / 2, 1);
        ++largest.halvings;
    }
    cells_ = {entries.begin(), entries.end()};
}

Atlas::Change Atlas::hold(const std::vector<AtlasItem>& items) {
    Change change;
    std::set<AtlasItem> seen;
    std::vector<Entry> wanted;
    double used = 0;
    for (const AtlasItem& item : items) {
        if (!seen.insert(item).second) continue;
        wanted.emplace_back(item, cell_for(item));
        const auto [entry, is_new] = cells_.insert(wanted.back());
        used += room_taken(entry->second);
        if (!is_new) continue;
        change.to_fill.push_back(item);
        if (!place(entry->second)) change.is_new_texture = true;
    }
    const auto count_shrunk = [&] {
        return static_cast<std::size_t>(
            std::ranges::count_if(seen, [&](const AtlasItem& item) { return cell_of(item).halvings > 0; }));
    };
    double held = 0;
    for (const auto& [item, cell] : cells_) held += room_taken(cell);
    const bool has_room_to_grow = count_shrunk() > 0 && used < 0.75 * held;
    if (change.is_new_texture || has_room_to_grow) {
        change = {true, {seen.begin(), seen.end()}};
        start_again(std::move(wanted));
    }
    shrunk_ = count_shrunk();
    return change;
}

MipLevel bordered(const MipLevel& level) {
    MipLevel whole{level.size + 2, {}};
    whole.pixels.reserve(static_cast<std::size_t>(whole.size.x) * static_cast<std::size_t>(whole.size.y));
    for (int y = -1; y <= level.size.y; ++y) {
        const glm::u8vec4* const row = &level.at(0, (y + level.size.y) % level.size.y);
        whole.pixels.push_back(row[level.size.x - 1]);
        whole.pixels.insert(whole.pixels.end(), row, row + level.size.x);
        whole.pixels.push_back(row[0]);
    }
    return whole;
}

} // namespace antipode
