#include "script/values.hpp"

#include "core/checks.hpp"
#include "core/color_text.hpp"
#include "core/json_text.hpp"
#include "input/buttons.hpp"
#include "script/session.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace antipode::scripting {
namespace {

std::string description_of(const Slot& slot) {
    lua_State* const lua = slot.lua;
    switch (slot.type()) {
    case LUA_TNONE: return "nothing";
    case LUA_TNIL: return "nil";
    case LUA_TBOOLEAN: return lua_toboolean(lua, slot.index) != 0 ? "true" : "false";
    case LUA_TNUMBER: return fmt::format("{}", lua_tonumber(lua, slot.index));
    case LUA_TSTRING:
        return in_quotes(
            {lua_tostring(lua, slot.index), static_cast<std::size_t>(lua_rawlen(lua, slot.index))});
    default: break;
    }
    const bool is_ours = slot.type() == LUA_TUSERDATA || is_instance(lua, slot.index, &registry_key<Vec3>);
    const bool has_name = is_ours && luaL_getmetafield(lua, slot.index, "__name") == LUA_TSTRING;
    const std::string name = has_name ? lua_tostring(lua, -1) : luaL_typename(lua, slot.index);
    return (std::string_view("AEIOU").find(name.front()) != std::string_view::npos ? "an " : "a ") + name;
}

template <std::size_t Count>
std::array<double, Count> read_numbers(const Slot& slot, const char* expected) {
    if (slot.type() != LUA_TTABLE || lua_rawlen(slot.lua, slot.index) != Count) slot.reject(expected);
    std::array<double, Count> numbers{};
    for (std::size_t i = 0; i < Count; ++i) {
        numbers[i] = read(slot.at(static_cast<lua_Integer>(i) + 1), Tag<double>());
        lua_pop(slot.lua, 1);
    }
    return numbers;
}

void push_numbers(lua_State* lua, std::initializer_list<double> numbers) {
    lua_createtable(lua, static_cast<int>(numbers.size()), 0);
    lua_Integer count = 0;
    for (const double number : numbers) {
        lua_pushnumber(lua, number);
        lua_rawseti(lua, -2, ++count);
    }
}

} // namespace

Session& Slot::session() const {
    return Session::of(lua);
}

// NOLINTNEXTLINE(misc-no-recursion): whatever reads the tables bounds their depth
std::string Slot::path() const {
    const std::string start = holder != nullptr ? holder->path() : "";
    if (item != 0) return fmt::format("{}[{}]", start, item);
    return start.empty() ? std::string(key) : fmt::format("{}.{}", start, key);
}

Slot Slot::member(const char* name) const {
    luaL_checkstack(lua, 4, nullptr);
    lua_pushstring(lua, name);
    lua_rawget(lua, index);
    return {lua, lua_gettop(lua), name, this};
}

Slot Slot::at(lua_Integer number) const {
    luaL_checkstack(lua, 4, nullptr);
    lua_rawgeti(lua, index, number);
    return {lua, lua_gettop(lua), {}, this, number, range};
}

bool Slot::has(const char* name) const {
    const bool is_there = !member(name).is_absent();
    lua_pop(lua, 1);
    return is_there;
}

lua_Integer Slot::count_keys() const {
    luaL_checkstack(lua, 2, nullptr);
    lua_Integer count = 0;
    for (lua_pushnil(lua); lua_next(lua, index) != 0; lua_pop(lua, 1)) ++count;
    return count;
}

lua_Integer Slot::list_size() const {
    if (type() != LUA_TTABLE) reject("a list");
    const lua_Integer size = count_keys();
    if (size != static_cast<lua_Integer>(lua_rawlen(lua, index))) reject("a list, with no names or gaps");
    if (most > 0 && size > static_cast<lua_Integer>(most)) {
        refuse(path(), fmt::format("a list of {}", size), fmt::format("at most {}", most));
    }
    Sandbox::of(lua).check_limits(lua);
    return size;
}

void Slot::reject(std::string_view expected) const {
    refuse(path(), description_of(*this), expected);
}

bool is_instance(lua_State* lua, int index, const void* key) {
    luaL_checkstack(lua, 2, nullptr);
    if (lua_getmetatable(lua, index) == 0) return false;
    lua_rawgetp(lua, LUA_REGISTRYINDEX, key);
    const bool is_same = lua_rawequal(lua, -1, -2) != 0;
    lua_pop(lua, 2);
    return is_same;
}

bool read(const Slot& slot, Tag<bool> /*type*/) {
    if (slot.type() != LUA_TBOOLEAN) slot.reject("true or false");
    return lua_toboolean(slot.lua, slot.index) != 0;
}

double read(const Slot& slot, Tag<double> /*type*/) {
    if (slot.type() != LUA_TNUMBER) slot.reject("a number");
    const double number = lua_tonumber(slot.lua, slot.index);
    if (!std::isfinite(number)) slot.reject("a finite number");
    if (!slot.range.contains(number)) require_in(slot.path(), number, slot.range);
    return number;
}

