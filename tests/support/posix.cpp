#include "support/support.hpp"

#include <clocale>
#include <cstdlib>

#include <sys/wait.h>

namespace antipode::test {

Outcome shell(const std::string& command, const fs::path& folder) {
    const Scratch streams;
    const std::string line = fmt::format("cd '{}' && ( {} ) >'{}' 2>'{}'", folder.string(), command,
                                         (streams / "out").string(), (streams / "err").string());
    const int status = std::system(line.c_str()); // NOLINT(cert-env33-c): the tests' own commands
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, contents(streams / "out"),
            contents(streams / "err")};
}

Outcome run_antipode(const std::string& arguments, const fs::path& folder) {
    return shell(fmt::format("env -u DISPLAY -u WAYLAND_DISPLAY XDG_RUNTIME_DIR=/nowhere '{}' {}",
                             ANTIPODE_PROGRAM, arguments),
                 folder);
}

void keep_data_under(const fs::path& folder) {
    setenv("XDG_DATA_HOME", folder.c_str(), 1);
}

void use_german_locale(const fs::path& folder) {
    ASSERT_EQ(shell("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8", folder).status, 0);
    setenv("LOCPATH", folder.c_str(), 1);
    ASSERT_NE(std::setlocale(LC_ALL, "de_DE.UTF-8"), nullptr);
}

} // namespace antipode::test
