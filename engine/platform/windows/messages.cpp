// Where a program's words go when it has no console of its own.
#include "core/system.hpp"
#include "platform/windows/win32.hpp"

#include <antipode/error.hpp>

#include <cstdio>
#include <cstdlib>
#include <exception>

#include <fcntl.h>
#include <io.h>

namespace antipode {
namespace {

/// One that cmake/windows.cmake put in the program. Empty if there is none.
std::string_view resource(const char* name) {
    auto* const found = FindResourceA(nullptr, name, "#10"); // RT_RCDATA
    if (found == nullptr) return {};
    return {static_cast<const char*>(LockResource(LoadResource(nullptr, found))),
            SizeofResource(nullptr, found)};
}

/// Empty unless `antipode_game` made the program.
std::string_view game_title() {
    const std::string_view line = resource("ANTIPODE_TITLE");
    return line.substr(0, line.find('\n'));
}

bool leads_somewhere(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

[[noreturn]] void report_and_end() {
    int status = 1;
    try {
        if (const std::exception_ptr escaped = std::current_exception()) std::rethrow_exception(escaped);
        show_fatal_error("the program cannot go on");
    } catch (const InputError& error) {
        show_fatal_error(error.what());
        status = 2;
    } catch (const std::exception& error) {
        show_fatal_error(error.what());
    } catch (...) {
        show_fatal_error("an exception was not caught");
    }
    std::_Exit(status);
}

/// Lets a game print to the console that started it, if one did, and reports an exception that it lets
/// escape.
class GameStreams {
public:
    GameStreams() noexcept {
        if (game_title().empty()) return;
        std::set_terminate(report_and_end);
        const bool has_output = leads_somewhere(STD_OUTPUT_HANDLE);
        has_errors_ = leads_somewhere(STD_ERROR_HANDLE);
        if (AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
            if (!has_output) static_cast<void>(std::freopen("CONOUT$", "w", stdout));
            if (!has_errors_) has_errors_ = std::freopen("CONOUT$", "w", stderr) != nullptr;
        }
        earlier_code_page_ = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
        // What is printed to a file or a pipe is then the same on every system.
        if (has_output) _setmode(_fileno(stdout), _O_BINARY);
        if (has_errors_) _setmode(_fileno(stderr), _O_BINARY);
    }
    GameStreams(const GameStreams&) = delete;
    GameStreams& operator=(const GameStreams&) = delete;
    ~GameStreams() {
        static_cast<void>(std::fflush(nullptr));
        if (earlier_code_page_ != 0) SetConsoleOutputCP(earlier_code_page_);
    }

    bool has_errors() const { return has_errors_; }

private:
    bool has_errors_ = false;
    UINT earlier_code_page_ = 0;
};

const GameStreams game_streams;

} // namespace

void show_fatal_error(const std::string& message) {
    // In one piece, since a console may not join the bytes of a character.
    const std::string line = "antipode: " + message + '\n';
    static_cast<void>(std::fflush(stderr));
    if (_fileno(stderr) >= 0) _write(_fileno(stderr), line.data(), static_cast<unsigned>(line.size()));
    if (game_title().empty() || (game_streams.has_errors() && !resource("ANTIPODE_COMMAND_LINE").empty())) {
        return;
    }
    MessageBoxW(nullptr, widened(message).c_str(), widened(game_title()).c_str(),
                MB_ICONERROR | MB_TASKMODAL | MB_SETFOREGROUND);
}

} // namespace antipode
