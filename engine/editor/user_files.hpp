#pragma once

#include <filesystem>
#include <vector>

/// What the editor keeps among the user's data.
namespace antipode {

/// Where a scene's unsaved edits wait, as a scene file whose paths start at the original's folder. Empty if
/// the user has no home.
std::filesystem::path draft_of(const std::filesystem::path& scene);

/// Those that were last edited and are still there, the latest first.
std::vector<std::filesystem::path> recent_scenes();
void note_recent_scene(const std::filesystem::path& scene);

} // namespace antipode
