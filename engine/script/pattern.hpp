#pragma once

#include "script/sandbox_guard.hpp"

#include <array>

namespace antipode::sandboxed {

/// Matches one of Lua's patterns against a text. Unlike Lua's own matcher it can be stopped, and its classes
/// are those of ASCII in every locale.
class Matcher {
public:
    static constexpr std::size_t none = std::string_view::npos;

    struct Capture {
        enum class Kind : std::uint8_t { open, closed, position };
        std::size_t start;
        std::size_t size;
        Kind kind;
    };

    /// A leading "^" is the caller's to handle.
    Matcher(lua_State* lua, std::string_view text, std::string_view pattern);

    /// Where a match that begins at `start` ends, or `none`. It raises an error on reaching a fault in the
    /// pattern.
    std::size_t match(std::size_t start);

    // These are of the latest match.
    std::size_t captures() const { return count_; }
    /// If the pattern has no captures, the first is the whole match.
    Capture capture(std::size_t index) const;
    void push_capture(std::size_t index) const;
    /// Returns how many it has pushed.
    int push_captures() const;

private:
    /// Places in the text and the pattern. `item` is `none` once the outcome is known, and `at` is then that.
    struct Progress {
        std::size_t at;
        std::size_t item;
    };

    std::size_t match_rest(std::size_t at, std::size_t item);
    Progress match_item(std::size_t at, std::size_t item);
    Progress match_class(std::size_t at, std::size_t item);
    Progress match_balanced(std::size_t at, std::size_t item);
    Progress match_frontier(std::size_t at, std::size_t item);
    Progress match_repeat(std::size_t at, std::size_t item);
    std::size_t match_longest(std::size_t at, std::string_view members, std::size_t rest);
    std::size_t match_shortest(std::size_t at, std::string_view members, std::size_t rest);
    std::size_t open_capture(std::size_t at, std::size_t item);
    std::size_t close_capture(std::size_t at, std::size_t item);

    /// The single character, escape or set that begins at `item`.
    std::string_view class_at(std::size_t item);
    bool accepts(std::string_view members, std::size_t at);
    char pattern_at(std::size_t item) const { return item < pattern_.size() ? pattern_[item] : '\0'; }

    lua_State* lua_;
    std::string_view text_;
    std::string_view pattern_;
    Pace pace_;
    int depth_ = 0;
    std::size_t count_ = 0;
    Capture whole_{};
    std::array<Capture, 32> captures_; ///< Only the first `count_` are set.
};

} // namespace antipode::sandboxed
