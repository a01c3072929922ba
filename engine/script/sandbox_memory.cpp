#include "script/sandbox_memory.hpp"

#include <algorithm>
#include <cstring>

namespace antipode::sandboxed {
namespace {

/// Stands before each block, and keeps the alignment that Lua's own types need.
using Birth = std::uint64_t;

constexpr std::size_t reserve_share = 256;

int count_user_values(lua_State* lua, int index) {
    int count = 0;
    for (;; ++count) {
        const bool exists = lua_getiuservalue(lua, index, count + 1) != LUA_TNONE;
        lua_pop(lua, 1);
        if (!exists) return count;
    }
}

} // namespace

Heap::Heap(const SandboxLimits& allowed)
    : allowed_(allowed), reserve_(allowed.bytes / reserve_share), crowded_(allowed.bytes / 4 * 3) {}

void* Heap::reallocate(void* block, std::size_t old_size, std::size_t size) {
    Birth* const start = block ? static_cast<Birth*>(block) - 1 : nullptr;
    const std::size_t held = block ? old_size + sizeof(Birth) : 0;
    if (size == 0) {
        pool_.release(start, held);
        used_ -= held;
        return nullptr;
    }
    const Request request{block, size};
    const std::size_t type = block ? 0 : old_size; // for a new object, Lua passes its type there
    if (type == LUA_TSTRING && size > allowed_.text + string_overhead_) {
        return refuse(request, Shortage::text);
    }
    const std::size_t ceiling = allowed_.bytes - reserve_;
    const bool grows = block == nullptr || size > old_size;
    if (grows && (size > ceiling || used_ - held + size + sizeof(Birth) > ceiling)) {
        return refuse(request, Shortage::bytes);
    }
    const bool is_retry = request == refused_;
    auto* const moved = static_cast<Birth*>(pool_.resize(start, held, size + sizeof(Birth)));
    if (!moved) return refuse(request, Shortage::bytes);

    if (is_retry && !is_exhausted_) {
        refused_ = {};
        shortage_ = Shortage::none;
    }
    used_ = used_ - held + size + sizeof(Birth);
    *moved = ++births_;
    if (type != 0) newest_object_ = {moved + 1, size};
    return moved + 1;
}

void* Heap::refuse(Request request, Shortage shortage) {
    if (is_exhausted_) return nullptr;
    is_exhausted_ = request == refused_;
    refused_ = request;
    shortage_ = shortage;
    return nullptr;
}

void Heap::measure(lua_State* lua) {
    const auto pop_offset = [&] {
        const auto* const object = static_cast<const char*>(lua_topointer(lua, -1));
        lua_pop(lua, 1);
        return object - static_cast<const char*>(newest_object_.block);
    };
    lua_newtable(lua);
    table_offset_ = pop_offset();
    lua_pushnil(lua);
    lua_pushcclosure(lua, lua_gettop, 1);
    function_offset_ = pop_offset();
    lua_newthread(lua);
    thread_offset_ = pop_offset();
    int user_values = 0;
    for (std::ptrdiff_t& offset : userdata_offsets_) {
        lua_newuserdatauv(lua, 1, user_values++);
        offset = pop_offset();
    }
    const std::array<char, 64> text{};
    lua_pushlstring(lua, text.data(), text.size());
    string_overhead_ = newest_object_.size - text.size();
    lua_pop(lua, 1);
}

std::uint64_t Heap::birth(lua_State* lua, int index) const {
    std::ptrdiff_t offset = 0;
    switch (lua_type(lua, index)) {
    case LUA_TTABLE: offset = table_offset_; break;
    case LUA_TTHREAD: offset = thread_offset_; break;
    case LUA_TFUNCTION:
        if (lua_iscfunction(lua, index) != 0) {
            if (!lua_getupvalue(lua, index, 1)) return 0; // a bare pointer to code
            lua_pop(lua, 1);
        }
        offset = function_offset_;
        break;
    case LUA_TUSERDATA: {
        const auto [with_none, with_one, with_two] = userdata_offsets_;
        const int count = count_user_values(lua, index);
        offset = count == 0 ? with_none : with_one + (count - 1) * (with_two - with_one);
        break;
    }
    default: return 0;
    }
    Birth birth = 0;
    std::memcpy(&birth, static_cast<const char*>(lua_topointer(lua, index)) - offset - sizeof birth,
                sizeof birth);
    return birth;
}

void Heap::recover(lua_State* lua) {
    if (shortage_ == Shortage::none) return;
    if (shortage_ == Shortage::bytes) reserve_ /= 2;
    collect(lua);
    refused_ = {};
    shortage_ = Shortage::none;
    is_exhausted_ = false;
}

void Heap::collect_if_crowded(lua_State* lua) {
    if (used_ > crowded_) collect(lua);
}

void Heap::collect(lua_State* lua) {
    lua_gc(lua, LUA_GCCOLLECT);
    const std::size_t roomy = allowed_.bytes / 4 * 3;
    crowded_ = std::max(roomy, used_ + std::max((allowed_.bytes - used_) / 2, allowed_.bytes / 16));
    if (used_ < roomy) reserve_ = allowed_.bytes / reserve_share;
}

} // namespace antipode::sandboxed
