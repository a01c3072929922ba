#include "script/api.hpp"

#include "core/checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace antipode::scripting {
namespace {

template <class Target>
const Target& bound_to(lua_State* lua) {
    return *static_cast<const Target*>(lua_touserdata(lua, lua_upvalueindex(1)));
}

template <class Target>
void push_bound(lua_State* lua, lua_CFunction code, const Target& target, int more_upvalues = 0) {
    lua_pushlightuserdata(lua, const_cast<Target*>(&target));
    lua_insert(lua, -1 - more_upvalues);
    lua_pushcclosure(lua, code, 1 + more_upvalues);
}

/// Turns an exception into Lua's error, which gets the script's file and line.
template <class Work>
int raising_errors(lua_State* lua, const std::string& title, const Work& work) {
    std::string message;
    try {
        return work();
    } catch (const std::exception& error) {
        message = error.what();
    }
    // The engine's own messages name the call as C++ does.
    const bool is_named =
        message.starts_with("Entity::") || message.starts_with("World::") || message.starts_with("Joint::");
    if (is_named) message.erase(0, message.find(' ') + 1);
    lua_Debug caller{};
    const bool is_from_script =
        lua_getstack(lua, 1, &caller) != 0 && lua_getinfo(lua, "S", &caller) != 0 && *caller.source == '@';
    is_from_script ? luaL_where(lua, 1) : push(lua, "");
    push(lua, title.empty() ? message : title + ": " + message);
    lua_concat(lua, 2);
    return lua_error(lua);
}

/// A method's second upvalue is the metatable of its class.
bool is_called_on_its_class(lua_State* lua) {
    if (lua_getmetatable(lua, 1) == 0) return false;
    const bool is_same = lua_rawequal(lua, -1, lua_upvalueindex(2)) != 0;
    lua_pop(lua, 1);
    return is_same;
}

int call_function(lua_State* lua) {
    const auto& function = bound_to<Function>(lua);
    Sandbox::of(lua).check_limits(lua);
    const bool is_for_runtime = function.title.empty();
    const Sandbox::Watched watched(lua, is_for_runtime ? Activity::lua : Activity::binding);
    return raising_errors(lua, function.title, [&] {
        if (function.self_key != nullptr && !is_called_on_its_class(lua)) {
            throw InputError("it is a method, so call it with a colon, and not with a dot");
        }
        const auto count = static_cast<int>(function.arguments.size());
        if (const int extra = lua_gettop(lua) - count; extra > 0 && !function.name.starts_with("__")) {
            const int own = count - (function.self_key != nullptr ? 1 : 0);
            refuse("arguments", std::to_string(own + extra), fmt::format("at most {}", own));
        }
        lua_settop(lua, count);
        return function.call(lua, function);
    });
}

[[noreturn]] void refuse_member(const Class& type, const Slot& key) {
    std::vector<std::string> names;
    names.reserve(type.functions.size() + type.fields.size());
    for (const Function& function : type.functions) names.push_back(function.name);
    for (const Member& field : type.fields) names.emplace_back(field.about->key);
    const std::string word =
        key.type() == LUA_TSTRING ? lua_tostring(key.lua, key.index) : luaL_typename(key.lua, key.index);
    const auto is_called_so = [&](const Member& member) { return word == member.about->key; };
    if (type.key == &registry_key<EntityId> && std::ranges::any_of(members_of<EntityDef>(), is_called_so)) {
        throw InputError(fmt::format("{0} is a property, so use entity:get({0}) or entity:set({0}, value)",
                                     in_quotes(word)));
    }
    throw InputError(
        fmt::format("{} has no field {}{}", type.name, in_quotes(word),
                    std::ranges::count(names, word) > 0 ? " that can be set" : suggestion(word, names)));
}

const Member& field_named(const Class& type, const Slot& key) {
    for (const Member& field : type.fields) {
        if (key.type() == LUA_TSTRING &&
            std::string_view(field.about->key) == lua_tostring(key.lua, key.index)) {
            return field;
        }
    }
    refuse_member(type, key);
}

/// A vector's x, y or z is its first, second or third item. 0 for any other key.
lua_Integer axis_named(lua_State* lua, const Class& type) {
    if (type.key != &registry_key<Vec3> || lua_type(lua, 1) != LUA_TTABLE) return 0;
    if (lua_type(lua, 2) != LUA_TSTRING || lua_rawlen(lua, 2) != 1) return 0;
    const char letter = *lua_tostring(lua, 2);
    return letter >= 'x' && letter <= 'z' ? letter - 'x' + 1 : 0;
}

/// It ignores its first argument, since a class that has fields has only one object.
int get_field(lua_State* lua) {
    const auto& type = bound_to<Class>(lua);
    return raising_errors(lua, "", [&] {
        const Member& field = field_named(type, {lua, 2});
        field.push_from(lua, type.owner_of_fields(Session::of(lua)));
        return 1;
    });
}

/// Its second upvalue is the table of methods.
int get_vector_member(lua_State* lua) {
    if (const lua_Integer axis = axis_named(lua, bound_to<Class>(lua)); axis != 0) {
        lua_rawgeti(lua, 1, axis);
        return 1;
    }
    if (lua_type(lua, 2) == LUA_TNUMBER) return 0; // as ipairs asks
    lua_pushvalue(lua, 2);
    return lua_rawget(lua, lua_upvalueindex(2)) != LUA_TNIL ? 1 : get_field(lua);
}

/// Pushes what is to be a class's `__index`. If that is its table of methods, Lua finds one without a call.
void push_index(lua_State* lua, const Class& type, int methods) {
    lua_pushvalue(lua, methods);
    if (type.key == &registry_key<Vec3>) {
        push_bound(lua, get_vector_member, type, 1);
        return;
    }
    lua_createtable(lua, 0, 1);
    push_bound(lua, get_field, type);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
}

int set_member(lua_State* lua) {
    const auto& type = bound_to<Class>(lua);
    return raising_errors(lua, "", [&] {
        if (const lua_Integer axis = axis_named(lua, type); axis != 0) {
            push(lua, read({lua, 3, lua_tostring(lua, 2)}, Tag<double>()));
            lua_rawseti(lua, 1, axis);
            return 0;
        }
        const Member& field = field_named(type, {lua, 2});
        const Slot holder{lua, 1, type.global};
        field.read_into({lua, 3, field.about->key, &holder}, type.owner_of_fields(Session::of(lua)));
        return 0;
    });
}

void add_functions(lua_State* lua, const Class& type, int table, int metatable) {
    for (const Function& function : type.functions) {
        if (function.code == nullptr) continue;
        lua_pushvalue(lua, metatable);
        push_bound(lua, call_function, function, 1);
        lua_setfield(lua, function.name.starts_with("__") ? metatable : table, function.name.c_str());
    }
}

/// One that is called "game.pace" goes among the methods of `game`, and "hud" goes there too.
void install_only(lua_State* lua, const Class& type, int metatable, int natives) {
    lua_newuserdatauv(lua, 0, 0);
    lua_pushvalue(lua, metatable);
    lua_setmetatable(lua, -2);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, metatable, "only");
    const std::size_t dot = type.global.find('.');
    if (lua_getfield(lua, natives, "Game") == LUA_TTABLE && type.global != "game") {
        lua_pushvalue(lua, -2);
        lua_setfield(lua, -2, type.global.substr(dot + 1).c_str());
    }
    lua_pop(lua, 1);
    if (dot == std::string::npos) lua_setglobal(lua, type.global.c_str());
}

