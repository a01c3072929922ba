#include "script/lua_tokens.hpp"

#include <algorithm>
#include <charconv>
#include <locale>
#include <optional>

namespace antipode::scripting {
namespace {

/// Removes up to `count` letters from the start of `rest`, and returns them.
std::string_view take_letters(std::string_view& rest, std::size_t count) {
    const std::string_view taken = rest.substr(0, count);
    rest.remove_prefix(taken.size());
    return taken;
}

/// Such as [==[text]==].
std::optional<std::string> take_long_string(std::string_view& rest) {
    const std::size_t second = rest.find_first_not_of('=', 1);
    if (!rest.starts_with('[') || second == std::string_view::npos || rest[second] != '[') {
        return std::nullopt;
    }
    const std::string end = "]" + std::string(second - 1, '=') + "]";
    take_letters(rest, second + 1);
    if (rest.starts_with('\n')) take_letters(rest, 1);
    std::string text(take_letters(rest, rest.find(end)));
    take_letters(rest, end.size());
    return text;
}

unsigned take_digits(std::string_view& rest, std::size_t most, int base) {
    unsigned number = 0;
    const std::string digits(rest.substr(0, most));
    const char* const end = std::from_chars(digits.data(), digits.data() + digits.size(), number, base).ptr;
    take_letters(rest, static_cast<std::size_t>(end - digits.data()));
    return number;
}

std::string utf8_of(unsigned code) {
    if (code < 0x80) return {static_cast<char>(code)};
    std::string bytes;
    unsigned room = 0x3f; // for bits in the first byte
    for (; code > room; code >>= 6U, room >>= 1U) {
        bytes.insert(bytes.begin(), static_cast<char>(0x80U | (code & 0x3fU)));
    }
    return static_cast<char>(~room << 1U | code) + bytes;
}

/// What follows a backslash.
std::string take_escape(std::string_view& rest) {
    if (rest.substr(0, 1).find_first_of("0123456789") == 0) {
        return {static_cast<char>(take_digits(rest, 3, 10))};
    }
    const std::string_view letter = take_letters(rest, 1);
    if (letter == "x") return {static_cast<char>(take_digits(rest, 2, 16))};
    if (letter == "z") {
        take_letters(rest, rest.find_first_not_of(" \t\r\n"));
        return {};
    }
    if (letter == "u") {
        take_letters(rest, 1);
        const unsigned code = take_digits(rest, 8, 16);
        take_letters(rest, 1);
        return utf8_of(code);
    }
    // No file's name holds a control character, so any one will do.
    return letter.find_first_of("abfnrtv") == 0 ? "\n" : std::string(letter);
}

std::string take_short_string(std::string_view& rest) {
    const std::string_view quote = take_letters(rest, 1);
    std::string text;
    while (!rest.empty()) {
        const std::string_view letter = take_letters(rest, 1);
        if (letter == quote || letter == "\n") break;
        text += letter == "\\" ? take_escape(rest) : std::string(letter);
    }
    return text;
}

bool is_in_word(char letter) {
    return letter == '_' || std::isalnum(letter, std::locale::classic());
}

/// Nothing for a space or a comment.
std::optional<LuaToken> take_token(std::string_view& rest, int line) {
    using enum LuaToken::Kind;
    const auto taken = [&](LuaToken::Kind kind, std::size_t letters) {
        return LuaToken{kind, std::string(take_letters(rest, letters)), line};
    };
    if (rest.starts_with("--")) {
        take_letters(rest, 2);
        if (!take_long_string(rest)) take_letters(rest, rest.find('\n'));
        return std::nullopt;
    }
    const char first = rest.front();
    if (std::isspace(first, std::locale::classic())) {
        take_letters(rest, 1);
        return std::nullopt;
    }
    if (first == '"' || first == '\'') return LuaToken{string, take_short_string(rest), line};
    if (const auto text = take_long_string(rest)) return LuaToken{string, *text, line};
    if (rest.starts_with("...")) return taken(word, 3);
    if (rest.starts_with("..")) return taken(join, 2);
    if (is_in_word(first)) {
        return taken(word,
                     static_cast<std::size_t>(std::ranges::find_if_not(rest, is_in_word) - rest.begin()));
    }
    if (first == '(' || first == '[' || first == '{') return taken(open, 1);
    return taken(first == ')' || first == ']' || first == '}' ? close : sign, 1);
}

} // namespace

std::vector<LuaToken> lua_tokens(std::string_view source) {
    std::vector<LuaToken> tokens;
    for (int line = 1; !source.empty();) {
        const std::string_view before = source;
        if (auto token = take_token(source, line)) tokens.push_back(std::move(*token));
        line += static_cast<int>(std::ranges::count(before.substr(0, before.size() - source.size()), '\n'));
    }
    return tokens;
}

} // namespace antipode::scripting
