#include "script/sandbox_pool.hpp"

#include "core/processor.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <utility>

namespace antipode::sandboxed {
namespace {

// AddressSanitizer finds a stale or overrun block only if that came from `malloc`.
#if defined(__SANITIZE_ADDRESS__)
constexpr bool is_pooling = false;
#elif defined(__has_feature)
constexpr bool is_pooling = !__has_feature(address_sanitizer);
#else
constexpr bool is_pooling = true;
#endif

} // namespace

// The pages are left unwritten, so that the system gives memory only for those that are used.
Pool::Pool() : pages_(is_pooling ? new std::array<Page, page_count> : nullptr) {}

bool Pool::holds(const void* block) const {
    const auto offset =
        reinterpret_cast<std::uintptr_t>(block) - reinterpret_cast<std::uintptr_t>(pages_.get());
    return pages_ && offset < page_count * sizeof(Page);
}

void* Pool::take(std::size_t size) {
    if (!pages_ || size > largest_block) return nullptr;
    Shelf& shelf = shelves_[shelf_for(size)];
    if (void* const block = shelf.released) {
        std::memcpy(static_cast<void*>(&shelf.released), block, sizeof(void*));
        prefetch_line(shelf.released);
        return block;
    }
    const std::size_t rounded = (shelf_for(size) + 1) * grain;
    if (shelf.unused_bytes < rounded) {
        if (used_pages_ == page_count) return nullptr;
        shelf.unused = (*pages_)[used_pages_++].bytes.data();
        shelf.unused_bytes = sizeof(Page);
    }
    shelf.unused_bytes -= rounded;
    return std::exchange(shelf.unused, shelf.unused + rounded);
}

void* Pool::resize(void* block, std::size_t old_size, std::size_t size) {
    if (block != nullptr && !holds(block)) return std::realloc(block, size);
    if (block != nullptr && shelf_for(size) == shelf_for(old_size)) return block;
    void* moved = take(size);
    if (moved == nullptr) moved = std::malloc(size);
    if (moved != nullptr && block != nullptr) {
        std::memcpy(moved, block, std::min(size, old_size));
        release(block, old_size);
    }
    return moved;
}

void Pool::release(void* block, std::size_t size) {
    if (!holds(block)) {
        std::free(block);
        return;
    }
    void*& first = shelves_[shelf_for(size)].released;
    std::memcpy(block, static_cast<const void*>(&first), sizeof(void*));
    first = block;
}

} // namespace antipode::sandboxed
