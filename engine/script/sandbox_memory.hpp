#pragma once

#include "script/sandbox.hpp"
#include "script/sandbox_pool.hpp"

#include <array>
#include <cstddef>

namespace antipode::sandboxed {

/// Lua's heap. It keeps to the limits, and numbers its blocks so that objects have an order of creation.
class Heap {
public:
    enum class Shortage : std::uint8_t { none, bytes, text };

    explicit Heap(const SandboxLimits& allowed);

    /// As lua_Alloc.
    void* reallocate(void* block, std::size_t old_size, std::size_t size);
    /// Finds where Lua puts each kind of object in its block.
    void measure(lua_State* lua);
    /// Greater for a later table, closure, thread or full userdata. Zero for any other value.
    std::uint64_t birth(lua_State* lua, int index) const;

    /// Why the last refusal was made, unless Lua has since collected garbage and got what it asked for.
    Shortage shortage() const { return shortage_; }
    /// Lua has asked twice in vain, and so raised an error.
    bool is_exhausted() const { return is_exhausted_; }
    /// After a run has failed: collects, and frees part of a reserve so that the next one can start.
    void recover(lua_State* lua);
    /// Lua does not collect before it enlarges a string buffer, so garbage must be kept from the limit.
    void collect_if_crowded(lua_State* lua);

private:
    struct Request {
        void* block = nullptr;
        std::size_t size = 0;
        bool operator==(const Request&) const = default;
    };
    void* refuse(Request request, Shortage shortage);
    void collect(lua_State* lua);

    SandboxLimits allowed_;
    Pool pool_;
    std::size_t used_ = 0;
    std::size_t reserve_;
    std::size_t crowded_;
    std::uint64_t births_ = 0;
    Request refused_;
    Shortage shortage_ = Shortage::none;
    bool is_exhausted_ = false;

    Request newest_object_;
    std::size_t string_overhead_ = 0;
    std::ptrdiff_t table_offset_ = 0;
    std::ptrdiff_t function_offset_ = 0;
    std::ptrdiff_t thread_offset_ = 0;
    std::array<std::ptrdiff_t, 3> userdata_offsets_{}; ///< By the number of user values.
};

} // namespace antipode::sandboxed
