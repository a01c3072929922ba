#pragma once

#include <filesystem>
#include <string>

namespace antipode {

/// Where the user's data goes now. It may not exist yet. Empty if the user has no home.
std::filesystem::path chosen_data_folder();
/// False while an App has one of its own.
bool is_data_folder_shared();

/// While this lives, the user's data goes to another folder. A relative one lies where the system keeps such
/// data, and an empty one changes nothing.
class DataFolderChoice {
public:
    explicit DataFolderChoice(const std::filesystem::path& folder);
    DataFolderChoice(const DataFolderChoice&) = delete;
    DataFolderChoice& operator=(const DataFolderChoice&) = delete;
    ~DataFolderChoice();

private:
    std::filesystem::path earlier_;
};

/// Throws InputError unless it is made of letters, digits, `-` and `_`.
void check_data_name(const std::string& field, const std::string& name);

/// A name that passes that check: "Night Watch" gives "night-watch".
std::string data_name_from(const std::string& title);

} // namespace antipode
