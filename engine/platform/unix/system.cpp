#include "core/system.hpp"

#include <antipode/files.hpp>

#include <cstdio>
#include <cstdlib>
#include <iostream>

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace antipode {
namespace {

std::filesystem::path absolute_path_in(const char* variable) {
    const char* const value = std::getenv(variable);
    return value != nullptr && std::filesystem::path(value).is_absolute() ? value : "";
}

std::filesystem::path users_folder(const char* variable, const char* in_home) {
    if (auto chosen = absolute_path_in(variable); !chosen.empty()) return chosen;
    const std::filesystem::path home = absolute_path_in("HOME");
    return home.empty() ? home : home / in_home;
}

} // namespace

std::filesystem::path system_data_folder() {
    return users_folder("XDG_DATA_HOME", ".local/share");
}

std::filesystem::path system_cache_folder() {
    return users_folder("XDG_CACHE_HOME", ".cache");
}

std::filesystem::path program_folder() {
#ifdef __APPLE__
    std::string program(PATH_MAX, '\0');
    auto room = static_cast<std::uint32_t>(program.size());
    _NSGetExecutablePath(program.data(), &room);
    return std::filesystem::canonical(program.c_str()).parent_path();
#else
    return std::filesystem::read_symlink("/proc/self/exe").parent_path();
#endif
}

void show_fatal_error(const std::string& message) {
    std::cerr << "antipode: " << message << '\n';
}

void with_standard_error_shut(const std::function<void()>& work) {
    static_cast<void>(std::fflush(stderr));
    const int errors = dup(STDERR_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
    work();
    dup2(errors, STDERR_FILENO);
    close(nowhere);
    close(errors);
}

std::size_t peak_memory() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    constexpr std::size_t unit = 1;
#else
    constexpr std::size_t unit = 1024;
#endif
    return static_cast<std::size_t>(usage.ru_maxrss) * unit;
}

bool has_threads() {
    return true;
}

bool may_play_sound() {
    return true;
}

} // namespace antipode