void install_class(lua_State* lua, const Class& type, int natives) {
    lua_newtable(lua);
    const int metatable = lua_gettop(lua);
    lua_newtable(lua);
    const int methods = lua_gettop(lua);
    add_functions(lua, type, methods, metatable);
    for (const char* key : {"__name", "__metatable"}) {
        push(lua, type.name);
        lua_setfield(lua, metatable, key);
    }
    push_index(lua, type, methods);
    lua_setfield(lua, metatable, "__index");
    push_bound(lua, set_member, type);
    lua_setfield(lua, metatable, "__newindex");
    if (type.destroy != nullptr) {
        lua_pushcfunction(lua, type.destroy);
        lua_setfield(lua, metatable, "__gc");
    }
    lua_setfield(lua, natives, type.name.c_str());
    lua_pushvalue(lua, metatable);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, type.key);
    if (!type.global.empty()) install_only(lua, type, metatable, natives);
    lua_settop(lua, natives);
}

} // namespace

Function& Class::declare(const char* called, const char* arguments, const char* result, const char* about) {
    Function& function = functions.emplace_back();
    function.name = called;
    const std::string owner = global.empty() ? name : global;
    const bool is_operator = function.name.starts_with("__");
    const bool is_method = key != nullptr && !is_operator;
    if (is_operator) function.title = name;
    if (!is_operator && name != "native") function.title = is_method ? owner + ":" + called : called;
    function.help = about;
    function.self_key = is_method ? key : nullptr;
    Signature written{{}, result};
    std::istringstream words(std::string(is_method ? "self " : "") + arguments);
    for (std::string word; words >> word;) {
        function.arguments.push_back(word.substr(0, word.find(':')));
        written.arguments.push_back(word.substr(word.find(':') + 1));
    }
    function.signature = [written](Glossary&) { return written; };
    return function;
}

void Class::adopt(Function& function, void (*code)(), int (*call)(lua_State*, const Function&),
                  Signature (*signature)(Glossary&)) {
    function.code = code;
    function.call = call;
    function.signature = signature;
}

const Api& api() {
    static const Api whole = [] {
        Api made;
        // What follows bind_game is also a member of `game`.
        for (const auto bind :
             {bind_world, bind_entity, bind_geometry, bind_game, bind_interface, bind_runtime}) {
            bind(made);
        }
        return made;
    }();
    return whole;
}

void install_api(lua_State* lua) {
    make_handle_cache(lua);
    lua_newtable(lua);
    const int natives = lua_gettop(lua);
    for (const Class& type : api().classes) install_class(lua, type, natives);
    add_functions(lua, api().natives, natives, natives);
    lua_pushglobaltable(lua);
    add_functions(lua, api().globals, lua_gettop(lua), natives);
    lua_pop(lua, 1);
}

void push_only(lua_State* lua, const void* key) {
    lua_rawgetp(lua, LUA_REGISTRYINDEX, key);
    lua_getfield(lua, -1, "only");
    lua_remove(lua, -2);
}

} // namespace antipode::scripting
