#pragma once

#include <vector>

namespace antipode {

/// A list that grows without moving its items. Unlike std::deque it keeps large ones side by side, so the
/// processor can read ahead.
template <class Item>
class StableVector {
public:
    StableVector() = default;
    StableVector(const StableVector& other) {
        for (std::size_t i = 0; i < other.size(); ++i) push_back(other[i]);
    }
    StableVector(StableVector&&) noexcept = default;
    StableVector& operator=(const StableVector&) = delete;
    StableVector& operator=(StableVector&&) noexcept = default;
    ~StableVector() = default;

    std::size_t size() const { return size_; }
    Item& operator[](std::size_t i) { return blocks_[i / block_size][i % block_size]; }
    const Item& operator[](std::size_t i) const { return blocks_[i / block_size][i % block_size]; }

    Item& push_back(const Item& item) {
        if (size_++ % block_size == 0) blocks_.emplace_back().reserve(block_size);
        return blocks_.back().emplace_back(item);
    }

private:
    static constexpr std::size_t block_size = 64;

    std::vector<std::vector<Item>> blocks_;
    std::size_t size_ = 0;
};

} // namespace antipode
