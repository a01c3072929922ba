#pragma once

#include "core/json_text.hpp"

#include <nlohmann/json.hpp>

#include <span>
#include <string_view>

namespace antipode {

/// An object's keys stay in the order they were written. Finding one is a linear search, so go through a
/// large object with `items`.
using Json = nlohmann::ordered_json;

/// Picks values by the keys that lead to them. An item of a list has an empty key.
using PathTest = bool (*)(std::span<const std::string> path);

struct JsonRules {
    /// Within these values, a number that is no 64-bit integer keeps its digits, which only `json_text` can
    /// read.
    PathTest is_own = nullptr;
    /// These lists and objects are kept as binary values, in about a fifth of the memory, for `unpacked` to
    /// read.
    PathTest is_packed = nullptr;
};

/// Accepts comments and a byte order mark. Throws an InputError for bad syntax, naming the line, for a key
/// given twice, and for values nested more than `deepest` levels.
Json parse_json(std::string_view text, std::size_t deepest, const JsonRules& rules = {});

Json unpacked(const Json& packed);

/// On one line. With `is_spaced`, a space follows each comma and colon.
std::string json_text(const Json& json, bool is_spaced = false);

/// As a file's text. The lists and objects that `is_spread` picks get a line for each member.
using SpreadTest = bool (*)(std::span<const std::string> path, const Json& value);
std::string laid_out(const Json& json, SpreadTest is_spread);

} // namespace antipode
