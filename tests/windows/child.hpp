#pragma once

#include "platform/windows/win32.hpp"

#include <filesystem>
#include <system_error>

namespace antipode::test {

/// Another program, which is killed if it outlives this object.
class Child {
public:
    /// What it prints goes to `out` and `err`, which must be inheritable, or else to our console, if any.
    Child(const std::filesystem::path& program, const std::string& arguments,
          const std::filesystem::path& folder = ".", HANDLE out = nullptr, HANDLE err = nullptr)
        : process_(start(program, arguments, folder, out, err)) {}
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child() {
        TerminateProcess(process_.get(), 1);
        WaitForSingleObject(process_.get(), INFINITE);
    }

    /// Waits for it to end. After two minutes it gives STILL_ACTIVE.
    int status() const {
        WaitForSingleObject(process_.get(), 120'000);
        DWORD code = 0;
        GetExitCodeProcess(process_.get(), &code);
        return static_cast<int>(code);
    }

private:
    static HANDLE start(const std::filesystem::path& program, const std::string& arguments,
                        const std::filesystem::path& folder, HANDLE out, HANDLE err) {
        std::wstring line =
            L'"' + std::filesystem::absolute(program).make_preferred().native() + L"\" " + widened(arguments);
        STARTUPINFOW streams{};
        streams.cb = sizeof streams;
        streams.dwFlags = out != nullptr ? STARTF_USESTDHANDLES : 0;
        streams.hStdOutput = out;
        streams.hStdError = err;
        PROCESS_INFORMATION started{};
        if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, out != nullptr ? TRUE : FALSE, 0, nullptr,
                           std::filesystem::absolute(folder).c_str(), &streams, &started) == 0) {
            throw std::system_error(static_cast<int>(GetLastError()), std::system_category(),
                                    program.string());
        }
        CloseHandle(started.hThread);
        return started.hProcess;
    }

    Handle process_;
};

} // namespace antipode::test
