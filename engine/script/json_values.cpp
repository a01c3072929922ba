#include "script/json_values.hpp"

#include "core/checks.hpp"
#include "core/game_data.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>

namespace antipode::scripting {

// NOLINTBEGIN(misc-no-recursion): limits::script_nesting and parse_json bound the depth

Json JsonMaker::make(const Slot& slot) {
    // A table that is listed many times is written each time.
    bytes_ += slot.type() == LUA_TSTRING ? static_cast<std::size_t>(lua_rawlen(slot.lua, slot.index)) : 0;
    if (++values_ > limits::script_values || bytes_ > limits::script_text * 8) {
        slot.reject(fmt::format("at most {} values, and {} MB of text", limits::script_values,
                                limits::script_text * 8 >> 20U));
    }
    if (std::optional<Json> json = special(slot)) return std::move(*json);
    switch (slot.type()) {
    case LUA_TNONE:
    case LUA_TNIL: return nullptr;
    case LUA_TBOOLEAN: return read(slot, Tag<bool>());
    case LUA_TSTRING: return read(slot, Tag<std::string>());
    case LUA_TTABLE: return make_table(slot);
    case LUA_TNUMBER:
        if (lua_isinteger(slot.lua, slot.index) != 0) {
            return std::int64_t{lua_tointeger(slot.lua, slot.index)};
        }
        return read(slot, Tag<double>());
    default: slot.reject("what a save can hold here, such as a number, a string, or a table of those");
    }
}

Json JsonMaker::mixed_table(const Slot& table, const Slot& /*keys*/) {
    table.reject("a list, or a table whose keys are all strings");
}

Json JsonMaker::make_table(const Slot& table) {
    if (++depth_ > limits::script_nesting) {
        table.reject(fmt::format("tables nested at most {} deep, with none that holds itself",
                                 limits::script_nesting));
    }
    lua_State* const lua = table.lua;
    luaL_checkstack(lua, 8, nullptr);
    Sandbox::push_keys(lua, table.index);
    const Slot keys{lua, lua_gettop(lua), "keys", &table};
    const auto count = static_cast<lua_Integer>(lua_rawlen(lua, keys.index));
    bool is_list = count > 0;
    bool is_object = true;
    for (lua_Integer i = 1; i <= count; ++i) {
        const Slot key = keys.at(i);
        is_list = is_list && lua_isinteger(lua, key.index) != 0 && lua_tointeger(lua, key.index) == i;
        is_object = is_object && key.type() == LUA_TSTRING && !is_reserved(lua_tostring(lua, key.index));
        lua_pop(lua, 1);
    }
    Json json = is_list ? Json::array() : Json::object();
    if (!is_list && !is_object) json = mixed_table(table, keys);
    for (lua_Integer i = 1; is_list && i <= count; ++i) {
        json.push_back(make(table.at(i)));
        lua_pop(lua, 1);
    }
    if (is_object) json.get_ref<Json::object_t&>().reserve(static_cast<std::size_t>(count));
    for (lua_Integer i = 1; is_object && i <= count; ++i) {
        const std::string key = make(keys.at(i));
        lua_rawget(lua, table.index);
        // Not by [], which would search all the keys before it.
        json.get_ref<Json::object_t&>().emplace_back(key, make({lua, lua_gettop(lua), key, &table}));
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
    --depth_;
    return json;
}

void push_json(lua_State* lua, const Json& json, const std::function<bool(const Json&)>& special) {
    luaL_checkstack(lua, 6, nullptr);
    if (json.is_boolean()) {
        push(lua, json.get<bool>());
    } else if (json.is_number_integer() && json <= std::numeric_limits<std::int64_t>::max()) {
        push(lua, json.get<std::int64_t>());
    } else if (json.is_number()) {
        push(lua, json.get<double>());
    } else if (json.is_string()) {
        push(lua, json.get_ref<const std::string&>());
    } else if (json.is_array()) {
        lua_createtable(lua, static_cast<int>(json.size()), 0);
        lua_Integer count = 0;
        for (const Json& item : json) {
            push_json(lua, item, special);
            lua_rawseti(lua, -2, ++count);
        }
    } else if (!json.is_object()) {
        lua_pushnil(lua);
    } else if (!special || !special(json)) {
        lua_createtable(lua, 0, static_cast<int>(json.size()));
        for (const auto& [key, member] : json.get_ref<const Json::object_t&>()) {
            push(lua, key);
            push_json(lua, member, special);
            lua_rawset(lua, -3);
        }
    }
}

// NOLINTEND(misc-no-recursion)

Json read(const Slot& slot, Tag<Json> /*type*/) {
    return JsonMaker().make(slot);
}

std::string read_json_text(const Slot& slot) {
    return slot.is_absent() ? "" : json_text(read(slot, Tag<Json>()));
}

DataValue read(const Slot& slot, Tag<DataValue> /*type*/) {
    if (slot.is_absent()) return {};
    return GameData(R"({"":)" + read_json_text(slot) + "}").value("");
}

void push_data(lua_State* lua, const std::string& json) {
    json.empty() ? lua_pushnil(lua) : push_json(lua, parse_json(json, limits::nesting), {});
}

} // namespace antipode::scripting
