#pragma once

#include <nlohmann/json.hpp>

#include <string_view>

namespace antipode {

using Json = nlohmann::json;

/// Accepts comments and a byte order mark. Throws an InputError for bad syntax, naming the line, for a key
/// given twice, and for values nested more than `deepest` levels.
Json parse_json(std::string_view text, std::size_t deepest);

} // namespace antipode
