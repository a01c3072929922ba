#include "platform/data_folder.hpp"

#include "core/checks.hpp"
#include "core/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace antipode {
namespace {

constexpr const char* shared_folder = "antipode";

std::filesystem::path& folder_in_force() {
    static std::filesystem::path folder = shared_folder;
    return folder;
}

bool is_plain_letter(unsigned char letter) {
    return letter < 0x80 && (std::isalnum(letter) != 0 || letter == '-' || letter == '_');
}

} // namespace

std::filesystem::path chosen_data_folder() {
    const std::filesystem::path& folder = folder_in_force();
    if (folder.is_absolute()) return folder;
    const std::filesystem::path data = system_data_folder();
    return data.empty() ? data : data / folder;
}

bool is_data_folder_shared() {
    return folder_in_force() == shared_folder;
}

DataFolderChoice::DataFolderChoice(const std::filesystem::path& folder) : earlier_(folder_in_force()) {
    if (!folder.empty()) folder_in_force() = folder;
}

DataFolderChoice::~DataFolderChoice() {
    folder_in_force() = std::move(earlier_);
}

void check_data_name(const std::string& field, const std::string& name) {
    if (name.empty() || !std::ranges::all_of(name, is_plain_letter)) {
        refuse(field, in_quotes(name), "letters, digits, - and _");
    }
}

std::string data_name_from(const std::string& title) {
    constexpr std::size_t longest = 64;
    std::string name;
    for (const char sign : title.substr(0, longest)) {
        const auto letter = static_cast<unsigned char>(sign);
        if (letter >= 0x80) {
            name += fmt::format("{:02x}", letter);
        } else {
            name += is_plain_letter(letter) ? static_cast<char>(std::tolower(letter)) : '-';
        }
    }
    return name.empty() ? "game" : name;
}

} // namespace antipode
