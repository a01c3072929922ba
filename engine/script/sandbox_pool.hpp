#pragma once

#include <array>
#include <cstddef>
#include <memory>

namespace antipode::sandboxed {

/// Memory that keeps small blocks of one size side by side. Scripts spend most of their time waiting for
/// small tables to reach the processor's cache, and `malloc` scatters those. Whatever does not fit goes to
/// `malloc`.
class Pool {
public:
    Pool();

    /// As std::realloc. `old_size` is what the block was last asked for with.
    void* resize(void* block, std::size_t old_size, std::size_t size);
    void release(void* block, std::size_t size);

private:
    static constexpr std::size_t grain = 16;
    static constexpr std::size_t largest_block = 256;
    static constexpr std::size_t page_count = 2048;

    struct alignas(64) Page {
        std::array<std::byte, 4096> bytes;
    };
    /// The blocks of one size.
    struct Shelf {
        void* released = nullptr; ///< Each begins with a pointer to the next.
        std::byte* unused = nullptr;
        std::size_t unused_bytes = 0;
    };

    static std::size_t shelf_for(std::size_t size) { return (size - 1) / grain; }
    bool holds(const void* block) const;
    /// Null if it is too large, or there is no room.
    void* take(std::size_t size);

    std::unique_ptr<std::array<Page, page_count>> pages_;
    std::size_t used_pages_ = 0;
    std::array<Shelf, largest_block / grain> shelves_{};
};

} // namespace antipode::sandboxed
