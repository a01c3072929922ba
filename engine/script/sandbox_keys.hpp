#pragma once

#include "script/sandbox.hpp"

namespace antipode::sandboxed {

/// Where a value stands in the order of a table's keys. A string must outlive its KeyRank.
class KeyRank {
public:
    KeyRank() = default;
    /// It may call `__order`.
    KeyRank(lua_State* lua, int index);

    bool operator<(const KeyRank& other) const;

private:
    enum class Kind : std::uint8_t {
        below_integers,
        number,
        string,
        boolean,
        ordered_userdata,
        userdata,
        pointer,
        object,
    };
    void set_number(lua_State* lua, int index);
    void set_userdata(lua_State* lua, int index);

    Kind kind_ = Kind::number;
    lua_Integer whole_ =
        0; ///< A double cannot hold every integer, so numbers are compared by their floor first.
    double number_ = 0;
    std::uint64_t birth_ = 0;
    std::string_view text_;
};

} // namespace antipode::sandboxed
