#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>

namespace antipode {

/// A short list that needs no allocation. Items past its capacity are dropped.
template <class Item, std::size_t Capacity>
class Few {
public:
    // NOLINTNEXTLINE(modernize-use-equals-default): `Few{}` would then zero the items, which is slow
    Few() {}
    Few(std::initializer_list<Item> items) : Few() {
        for (const Item& item : items) push_back(item);
    }

    void push_back(const Item& item) {
        if (size_ < Capacity) items_[size_++] = item;
    }

    void clear() { size_ = 0; }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    const Item& operator[](std::size_t index) const { return items_[index]; }
    Item* begin() { return items_.data(); }
    Item* end() { return items_.data() + size_; }
    const Item* begin() const { return items_.data(); }
    const Item* end() const { return items_.data() + size_; }

private:
    std::array<Item, Capacity> items_;
    std::size_t size_ = 0;
};

} // namespace antipode