std::int64_t read_whole_number(const Slot& slot, Range fits) {
    const Range allowed{std::max(fits.min, slot.range.min), std::min(fits.max, slot.range.max)};
    const double number = slot.type() == LUA_TNUMBER ? lua_tonumber(slot.lua, slot.index) : std::nan("");
    if (!allowed.contains(number) || number != std::floor(number)) {
        slot.reject(fmt::format("a whole number from {:.0f} to {:.0f}", allowed.min, allowed.max));
    }
    return static_cast<std::int64_t>(number);
}

std::string read(const Slot& slot, Tag<std::string> /*type*/) {
    if (slot.type() == LUA_TNUMBER) return fmt::format("{:.14g}", lua_tonumber(slot.lua, slot.index));
    if (slot.type() != LUA_TSTRING) slot.reject("a string");
    Sandbox::of(slot.lua).check_limits(slot.lua); // one long string may be listed many times
    std::size_t length = 0;
    const char* const bytes = lua_tolstring(slot.lua, slot.index, &length);
    if (slot.most > 0 && length > slot.most) slot.reject(fmt::format("at most {} bytes", slot.most));
    std::string text(bytes, length);
    if (std::ranges::any_of(text, [](unsigned char byte) { return byte >= 0x80; })) {
        check_utf8(slot.path(), text);
    }
    return text;
}

Vec2 read(const Slot& slot, Tag<Vec2> /*type*/) {
    const auto [x, y] = read_numbers<2>(slot, "two numbers, as {x, y}");
    return {x, y};
}

Vec3 read(const Slot& slot, Tag<Vec3> /*type*/) {
    const auto [x, y, z] = read_numbers<3>(slot, "three numbers, as {x, y, z}");
    return {x, y, z};
}

Range read(const Slot& slot, Tag<Range> /*type*/) {
    constexpr const char* expected = "two numbers, as {least, greatest}";
    const auto [least, greatest] = read_numbers<2>(slot, expected);
    if (least > greatest) slot.reject(expected);
    return {least, greatest};
}

Size read(const Slot& slot, Tag<Size> /*type*/) {
    Slot sides = slot;
    sides.range = {1, limits::image_side};
    const auto [width, height] = read_numbers<2>(sides, "two numbers, as {width, height}");
    return {static_cast<int>(width), static_cast<int>(height)};
}

Color read(const Slot& slot, Tag<Color> /*type*/) {
    const std::optional<Color> color =
        slot.type() == LUA_TSTRING ? color_in(read(slot, Tag<std::string>())) : std::nullopt;
    if (!color) slot.reject("a colour, as \"#rrggbb\"");
    return *color;
}

Layers read(const Slot& slot, Tag<Layers> /*type*/) {
    Layers layers = Layers::none();
    for (lua_Integer i = 1, size = slot.list_size(); i <= size; ++i) {
        layers = layers | Layers{static_cast<int>(read_whole_number(slot.at(i), {0, Layers::count - 1}))};
        lua_pop(slot.lua, 1);
    }
    return layers;
}

Binding read(const Slot& slot, Tag<Binding> /*type*/) {
    const std::string word = slot.type() == LUA_TSTRING ? read(slot, Tag<std::string>()) : "";
    if (word.size() == 1 && word[0] >= 'A' && word[0] <= 'Z') return word[0];
    const std::vector<std::string>& words = button_words();
    const auto match = std::ranges::find(words, word);
    if (match == words.end()) {
        slot.reject(R"(a button such as "e", "space" or "pad_x")" + suggestion(word, words));
    }
    return static_cast<Button>(match - words.begin());
}

std::size_t read_choice(const Slot& slot, const std::vector<std::string>& words) {
    const auto match =
        slot.type() == LUA_TSTRING ? std::ranges::find(words, read(slot, Tag<std::string>())) : words.end();
    if (match == words.end()) slot.reject(one_of(words));
    return static_cast<std::size_t>(match - words.begin());
}

void push(lua_State* lua, bool truth) {
    lua_pushboolean(lua, truth ? 1 : 0);
}
void push(lua_State* lua, double number) {
    lua_pushnumber(lua, number);
}
void push(lua_State* lua, const std::string& text) {
    lua_pushlstring(lua, text.data(), text.size());
}
void push(lua_State* lua, const char* text) {
    lua_pushstring(lua, text);
}
void push(lua_State* lua, const Vec2& pair) {
    push_numbers(lua, {pair.x, pair.y});
}
void push(lua_State* lua, const Range& range) {
    push_numbers(lua, {range.min, range.max});
}
void push(lua_State* lua, const Size& size) {
    push(lua, Vec2(size.width, size.height));
}
void push(lua_State* lua, Color color) {
    push(lua, color_text(color));
}

void push(lua_State* lua, const Vec3& vector) {
    push_numbers(lua, {vector.x, vector.y, vector.z});
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &registry_key<Vec3>);
    lua_setmetatable(lua, -2);
}

void push(lua_State* lua, const Layers& layers) {
    lua_newtable(lua);
    lua_Integer count = 0;
    for (int layer = 0; layer < Layers::count; ++layer) {
        if (!layers.has(layer)) continue;
        lua_pushinteger(lua, layer);
        lua_rawseti(lua, -2, ++count);
    }
}

void push(lua_State* lua, const Binding& binding) {
    const char* const letter = std::get_if<char>(&binding);
    push(lua, letter != nullptr ? std::string{*letter}
                                : button_words().at(static_cast<std::size_t>(std::get<Button>(binding))));
}

} // namespace antipode::scripting
