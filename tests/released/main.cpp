// A program written against release 7bee276, which uses all of that release's public API. It must keep
// compiling with no warning, and keep passing. The files in this folder are never edited to make them pass:
// if one fails, the engine has broken its promise to games, so change the engine.
#include "check.hpp"

#include <antipode/antipode.hpp>

#include <iostream>
#include <random>

namespace released {
namespace {

int failures = 0;

} // namespace

void check(bool holds, std::source_location where) {
    if (holds) return;
    ++failures;
    std::cerr << where.file_name() << ':' << where.line() << ": released behaviour has changed\n";
}

} // namespace released

int main() {
    using namespace antipode;
    namespace fs = std::filesystem;
    const fs::path folder =
        fs::temp_directory_path() / ("antipode-released-" + std::to_string(std::random_device()()));
    fs::create_directories(folder);
    try {
        const std::string_view release = version;
        released::check(!release.empty());
        released::use_geometry();
        released::use_surfaces();
        released::use_assets(folder);
        released::use_world(folder);
        released::use_app();
        released::use_experimental();
    } catch (const std::exception& error) {
        std::cerr << "A call that worked in the release now throws: " << error.what() << '\n';
        ++released::failures;
    }
    fs::remove_all(folder);
    return released::failures == 0 ? 0 : 1;
}
