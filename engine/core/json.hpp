#pragma once

#include <nlohmann/json.hpp>

#include <string_view>

namespace antipode {

using Json = nlohmann::json;

/// Accepts comments and a byte order mark. Throws an InputError for bad syntax, naming the line, for a key
/// given twice, and for values nested more than `deepest` levels.
Json parse_json(std::string_view text, std::size_t deepest);

/// Throws InputError for text that JSON cannot hold.
void check_utf8(std::string_view field, const std::string& text);

} // namespace antipode
