#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

/// For code that handles JSON only as text, and so is spared the library's long header.
namespace antipode {

/// Quoted and escaped.
std::string json_string(const std::string& text);

/// Without comments or spaces, but with the same order of keys and the same digits. Throws as `parse_json`
/// does.
std::string compact_json(std::string_view text, std::size_t deepest);

/// The keys of an object with their values, which are as `compact_json` gives them. A list's keys are empty,
/// and other values have no members.
std::vector<std::pair<std::string, std::string>> json_members(std::string_view text, std::size_t deepest);

/// Throws as `parse_json` does.
void check_json(std::string_view text, std::size_t deepest);

/// Throws InputError for text that JSON cannot hold.
void check_utf8(std::string_view field, const std::string& text);

} // namespace antipode
