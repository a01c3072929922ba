#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace antipode::scripting {

struct LuaToken {
    /// A word is a name, a keyword or a number. `open` and `close` are brackets, and `join` is `..`.
    enum class Kind : std::uint8_t { string, word, join, open, close, sign };

    Kind kind;
    std::string text; ///< Of a string, its value.
    int line;
};

/// Leaves out comments. It reports no errors: the compiler does that.
std::vector<LuaToken> lua_tokens(std::string_view source);

} // namespace antipode::scripting
