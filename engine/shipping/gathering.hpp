#pragma once

#include "shipping/gathered_files.hpp"

namespace antipode::shipping {

/// All that a game needs, from its first scene on, and the files that `include` names. Throws InputError for
/// one that is missing or faulty, naming what wanted it.
GatheredFiles gather_game(const std::filesystem::path& scene, const std::vector<std::string>& include);

} // namespace antipode::shipping
