#pragma once

#include "scene/properties.hpp"
#include "script/callback.hpp"
#include "script/glossary.hpp"
#include "script/handles.hpp"
#include "script/json_values.hpp"

#include <span>

/// How lists, options, enumerations and structs look in Lua. A struct is a table with the keys of its Table.
namespace antipode::scripting {

template <class Enum>
concept Enumeration = std::is_enum_v<Enum>;

/// In place of a struct: only the keys to change. `false` takes an option away.
template <Tabled Owner>
struct Changes {
    Slot slot;

    Owner onto(Owner owner) const;
};

template <class Value>
std::optional<Value> read(const Slot& slot, Tag<std::optional<Value>> type);
template <class Value>
std::vector<Value> read(const Slot& slot, Tag<std::vector<Value>> type);
template <Tabled Owner>
Owner read(const Slot& slot, Tag<Owner> type);
template <class Value>
void push(lua_State* lua, const std::optional<Value>& value);
template <class Value>
void push(lua_State* lua, const std::vector<Value>& items);
template <Tabled Owner>
void push(lua_State* lua, const Owner& owner);
template <class Value>
std::string type_name(Glossary& glossary, Tag<Value> type);

template <Enumeration Enum>
Enum read(const Slot& slot, Tag<Enum> /*type*/) {
    return static_cast<Enum>(read_choice(slot, words_for<Enum>()));
}

template <Enumeration Enum>
void push(lua_State* lua, Enum value) {
    push(lua, word_for(value));
}

template <class Value>
std::optional<Value> read(const Slot& slot, Tag<std::optional<Value>> /*type*/) {
    const bool is_off =
        !std::same_as<Value, bool> && slot.type() == LUA_TBOOLEAN && lua_toboolean(slot.lua, slot.index) == 0;
    if (slot.is_absent() || is_off) return std::nullopt;
    return std::optional<Value>(std::in_place, read(slot, Tag<Value>()));
}

template <class Value>
void push(lua_State* lua, const std::optional<Value>& value) {
    value ? push(lua, *value) : lua_pushnil(lua);
}

template <class Value>
std::vector<Value> read(const Slot& slot, Tag<std::vector<Value>> /*type*/) {
    std::vector<Value> items;
    for (lua_Integer i = 1, size = slot.list_size(); i <= size; ++i) {
        items.push_back(read(slot.at(i), Tag<Value>()));
        lua_pop(slot.lua, 1);
    }
    return items;
}

template <class Value>
void push(lua_State* lua, const std::vector<Value>& items) {
    luaL_checkstack(lua, 4, nullptr);
    lua_createtable(lua, static_cast<int>(items.size()), 0);
    lua_Integer count = 0;
    for (const Value& item : items) {
        push(lua, item);
        lua_rawseti(lua, -2, ++count);
    }
}

/// A property, with its type hidden, so that one piece of code serves every struct.
struct Member {
    struct Kind {
        void (*read_into)(const Slot& slot, void* value);
        void (*push_from)(lua_State* lua, const void* value);
        std::string (*name)(Glossary& glossary);
    };

    const About* about;
    std::ptrdiff_t offset; ///< In bytes, from the start of its owner.
    const Kind* kind;

    void read_into(Slot slot, void* owner) const;
    void push_from(lua_State* lua, const void* owner) const;
};

/// For a text that holds JSON, which Lua sees as a table.
extern const Member::Kind json_text_kind;

template <class Value>
inline constexpr Member::Kind kind_of{
    [](const Slot& slot, void* value) { *static_cast<Value*>(value) = read(slot, Tag<Value>()); },
    [](lua_State* lua, const void* value) { push(lua, *static_cast<const Value*>(value)); },
    [](Glossary& glossary) { return type_name(glossary, Tag<Value>()); }};

template <class Value>
Member member_at(const About& about, const void* owner, const Value& value) {
    return {&about, reinterpret_cast<const char*>(&value) - static_cast<const char*>(owner),
            about.is_json ? &json_text_kind : &kind_of<Value>};
}

template <Tabled Owner>
std::span<const Member> members_of() {
    static const std::vector<Member> members = std::apply(
        [](const auto&... row) {
            const auto& sample = usual<Owner>();
            return std::vector<Member>{member_at(row.about, &sample, sample.*row.member)...};
        },
        Table<Owner>::rows);
    return members;
}

struct ReadingRules {
    bool has_shorthand = false;             ///< A string stands for the first member.
    bool is_partial = false;                ///< No key is required.
    std::span<const About> other_keys = {}; ///< They are allowed, and left to the caller.
};

void read_members(const Slot& table, std::span<const Member> members, void* owner, const ReadingRules& rules);
void push_members(lua_State* lua, std::span<const Member> members, const void* owner);
/// Throws InputError if there is none.
const Member& member_named(const Slot& key, std::span<const Member> members);
/// Adds them to the glossary as a class, once, and returns its name.
std::string define_record(Glossary& glossary, const std::string& name, std::span<const Member> members);

template <Tabled Owner>
Owner read(const Slot& slot, Tag<Owner> /*type*/) {
    Owner owner = usual<Owner>();
    read_members(slot, members_of<Owner>(), &owner, {.has_shorthand = HasShorthand<Owner>});
    return owner;
}

template <Tabled Owner>
Changes<Owner> read(const Slot& slot, Tag<Changes<Owner>> /*type*/) {
    return {slot};
}

template <Tabled Owner>
Owner Changes<Owner>::onto(Owner owner) const {
    read_members(slot, members_of<Owner>(), &owner,
                 {.has_shorthand = HasShorthand<Owner>, .is_partial = true});
    return owner;
}

template <Tabled Owner>
void push(lua_State* lua, const Owner& owner) {
    push_members(lua, members_of<Owner>(), &owner);
}

template <Tabled Owner>
std::string type_name(Glossary& glossary, Tag<Changes<Owner>> /*type*/) {
    return type_name(glossary, Tag<Owner>());
}

/// As the Lua language server spells it.
template <class Value>
std::string type_name(Glossary& glossary, Tag<Value> /*type*/) {
    if constexpr (lua_name<Value> != nullptr) {
        return lua_name<Value>;
    } else if constexpr (WholeNumber<Value>) {
        return "integer";
    } else if constexpr (Optional<Value>) {
        return type_name(glossary, Tag<typename Value::value_type>()) + "?";
    } else if constexpr (List<Value>) {
        return list_type(type_name(glossary, Tag<typename Value::value_type>()));
    } else if constexpr (Enumeration<Value>) {
        return glossary.define_words(cpp_name<Value>(), words_for<Value>());
    } else if constexpr (Tabled<Value>) {
        return define_record(glossary, cpp_name<Value>(), members_of<Value>()) +
               (HasShorthand<Value> ? "|string" : "");
    } else {
        return cpp_name<Value>();
    }
}

} // namespace antipode::scripting
