#pragma once

#include <string>
#include <string_view>

/// For code that handles JSON only as text, and so is spared the library's long header.
namespace antipode {

/// Quoted and escaped.
std::string json_string(const std::string& text);

/// Without comments or spaces, but with the same order of keys and the same digits. Throws as `parse_json`
/// does.
std::string compact_json(std::string_view text, std::size_t deepest);

/// Throws as `parse_json` does.
void check_json(std::string_view text, std::size_t deepest);

/// Throws InputError for text that JSON cannot hold.
void check_utf8(std::string_view field, const std::string& text);

} // namespace antipode
