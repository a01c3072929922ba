#include "core/system.hpp"

#include "platform/windows/win32.hpp"

#include <antipode/files.hpp>

#include <algorithm>
#include <cstdio>

#include <fcntl.h>
#include <io.h>
#include <psapi.h>
#include <shlobj.h>

namespace antipode {
namespace {

std::filesystem::path known_folder(const KNOWNFOLDERID& id) {
    wchar_t* found = nullptr;
    const HRESULT result = SHGetKnownFolderPath(id, KF_FLAG_CREATE, nullptr, &found);
    std::filesystem::path folder = SUCCEEDED(result) ? found : L"";
    CoTaskMemFree(found);
    return folder;
}

} // namespace

std::filesystem::path system_data_folder() {
    return known_folder(FOLDERID_RoamingAppData);
}

std::filesystem::path system_cache_folder() {
    return known_folder(FOLDERID_LocalAppData);
}

std::filesystem::path program_folder() {
    constexpr DWORD longest_path = 32'768;
    std::wstring program(longest_path, L'\0');
    program.resize(GetModuleFileNameW(nullptr, program.data(), longest_path));
    return std::filesystem::path(program).parent_path();
}

void with_standard_error_shut(const std::function<void()>& work) {
    static_cast<void>(std::fflush(stderr));
    const int errors = _fileno(stderr);
    if (errors < 0) { // the program has none
        work();
        return;
    }
    const int kept = _dup(errors);
    const int nowhere = _open("NUL", _O_WRONLY);
    _dup2(nowhere, errors);
    work();
    _dup2(kept, errors);
    _close(nowhere);
    _close(kept);
}

std::size_t peak_memory() {
    PROCESS_MEMORY_COUNTERS counters{};
    K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters); // this name needs no psapi.dll
    return std::max(counters.PeakWorkingSetSize, counters.PeakPagefileUsage);
}

bool has_threads() {
    return true;
}

bool may_play_sound() {
    return true;
}

} // namespace antipode
