#include "cxx_library.hpp"

#ifdef ANTIPODE_CXX_LIBRARY // the bundled one's full name, such as "libstdc++.so.6.0.30"

#include <cstdlib>
#include <cstring>
#include <filesystem>

#include <unistd.h>

void demos::prefer_newer_cxx_library(char** argv) {
    const char* const variable = std::getenv("LD_PRELOAD");
    const std::string preloaded = variable != nullptr ? variable : "";
    if (preloaded.find("libstdc++") != std::string::npos) return;
    for (const std::filesystem::path folder : {"/usr/lib/" ANTIPODE_ARCHITECTURE, "/usr/lib64", "/usr/lib"}) {
        std::error_code missing;
        const std::filesystem::path library = std::filesystem::canonical(folder / "libstdc++.so.6", missing);
        if (missing) continue;
        if (strverscmp(library.filename().c_str(), ANTIPODE_CXX_LIBRARY) <= 0) return;
        setenv("LD_PRELOAD", (preloaded + ' ' + library.string()).c_str(), 1);
        execv(std::filesystem::read_symlink("/proc/self/exe", missing).c_str(), argv);
        return;
    }
}

#else

void demos::prefer_newer_cxx_library(char** /*argv*/) {}

#endif
