#pragma once

#include "core/json_text.hpp"

#include <nlohmann/json.hpp>

#include <span>
#include <string_view>

namespace antipode {

/// An object's keys stay in the order they were written. Finding one is a linear search, so go through a
/// large object with `items`.
using Json = nlohmann::ordered_json;

/// Says whether a value belongs to the user, from the keys that lead to it. An item of a list has an empty
/// key.
using IsOwn = bool (*)(std::span<const std::string> path);

/// Accepts comments and a byte order mark. Throws an InputError for bad syntax, naming the line, for a key
/// given twice, and for values nested more than `deepest` levels.
///
/// Within what `is_own`, a number that is no 64-bit integer keeps its digits, which only `json_text` can
/// read.
Json parse_json(std::string_view text, std::size_t deepest, IsOwn is_own = nullptr);

/// On one line. With `is_spaced`, a space follows each comma and colon.
std::string json_text(const Json& json, bool is_spaced = false);

} // namespace antipode
