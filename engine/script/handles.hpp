#pragma once

#include "script/values.hpp"

#include <memory>
#include <new>

/// The values that Lua holds without seeing inside them, and those that it names by a file.
namespace antipode::scripting {

/// Lua aligns a userdata only for a double, and on the web a file's time needs more.
template <class Value>
inline constexpr std::size_t box_size =
    sizeof(Value) + (alignof(Value) > alignof(double) ? alignof(Value) : 0);

template <class Value>
Value* within_box(void* box) {
    std::size_t room = box_size<Value>;
    return static_cast<Value*>(std::align(alignof(Value), sizeof(Value), box, room));
}

/// Pushes a copy as a userdata with its type's metatable.
template <class Value>
void push_boxed(lua_State* lua, const Value& value) {
    luaL_checkstack(lua, 2, nullptr);
    new (within_box<Value>(lua_newuserdatauv(lua, box_size<Value>, 0))) Value(value);
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &registry_key<Value>);
    lua_setmetatable(lua, -2);
}

/// Null if it is anything else.
template <class Value>
const Value* unboxed(lua_State* lua, int index) {
    const bool is_one =
        lua_type(lua, index) == LUA_TUSERDATA && is_instance(lua, index, &registry_key<Value>);
    return is_one ? within_box<Value>(lua_touserdata(lua, index)) : nullptr;
}

/// It may have been destroyed, which the engine says when it is used.
Entity read(const Slot& slot, Tag<Entity> type);
Joint read(const Slot& slot, Tag<Joint> type);
CueId read(const Slot& slot, Tag<CueId> type);
Location read(const Slot& slot, Tag<Location> type);
Place read(const Slot& slot, Tag<Place> type); ///< Any location will do.
Shape read(const Slot& slot, Tag<Shape> type);
Image read(const Slot& slot, Tag<Image> type);
Sound read(const Slot& slot, Tag<Sound> type);
MusicFile read(const Slot& slot, Tag<MusicFile> type);

/// One entity is always the same userdata, so it can be compared, and be a table's key. A null id is nil.
void push(lua_State* lua, EntityId id);
void push(lua_State* lua, const Entity& entity);
void push(lua_State* lua, const Joint& joint); ///< Nil if it is gone.
void push(lua_State* lua, const CueId& cue);
void push(lua_State* lua, const Place& place);
void push(lua_State* lua, const Offset& offset);
void push(lua_State* lua, const Location& location);
void push(lua_State* lua, const Shape& shape);
void push(lua_State* lua, const Image& image);
void push(lua_State* lua, const Sound& sound);
void push(lua_State* lua, const MusicFile& music);

/// Once, before any entity is pushed.
void make_handle_cache(lua_State* lua);

} // namespace antipode::scripting
