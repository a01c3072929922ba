// A game that the tests start, to do what needs another process. Its first argument says what.
#include "core/file_system.hpp"
#include "core/safe_write.hpp"
#include "windows/child.hpp"

#include <antipode/antipode.hpp>

using namespace antipode;

namespace {

void leave_console() {
    FreeConsole();
    for (const DWORD stream : {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
        SetStdHandle(stream, nullptr);
    }
}

/// Starts a program in a new console. Gives its status if it printed `words` there, and otherwise -1.
int in_console(const std::string& program, const std::string& arguments, const std::string& words) {
    leave_console();
    AllocConsole();
    const int status = test::Child(program, arguments).status();
    const Handle screen(CreateFileW(L"CONOUT$", GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                    OPEN_EXISTING, 0, nullptr));
    std::wstring text(400, L' ');
    DWORD read = 0;
    ReadConsoleOutputCharacterW(screen.get(), text.data(), static_cast<DWORD>(text.size()), {0, 0}, &read);
    return text.find(widened(words)) != std::wstring::npos ? status : -1;
}

} // namespace

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): that is tested
    const std::vector<std::string> words(argv + 1, argv + argc);
    const std::string& job = words.at(0);
    if (job == "double-click") { // starts a program as Explorer does
        leave_console();
        return test::Child(words.at(1), words.at(2)).status();
    }
    if (job == "in-console") return in_console(words.at(1), words.at(2), words.at(3));
    if (job == "save-for-ever") {
        for (std::size_t turn = 0;; ++turn) {
            write_file_atomically(words.at(1),
                                  turn % 2 == 0 ? std::string(300'000, 'a') : std::string(200'000, 'b'));
        }
    }
    if (job == "hold-lock") {
        const FolderLock lock(words.at(1));
        write_file_atomically(words.at(1) + "/held", "");
        Sleep(INFINITE);
    }
    if (job == "keep") UserData("probe").set("word", words.at(1));
    if (job == "open-badly") const App app({.size = {0, 0}});
    if (job == "load") return report_errors([&] { load_scene(words.at(1)); });
    return 0;
}
