#include "support/support.hpp"

#include "platform/data_folder.hpp"
#include "windows/child.hpp"

#include <clocale>

namespace antipode::test {
namespace {

Handle inheritable_file(const fs::path& file) {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    return Handle(
        CreateFileW(file.c_str(), GENERIC_WRITE, FILE_SHARE_READ, &inherited, CREATE_NEW, 0, nullptr));
}

} // namespace

Outcome run_antipode(const std::string& arguments, const fs::path& folder) {
    const Scratch streams;
    const Handle out = inheritable_file(streams / "out");
    const Handle err = inheritable_file(streams / "err");
    const int status = Child(ANTIPODE_PROGRAM, arguments, folder, out.get(), err.get()).status();
    return {status, contents(streams / "out"), contents(streams / "err")};
}

// No variable moves Windows' own folder.
void keep_data_under(const fs::path& folder) {
    chosen_data_folder(); // makes what `choice` needs, which then outlives it
    static std::optional<DataFolderChoice> choice;
    choice.emplace(folder / "antipode");
}

void use_german_locale(const fs::path& /*folder*/) {
    ASSERT_NE(std::setlocale(LC_ALL, "German_Germany.1252"), nullptr);
}

} // namespace antipode::test
