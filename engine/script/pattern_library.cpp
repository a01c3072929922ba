#include "script/pattern.hpp"
#include "script/sandbox_library.hpp"

#include <algorithm>

namespace antipode::sandboxed {
namespace {

constexpr std::size_t no_match = Matcher::none;

/// From 0. It is past the end of the text if nothing can match.
std::size_t start_argument(lua_State* lua, std::string_view text) {
    const auto size = static_cast<lua_Integer>(text.size());
    const lua_Integer start = luaL_optinteger(lua, 3, 1);
    if (start == 0) return 0;
    return static_cast<std::size_t>(
        std::clamp<lua_Integer>(start > 0 ? start - 1 : size + start, 0, size + 1));
}

bool take_anchor(std::string_view& pattern) {
    const bool is_anchored = pattern.starts_with('^');
    if (is_anchored) pattern.remove_prefix(1);
    return is_anchored;
}

int push_no_match(lua_State* lua) {
    lua_pushnil(lua);
    return 1;
}

int push_span(lua_State* lua, std::size_t start, std::size_t end) {
    lua_pushinteger(lua, static_cast<lua_Integer>(start) + 1);
    lua_pushinteger(lua, static_cast<lua_Integer>(end));
    return 2;
}

int find_plainly(lua_State* lua, std::string_view text, std::string_view sought, std::size_t start) {
    if (sought.empty()) return push_span(lua, start, start);
    Pace pace(lua, std::size_t{1} << 16U);
    for (std::size_t at = text.find(sought.front(), start); at != no_match;
         at = text.find(sought.front(), at + 1)) {
        if (text.substr(at).starts_with(sought)) return push_span(lua, at, at + sought.size());
        pace.step(sought.size());
    }
    return push_no_match(lua);
}

bool is_plain(std::string_view pattern) {
    return pattern.find_first_of("^$*+?.([%-") == std::string_view::npos;
}

template <bool GivesSpan>
int find_first(lua_State* lua) {
    const std::string_view text = string_argument(lua, 1);
    std::string_view pattern = string_argument(lua, 2);
    std::size_t start = start_argument(lua, text);
    if (start > text.size()) return push_no_match(lua);
    if (GivesSpan && (lua_toboolean(lua, 4) != 0 || is_plain(pattern))) {
        return find_plainly(lua, text, pattern, start);
    }

    const std::size_t last_start = take_anchor(pattern) ? start : text.size();
    for (Matcher matcher(lua, text, pattern); start <= last_start; ++start) {
        const std::size_t end = matcher.match(start);
        if (end == no_match) continue;
        if (!GivesSpan) return matcher.push_captures();
        push_span(lua, start, end);
        return 2 + (matcher.captures() == 0 ? 0 : matcher.push_captures());
    }
    return push_no_match(lua);
}

struct MatchCursor {
    std::size_t start = 0;
    std::size_t last_end = no_match; ///< An empty match may not follow straight after another.
};

/// Its upvalues are the text, the pattern and a MatchCursor.
int next_match(lua_State* lua) {
    const std::string_view text = string_argument(lua, lua_upvalueindex(1));
    Matcher matcher(lua, text, string_argument(lua, lua_upvalueindex(2)));
    MatchCursor& cursor = *static_cast<MatchCursor*>(lua_touserdata(lua, lua_upvalueindex(3)));
    for (std::size_t start = cursor.start; start <= text.size(); ++start) {
        const std::size_t end = matcher.match(start);
        if (end == no_match || end == cursor.last_end) continue;
        cursor = {end, end};
        return matcher.push_captures();
    }
    return 0;
}

int iterate_matches(lua_State* lua) {
    const std::string_view text = string_argument(lua, 1);
    string_argument(lua, 2);
    const std::size_t start = start_argument(lua, text);
    lua_settop(lua, 2);
    new (lua_newuserdatauv(lua, sizeof(MatchCursor), 0)) MatchCursor{start};
    lua_pushcclosure(lua, next_match, 3);
    return 1;
}

/// Builds the result of `gsub`, whose third argument is the replacement.
class Substitution {
public:
    explicit Substitution(lua_State* lua) : lua_(lua), pace_(lua) { luaL_buffinit(lua, &result_); }

    void add(std::string_view text) {
        Guard::of(lua_).check_text(lua_, luaL_bufflen(&result_) + text.size());
        luaL_addlstring(&result_, text.data(), text.size());
    }

    void add_replacement(const Matcher& matcher, std::string_view matched) {
        pace_.step();
        if (lua_isstring(lua_, 3) != 0) {
            add_expanded(matcher, matched);
            return;
        }
        if (lua_istable(lua_, 3)) {
            matcher.push_capture(0);
            lua_gettable(lua_, 3);
        } else {
            lua_pushvalue(lua_, 3);
            lua_call(lua_, matcher.push_captures(), 1);
        }
        if (lua_toboolean(lua_, -1) == 0) {
            lua_pop(lua_, 1);
            add(matched);
        } else {
            add_top();
        }
    }

    void push_result() { luaL_pushresult(&result_); }

private:
    void add_top() {
        if (lua_isstring(lua_, -1) == 0) {
            luaL_error(lua_, "invalid replacement value (a %s)", luaL_typename(lua_, -1));
        }
        Guard::of(lua_).check_text(lua_, luaL_bufflen(&result_) + string_argument(lua_, -1).size());
        luaL_addvalue(&result_);
    }

    void add_expanded(const Matcher& matcher, std::string_view matched) {
        std::string_view rest = string_argument(lua_, 3);
        for (std::size_t at = rest.find('%'); at != no_match; at = rest.find('%')) {
            pace_.step();
            add(rest.substr(0, at));
            const char name = at + 1 < rest.size() ? rest[at + 1] : '\0';
            if (name == '%') {
                add("%");
            } else if (name == '0') {
                add(matched);
            } else if (name >= '1' && name <= '9') {
                matcher.push_capture(static_cast<std::size_t>(name - '1'));
                add_top();
            } else {
                luaL_error(lua_, "invalid use of '%%' in replacement string");
            }
            rest.remove_prefix(at + 2);
        }
        add(rest);
    }

    lua_State* lua_;
    Pace pace_;
    luaL_Buffer result_;
};

int substitute(lua_State* lua) {
    const std::string_view text = string_argument(lua, 1);
    std::string_view pattern = string_argument(lua, 2);
    const lua_Integer most = luaL_optinteger(lua, 4, LUA_MAXINTEGER);
    luaL_argexpected(lua, lua_isstring(lua, 3) || lua_isfunction(lua, 3) || lua_istable(lua, 3), 3,
                     "string/function/table");
    const bool is_anchored = take_anchor(pattern);
    Matcher matcher(lua, text, pattern);
    Substitution result(lua);
    lua_Integer count = 0;
    std::size_t copied = 0;
    for (std::size_t start = 0; start <= text.size() && count < most;) {
        const std::size_t end = matcher.match(start);
        if (end == no_match || (count > 0 && end == copied)) {
            ++start;
        } else {
            ++count;
            result.add(text.substr(copied, start - copied));
            result.add_replacement(matcher, text.substr(start, end - start));
            start = copied = end;
        }
        if (is_anchored) break;
    }
    result.add(text.substr(copied));
    result.push_result();
    lua_pushinteger(lua, count);
    return 2;
}

} // namespace

void replace_patterns(lua_State* lua) {
    replace_functions(lua, "string",
                      {{"find", find_first<true>},
                       {"gmatch", iterate_matches},
                       {"gsub", substitute},
                       {"match", find_first<false>}});
}

} // namespace antipode::sandboxed
