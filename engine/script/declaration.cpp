#include "script/declaration.hpp"

#include "script/lua_tokens.hpp"

#include <antipode/limits.hpp>

#include <algorithm>

namespace antipode::scripting {
namespace {

using Tokens = std::span<const LuaToken>;

bool is_mark(Tokens tokens, std::size_t at, std::string_view text) {
    return at < tokens.size() && tokens[at].kind != LuaToken::Kind::string && tokens[at].text == text;
}

/// What lies between the commas inside the bracket that `tokens` start with.
std::vector<Tokens> items_within(Tokens tokens) {
    std::vector<Tokens> items;
    int depth = 1;
    for (std::size_t at = 1, start = 1; at < tokens.size() && depth > 0; ++at) {
        if (tokens[at].kind == LuaToken::Kind::open) ++depth;
        if (tokens[at].kind == LuaToken::Kind::close) --depth;
        if (depth > 1 || (depth == 1 && !is_mark(tokens, at, ",") && !is_mark(tokens, at, ";"))) continue;
        if (at > start) items.push_back(tokens.subspan(start, at - start));
        start = at + 1;
    }
    return items;
}

/// A number, true or false.
Json plain_literal(Tokens tokens) {
    std::string text;
    for (const LuaToken& token : tokens) text += token.kind == LuaToken::Kind::string ? "?" : token.text;
    if (text.starts_with('.')) text.insert(0, "0");
    const Json value = Json::parse(text, nullptr, false);
    return value.is_number() || value.is_boolean() ? value : Json();
}

// NOLINTNEXTLINE(misc-no-recursion): limits::nesting bounds the depth
Json literal(Tokens tokens, std::size_t depth = 0) {
    if (tokens.size() == 1 && tokens[0].kind == LuaToken::Kind::string) return tokens[0].text;
    if (is_mark(tokens, 0, "vector") && is_mark(tokens, 1, "(")) {
        tokens = tokens.subspan(1);
    } else if (!is_mark(tokens, 0, "{")) {
        return plain_literal(tokens);
    }
    if (depth >= limits::nesting || tokens.back().kind != LuaToken::Kind::close) return {};
    const std::vector<Tokens> items = items_within(tokens);
    const bool has_names = !items.empty() && is_mark(items[0], 1, "=");
    Json table = has_names ? Json::object() : Json::array();
    for (const Tokens item : items) {
        if (is_mark(item, 1, "=") != has_names) return {};
        Json value = literal(item.subspan(has_names ? 2 : 0), depth + 1);
        if (value.is_null()) return {};
        (has_names ? table[item[0].text] : table.emplace_back()) = std::move(value);
    }
    return table;
}

std::string without_dashes(std::string_view comment) {
    comment.remove_prefix(std::min(comment.find_first_not_of("- "), comment.size()));
    return std::string(comment.substr(0, comment.find_last_not_of(" \r") + 1));
}

/// Dashes in a string start no comment.
std::string comment_on(std::string_view line) {
    char quote = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (quote == 0 && line.substr(at).starts_with("--")) return without_dashes(line.substr(at));
        if (line[at] == '\\') {
            ++at;
        } else if (line[at] == quote) {
            quote = 0;
        } else if (quote == 0 && (line[at] == '"' || line[at] == '\'')) {
            quote = line[at];
        }
    }
    return "";
}

} // namespace

Declaration declaration_in(std::string_view source) {
    if (source.starts_with("\xEF\xBB\xBF")) source.remove_prefix(3);
    std::vector<std::string_view> lines;
    for (std::size_t start = 0; start <= source.size(); start += lines.back().size() + 1) {
        lines.push_back(source.substr(start, source.find('\n', start) - start));
    }
    Declaration declaration;
    for (auto line = lines.begin(); line != lines.end() && line->starts_with("-- "); ++line) {
        declaration.about += (declaration.about.empty() ? "" : " ") + without_dashes(*line);
    }
    const std::vector<LuaToken> tokens = lua_tokens(source);
    int depth = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at].kind == LuaToken::Kind::open) ++depth;
        if (tokens[at].kind == LuaToken::Kind::close) --depth;
        if (depth != 0 || !is_mark(tokens, at, "parameters") || !is_mark(tokens, at + 1, "=") ||
            !is_mark(tokens, at + 2, "{")) {
            continue;
        }
        for (const Tokens item : items_within(Tokens(tokens).subspan(at + 2))) {
            if (!is_mark(item, 1, "=")) continue;
            declaration.parameters.push_back(
                {item[0].text, literal(item.subspan(2)),
                 comment_on(lines.at(static_cast<std::size_t>(item[0].line - 1)))});
        }
        break;
    }
    return declaration;
}

} // namespace antipode::scripting
