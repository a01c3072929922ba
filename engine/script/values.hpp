#pragma once

#include "core/property.hpp"
#include "script/sandbox.hpp"

#include <antipode/assets/music.hpp>
#include <antipode/game/audio_controls.hpp>
#include <antipode/input/input.hpp>
#include <antipode/world/joint.hpp>

/// How the engine's plain values look in Lua. Each type has a `read`, a `push` and a `type_name`.
namespace antipode::scripting {

class Session;
struct Glossary;

template <class Value>
struct Tag {};

/// A value on Lua's stack, with what error messages call it. Reading one leaves the stack as it was.
struct Slot {
    lua_State* lua;
    int index; ///< From the bottom.
    std::string_view key = {};
    const Slot* holder = nullptr;
    lua_Integer item = 0; ///< Its number in the holder, if that is a list.
    Range range{-About::no_limit, About::no_limit};
    std::size_t most = 0; ///< Items in a list, or bytes in a text. With 0 there is no such limit.

    int type() const { return lua_type(lua, index); }
    bool is_absent() const { return type() <= LUA_TNIL; }
    Session& session() const;
    std::string path() const;

    // Each of these pushes a part of a table, which the caller pops.
    Slot member(const char* name) const;
    Slot at(lua_Integer number) const;

    bool has(const char* name) const;
    /// Of a table, whatever they are.
    lua_Integer count_keys() const;
    /// Refuses anything but a table whose keys run from 1.
    lua_Integer list_size() const;

    /// Throws InputError.
    [[noreturn]] void reject(std::string_view expected) const;
};

// Each `read` throws InputError for a value of another type, or outside the slot's range.

bool read(const Slot& slot, Tag<bool> type);
double read(const Slot& slot, Tag<double> type);
std::int64_t read_whole_number(const Slot& slot, Range fits);
std::string read(const Slot& slot, Tag<std::string> type); ///< A number will do.
Vec2 read(const Slot& slot, Tag<Vec2> type);
Vec3 read(const Slot& slot, Tag<Vec3> type);
Range read(const Slot& slot, Tag<Range> type);
Size read(const Slot& slot, Tag<Size> type);
Color read(const Slot& slot, Tag<Color> type);
Layers read(const Slot& slot, Tag<Layers> type);
Binding read(const Slot& slot, Tag<Binding> type);
std::size_t read_choice(const Slot& slot, const std::vector<std::string>& words);

void push(lua_State* lua, bool truth);
void push(lua_State* lua, double number);
void push(lua_State* lua, const std::string& text);
void push(lua_State* lua, const char* text);
void push(lua_State* lua, const Vec2& pair);
void push(lua_State* lua, const Vec3& vector);
void push(lua_State* lua, const Range& range);
void push(lua_State* lua, const Size& size);
void push(lua_State* lua, Color color);
void push(lua_State* lua, const Layers& layers);
void push(lua_State* lua, const Binding& binding);

template <class Whole>
concept WholeNumber = std::integral<Whole> && !std::same_as<Whole, bool>;

template <WholeNumber Whole>
Whole read(const Slot& slot, Tag<Whole> /*type*/) {
    constexpr double exact = 9007199254740992.0; // every whole number up to this is a double
    using Limits = std::numeric_limits<Whole>;
    return static_cast<Whole>(read_whole_number(slot, {std::max(static_cast<double>(Limits::min()), -exact),
                                                       std::min(static_cast<double>(Limits::max()), exact)}));
}

template <WholeNumber Whole>
void push(lua_State* lua, Whole number) {
    lua_pushinteger(lua, static_cast<lua_Integer>(number));
}

/// A type's key in the registry, under which its metatable lies.
template <class Value>
inline char registry_key = 0; // not const, or a linker might give all types one address

/// Whether the value at an index has that metatable.
bool is_instance(lua_State* lua, int index, const void* key);

} // namespace antipode::scripting
