#include "script/records.hpp"

#include "core/checks.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace antipode::scripting {
namespace {

std::vector<std::string> keys_in(std::span<const Member> members, std::span<const About> others = {}) {
    std::vector<std::string> keys;
    for (const Member& member : members) keys.emplace_back(member.about->key);
    for (const About& about : others) keys.emplace_back(about.key);
    return keys;
}

void refuse_unknown_keys(const Slot& table, const std::vector<std::string>& known) {
    Sandbox::push_keys(table.lua, table.index);
    const Slot keys{table.lua, lua_gettop(table.lua)};
    for (lua_Integer i = 1, count = keys.list_size(); i <= count; ++i) {
        const Slot key = keys.at(i);
        if (key.type() != LUA_TSTRING) {
            table.reject(fmt::format("a table with names, such as {{{} = ...}}", known.front()));
        }
        const std::string word = read(key, Tag<std::string>());
        if (std::ranges::count(known, word) == 0) {
            const std::string hint = suggestion(word, known);
            throw InputError(
                fmt::format("{}: unknown key {}{}", table.path(), in_quotes(word),
                            hint.empty() ? fmt::format(". Allowed: {}", fmt::join(known, ", ")) : hint));
        }
        lua_pop(table.lua, 1);
    }
    lua_pop(table.lua, 1);
}

} // namespace

const Member::Kind json_text_kind{
    [](const Slot& slot, void* value) { *static_cast<std::string*>(value) = read_json_text(slot); },
    [](lua_State* lua, const void* value) { push_data(lua, *static_cast<const std::string*>(value)); },
    [](Glossary& /*glossary*/) { return std::string("any"); }};

void Member::read_into(Slot slot, void* owner) const {
    slot.range = about->range;
    slot.most = about->most_items;
    kind->read_into(slot, static_cast<char*>(owner) + offset);
}

void Member::push_from(lua_State* lua, const void* owner) const {
    kind->push_from(lua, static_cast<const char*>(owner) + offset);
}

void read_members(const Slot& table, std::span<const Member> members, void* owner,
                  const ReadingRules& rules) {
    if (rules.has_shorthand && table.type() != LUA_TTABLE) {
        members.front().read_into(table, owner);
        return;
    }
    if (table.type() != LUA_TTABLE) table.reject("a table");
    const auto known =
        std::ranges::count_if(members, [&](const Member& one) { return table.has(one.about->key); }) +
        std::ranges::count_if(rules.other_keys, [&](const About& one) { return table.has(one.key); });
    if (known != table.count_keys()) refuse_unknown_keys(table, keys_in(members, rules.other_keys));
    for (const Member& member : members) {
        const Slot slot = table.member(member.about->key);
        const bool is_needed = member.about->presence == Presence::required && !rules.is_partial;
        if (is_needed || !slot.is_absent()) member.read_into(slot, owner);
        lua_pop(table.lua, 1);
    }
}

void push_members(lua_State* lua, std::span<const Member> members, const void* owner) {
    luaL_checkstack(lua, 6, nullptr);
    lua_createtable(lua, 0, static_cast<int>(members.size()));
    for (const Member& member : members) {
        member.push_from(lua, owner);
        lua_setfield(lua, -2, member.about->key);
    }
}

const Member& member_named(const Slot& key, std::span<const Member> members) {
    const std::string word = read(key, Tag<std::string>());
    const auto member =
        std::ranges::find_if(members, [&](const Member& one) { return word == one.about->key; });
    if (member == members.end()) key.reject("the name of a property" + suggestion(word, keys_in(members)));
    return *member;
}

std::string define_record(Glossary& glossary, const std::string& name, std::span<const Member> members) {
    if (!glossary.records.try_emplace(name).second) return name;
    std::vector<Glossary::Entry> fields;
    fields.reserve(members.size());
    for (const Member& member : members) fields.emplace_back(*member.about, member.kind->name(glossary));
    glossary.records[name] = std::move(fields);
    return name;
}

} // namespace antipode::scripting
