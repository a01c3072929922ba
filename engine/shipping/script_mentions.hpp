#pragma once

#include "shipping/mention.hpp"

#include <string_view>
#include <vector>

namespace antipode::shipping {

/// The strings in a Lua file. Those that are joined by `..` make one: `"levels/" .. n .. ".json"` gives
/// "levels/*.json", and so does the format "levels/%d.json".
std::vector<Mention> script_mentions(std::string_view source, const std::string& file);

} // namespace antipode::shipping
