#pragma once

#include <filesystem>
#include <string>
#include <vector>

/// Finding a game's files by the names that it gives them. Names have forward slashes.
namespace antipode::shipping {

enum class FileKind : std::uint8_t { scene, script, model, image, sound, other };

/// By its extension.
FileKind kind_of_file(const std::filesystem::path& file);

bool is_file(const std::filesystem::path& path);

/// False for a text that no file's name could be, such as one of several lines.
bool could_be_name(const std::string& text);

/// Throws InputError if the name fits a file only when case is ignored, as it is on Windows.
void check_case(const std::filesystem::path& folder, const std::string& name, const std::string& where);

/// The files that fit a pattern, in which a `*` stands for any text. It passes over what is hidden, earlier
/// exports, and the files that help a text editor.
std::vector<std::string> names_matching(const std::filesystem::path& folder, const std::string& pattern);

/// The innermost that holds both.
std::filesystem::path common_folder(const std::filesystem::path& a, const std::filesystem::path& b);

} // namespace antipode::shipping
