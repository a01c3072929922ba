#include "script/pattern.hpp"

#include <algorithm>

namespace antipode::sandboxed {
namespace {

constexpr int deepest_match = 200;
constexpr std::size_t characters_per_check = 8192;

bool is_between(char character, char low, char high) {
    const auto code = static_cast<unsigned char>(character);
    return code >= static_cast<unsigned char>(low) && code <= static_cast<unsigned char>(high);
}

/// Whether "%" and `name` stand for the character.
bool is_in_escape(char character, char name) {
    const auto within = [&](char low, char high) { return is_between(character, low, high); };
    const auto is_letter = [&] { return within('a', 'z') || within('A', 'Z'); };
    const bool is_complement = is_between(name, 'A', 'Z');
    bool is_in = false;
    switch (is_complement ? name - 'A' + 'a' : name) {
    case 'a': is_in = is_letter(); break;
    case 'c': is_in = within('\0', '\x1F') || character == '\x7F'; break;
    case 'd': is_in = within('0', '9'); break;
    case 'g': is_in = within('!', '~'); break;
    case 'l': is_in = within('a', 'z'); break;
    case 'p': is_in = within('!', '~') && !is_letter() && !within('0', '9'); break;
    case 's': is_in = character == ' ' || within('\t', '\r'); break;
    case 'u': is_in = within('A', 'Z'); break;
    case 'w': is_in = is_letter() || within('0', '9'); break;
    case 'x': is_in = within('0', '9') || within('a', 'f') || within('A', 'F'); break;
    case 'z': is_in = character == '\0'; break;
    default: return character == name;
    }
    return is_in != is_complement;
}

/// `set` has its brackets.
bool is_in_set(char character, std::string_view set) {
    const bool is_complement = set[1] == '^';
    const std::size_t end = set.size() - 1;
    bool is_in = false;
    for (std::size_t at = is_complement ? 2 : 1; at < end && !is_in;) {
        if (set[at] == '%') {
            is_in = is_in_escape(character, set[at + 1]);
            at += 2;
        } else if (at + 2 < end && set[at + 1] == '-') {
            is_in = is_between(character, set[at], set[at + 2]);
            at += 3;
        } else {
            is_in = character == set[at++];
        }
    }
    return is_in != is_complement;
}

} // namespace

Matcher::Matcher(lua_State* lua, std::string_view text, std::string_view pattern)
    : lua_(lua), text_(text), pattern_(pattern), pace_(lua, characters_per_check) {}

std::size_t Matcher::match(std::size_t start) {
    count_ = 0;
    depth_ = 0;
    const std::size_t end = match_rest(start, 0);
    whole_ = {start, end - start, Capture::Kind::closed};
    return end;
}

Matcher::Capture Matcher::capture(std::size_t index) const {
    if (index == 0 && count_ == 0) return whole_;
    if (index >= count_) luaL_error(lua_, "invalid capture index %%%d", static_cast<int>(index) + 1);
    if (captures_[index].kind == Capture::Kind::open) luaL_error(lua_, "unfinished capture");
    return captures_[index];
}

void Matcher::push_capture(std::size_t index) const {
    const auto [start, size, kind] = capture(index);
    if (kind == Capture::Kind::position) {
        lua_pushinteger(lua_, static_cast<lua_Integer>(start) + 1);
    } else {
        lua_pushlstring(lua_, text_.data() + start, size);
    }
}

int Matcher::push_captures() const {
    const std::size_t count = std::max<std::size_t>(count_, 1);
    luaL_checkstack(lua_, static_cast<int>(count), "too many captures");
    for (std::size_t index = 0; index < count; ++index) push_capture(index);
    return static_cast<int>(count);
}

std::string_view Matcher::class_at(std::size_t item) {
    if (pattern_[item] == '%') {
        if (item + 1 == pattern_.size()) luaL_error(lua_, "malformed pattern (ends with '%%')");
        return pattern_.substr(item, 2);
    }
    if (pattern_[item] != '[') return pattern_.substr(item, 1);
    const std::size_t first = item + (pattern_at(item + 1) == '^' ? 2 : 1);
    std::size_t last = first;
    while (last == first || pattern_at(last) != ']') { // a bracket that comes first is a member
        if (last >= pattern_.size()) luaL_error(lua_, "malformed pattern (missing ']')");
        last += pattern_[last] == '%' ? 2U : 1U;
    }
    pace_.step(last - item);
    return pattern_.substr(item, last + 1 - item);
}

bool Matcher::accepts(std::string_view members, std::size_t at) {
    pace_.step(members.size());
    if (at >= text_.size()) return false;
    switch (members.front()) {
    case '.': return true;
    case '%': return is_in_escape(text_[at], members[1]);
    case '[': return is_in_set(text_[at], members);
    default: return text_[at] == members.front();
    }
}

Matcher::Progress Matcher::match_balanced(std::size_t at, std::size_t item) {
    if (item + 4 > pattern_.size()) luaL_error(lua_, "malformed pattern (missing arguments to '%%b')");
    const char opener = pattern_[item + 2];
    const char closer = pattern_[item + 3];
    if (at >= text_.size() || text_[at] != opener) return {none, none};
    for (std::size_t open = 1; ++at < text_.size(); pace_.step()) {
        if (text_[at] == closer) {
            if (--open == 0) return {at + 1, item + 4};
        } else if (text_[at] == opener) {
            ++open;
        }
    }
    return {none, none};
}

Matcher::Progress Matcher::match_frontier(std::size_t at, std::size_t item) {
    if (pattern_at(item + 2) != '[') luaL_error(lua_, "missing '[' after '%%f' in pattern");
    const std::string_view set = class_at(item + 2);
    const char before = at == 0 ? '\0' : text_[at - 1];
    const char after = at < text_.size() ? text_[at] : '\0';
    if (is_in_set(before, set) || !is_in_set(after, set)) return {none, none};
    return {at, item + 2 + set.size()};
}

Matcher::Progress Matcher::match_repeat(std::size_t at, std::size_t item) {
    const int number = pattern_[item + 1] - '0';
    const auto index = static_cast<std::size_t>(number - 1);
    if (index >= count_ || captures_[index].kind == Capture::Kind::open) {
        luaL_error(lua_, "invalid capture index %%%d", number);
    }
    const auto [start, size, kind] = captures_[index];
    pace_.step(size);
    if (kind == Capture::Kind::position || text_.substr(at, size) != text_.substr(start, size)) {
        return {none, none};
    }
    return {at + size, item + 2};
}

// NOLINTBEGIN(misc-no-recursion): no deeper than deepest_match
std::size_t Matcher::match_rest(std::size_t at, std::size_t item) {
    if (++depth_ > deepest_match) luaL_error(lua_, "pattern too complex");
    pace_.step();
    Progress progress{at, item};
    while (progress.item < pattern_.size()) progress = match_item(progress.at, progress.item);
    --depth_;
    return progress.at;
}

Matcher::Progress Matcher::match_item(std::size_t at, std::size_t item) {
    const char symbol = pattern_[item];
    if (symbol == '(') return {open_capture(at, item), none};
    if (symbol == ')') return {close_capture(at, item), none};
    if (symbol == '$' && item + 1 == pattern_.size()) return {at == text_.size() ? at : none, none};
    if (symbol == '%') {
        pace_.step();
        const char name = pattern_at(item + 1);
        if (name == 'b') return match_balanced(at, item);
        if (name == 'f') return match_frontier(at, item);
        if (is_between(name, '0', '9')) return match_repeat(at, item);
    }
    return match_class(at, item);
}

Matcher::Progress Matcher::match_class(std::size_t at, std::size_t item) {
    const std::string_view members = class_at(item);
    const char repetition = pattern_at(item + members.size());
    const std::size_t rest = item + members.size() + 1;
    if (!accepts(members, at)) {
        const bool is_optional = repetition == '*' || repetition == '-' || repetition == '?';
        return is_optional ? Progress{at, rest} : Progress{none, none};
    }
    switch (repetition) {
    case '*': return {match_longest(at, members, rest), none};
    case '+': return {match_longest(at + 1, members, rest), none};
    case '-': return {match_shortest(at, members, rest), none};
    case '?': {
        const std::size_t end = match_rest(at + 1, rest);
        return end == none ? Progress{at, rest} : Progress{end, none};
    }
    default: return {at + 1, rest - 1};
    }
}

std::size_t Matcher::match_longest(std::size_t at, std::string_view members, std::size_t rest) {
    std::size_t reach = at;
    while (accepts(members, reach)) ++reach;
    for (;; --reach) {
        const std::size_t end = match_rest(reach, rest);
        if (end != none || reach == at) return end;
    }
}

std::size_t Matcher::match_shortest(std::size_t at, std::string_view members, std::size_t rest) {
    for (;; ++at) {
        const std::size_t end = match_rest(at, rest);
        if (end != none || !accepts(members, at)) return end;
    }
}

std::size_t Matcher::open_capture(std::size_t at, std::size_t item) {
    if (count_ == captures_.size()) luaL_error(lua_, "too many captures");
    const bool is_position = pattern_at(item + 1) == ')';
    captures_[count_++] = {at, 0, is_position ? Capture::Kind::position : Capture::Kind::open};
    const std::size_t end = match_rest(at, item + (is_position ? 2 : 1));
    if (end == none) --count_;
    return end;
}

std::size_t Matcher::close_capture(std::size_t at, std::size_t item) {
    std::size_t number = count_;
    while (number > 0 && captures_[number - 1].kind != Capture::Kind::open) --number;
    if (number == 0) luaL_error(lua_, "invalid pattern capture");
    Capture& closed = captures_[number - 1];
    closed = {closed.start, at - closed.start, Capture::Kind::closed};
    const std::size_t end = match_rest(at, item + 1);
    if (end == none) closed.kind = Capture::Kind::open;
    return end;
}
// NOLINTEND(misc-no-recursion)

} // namespace antipode::sandboxed
