#include "script/sandbox_errors.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <optional>

namespace antipode::sandboxed {
namespace {

constexpr std::size_t most_calls = 20;
constexpr int deepest_level = 1000; // Lua finds each level by counting from the top
constexpr std::size_t longest_message = 1000;
constexpr std::size_t longest_function_name = 80;

/// The length of the UTF-8 character that `text` begins with. Zero if it is invalid, or NUL.
std::size_t character_length(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80U) return lead == 0 ? 0 : 1;
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length < 2 || length > 4 || length > text.size()) return 0;
    std::uint32_t code = lead & (0x7FU >> length);
    for (const char next : text.substr(1, length - 1)) {
        const auto byte = static_cast<unsigned char>(next);
        if ((byte & 0xC0U) != 0x80U) return 0;
        code = (code << 6U) | (byte & 0x3FU);
    }
    constexpr std::array<std::uint32_t, 3> least{0x80, 0x800, 0x10000};
    const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < least.at(length - 2) || code > 0x10FFFF || is_surrogate ? 0 : length;
}

std::string presentable(std::string_view text, std::size_t longest) {
    std::string shown;
    while (!text.empty() && shown.size() < longest) {
        const std::size_t length = character_length(text);
        shown += length == 0 ? "\xEF\xBF\xBD" : text.substr(0, length);
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return text.empty() ? shown : shown + "...";
}

/// As Lua writes a chunk's name in a message.
std::string abbreviated(const std::string& chunk) {
    constexpr std::size_t room = LUA_IDSIZE - 1;
    if (chunk.starts_with('=') || chunk.size() - 1 <= room) return chunk.substr(1, room);
    return "..." + chunk.substr(chunk.size() - (room - 3));
}

struct WrittenPosition {
    int line = 0;
    std::size_t length = 0;
};

/// Reads "name:line: " from the start of `text`.
std::optional<WrittenPosition> position_in(std::string_view text, const std::string& name) {
    if (!text.starts_with(name + ':')) return {};
    int line = 0;
    const char* const end = std::from_chars(&text[name.size()] + 1, &text.back() + 1, line).ptr;
    const auto length = static_cast<std::size_t>(end - text.data());
    if (line == 0 || !text.substr(length).starts_with(": ")) return {};
    return WrittenPosition{line, length + 2};
}

void erase_positions(std::string& message, const std::string& name) {
    for (std::size_t at = message.find(name); at < message.size(); at = message.find(name, at)) {
        const bool begins_word = at == 0 || message[at - 1] == ' ' || message[at - 1] == '\n';
        const auto position = position_in(std::string_view(message).substr(at), name);
        if (begins_word && position) {
            message.erase(at, position->length);
        } else {
            ++at;
        }
    }
}

/// Removes the position that the message begins with, if that is in the file.
std::optional<ScriptError::Call> take_position(std::string& message, const std::string& file) {
    for (const std::string& name : {abbreviated('@' + file), file}) {
        if (const auto position = position_in(message, name)) {
            message.erase(0, position->length);
            return ScriptError::Call{file, position->line};
        }
    }
    return {};
}

std::optional<ScriptError::Call> take_any_position(std::string& message, const Calls& calls,
                                                   const std::set<std::string>& chunks) {
    for (const ScriptError::Call& call : calls) { // first, since two long names may end alike
        if (auto place = take_position(message, call.file)) return place;
    }
    for (const std::string& chunk : chunks) {
        if (!chunk.starts_with('@')) continue;
        if (auto place = take_position(message, chunk.substr(1))) return place;
    }
    return {};
}

/// Lua names a function after the caller's variable, which means nothing if the caller is the engine.
std::string called_name(lua_State* thread, int level, const lua_Debug& frame) {
    if (!frame.name) return {};
    const std::string_view kind = frame.namewhat;
    lua_Debug caller{};
    if ((kind == "local" || kind == "upvalue") && lua_getstack(thread, level + 1, &caller) != 0) {
        lua_getinfo(thread, "S", &caller);
        if (*caller.source != '@') return {};
    }
    const std::string_view name = frame.name;
    return name == "?" ? "" : presentable(name, longest_function_name);
}

} // namespace

void add_calls(lua_State* thread, Calls& calls) {
    lua_Debug frame{};
    for (int level = 0; level < deepest_level && calls.size() < most_calls; ++level) {
        if (lua_getstack(thread, level, &frame) == 0) return;
        lua_getinfo(thread, "Sln", &frame);
        if (*frame.source != '@') continue;
        calls.push_back({frame.source + 1, frame.currentline, called_name(thread, level, frame)});
    }
}

std::string error_message(lua_State* lua) {
    const int type = lua_type(lua, -1);
    if (type == LUA_TNIL) return "an error was raised with no message";
    if (luaL_getmetafield(lua, -1, "__tostring") == LUA_TNIL) {
        lua_pushvalue(lua, -1);
    } else {
        lua_pushvalue(lua, -2);
        if (lua_pcall(lua, 1, 1, 0) != LUA_OK) lua_copy(lua, -2, -1);
    }
    std::size_t size = 0;
    const char* const text = lua_tolstring(lua, -1, &size);
    std::string message =
        text ? std::string(text, size)
             : fmt::format("an error was raised with a {} value for its message", lua_typename(lua, type));
    lua_pop(lua, 1);
    return message;
}

ScriptError script_error(std::string_view message, Calls calls, const std::set<std::string>& chunks) {
    std::string text(message.substr(0, 4 * longest_message));
    for (const std::string& chunk : chunks) {
        if (chunk.starts_with('=')) erase_positions(text, abbreviated(chunk));
    }
    std::optional<ScriptError::Call> place = take_any_position(text, calls, chunks);
    text = presentable(text, longest_message);
    if (!place && calls.empty()) return {text, {}};
    if (!place) place = calls.front();

    const auto is_there = [&](const ScriptError::Call& call) {
        return call.file == place->file && call.line == place->line;
    };
    if (std::ranges::none_of(calls, is_there)) calls.insert(calls.begin(), *place);
    return {fmt::format("{}:{}: {}", place->file, place->line, text), std::move(calls)};
}

} // namespace antipode::sandboxed
