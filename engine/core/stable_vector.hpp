#pragma once

#include <array>
#include <memory>
#include <vector>

namespace antipode {

/// A list that grows without moving its items. Unlike std::deque it keeps large ones side by side, so the
/// processor can read ahead.
template <class Item>
class StableVector {
public:
    std::size_t size() const { return size_; }
    Item& operator[](std::size_t i) { return (*blocks_[i / block_size])[i % block_size]; }
    const Item& operator[](std::size_t i) const { return (*blocks_[i / block_size])[i % block_size]; }

    void emplace_back() {
        if (size_ % block_size == 0) blocks_.push_back(std::make_unique<Block>());
        ++size_;
    }

private:
    static constexpr std::size_t block_size = 64;
    using Block = std::array<Item, block_size>;

    std::vector<std::unique_ptr<Block>> blocks_;
    std::size_t size_ = 0;
};

} // namespace antipode
