// Holds the engine to the order of modules that docs/architecture.md gives.
#include "support/support.hpp"

#include <sstream>

namespace antipode::test {
namespace {

const std::vector<std::string> module_order{
    "core",   "geometry", "surfaces", "assets", "entities", "physics",  "navigation", "input",
    "view",   "world",    "scene",    "game",   "script",   "shipping", "audio",      "render",
    "arcade", "platform", "ui",       "tools",  "editor",   "app"};

std::ptrdiff_t rank_of_module(const std::string& name) {
    return std::ranges::find(module_order, name) - module_order.begin();
}

struct Inclusion {
    std::string module;
    std::string file;
    std::string header; ///< Without "antipode/".
};

/// Every #include of every module, in its sources and its public headers.
std::vector<Inclusion> inclusions() {
    std::vector<Inclusion> found;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(source_file("engine"))) {
        fs::path folder = entry.path().parent_path();
        if (folder.parent_path().filename() == "platform") folder = folder.parent_path(); // one system's part
        const std::string module = folder.filename().string();
        if (!entry.is_regular_file() || module == "engine" || module == "antipode") continue;
        std::istringstream text(contents(entry.path()));
        for (std::string line; std::getline(text, line);) {
            if (!line.starts_with("#include ")) continue;
            std::string header = line.substr(10, line.find_first_of("\">", 10) - 10);
            if (header.starts_with("antipode/")) header.erase(0, 9);
            found.push_back({module, entry.path().string(), header});
        }
    }
    return found;
}

TEST(Modules, EachIncludesOnlyThoseAboveIt) {
    const std::vector<Inclusion> all = inclusions();
    EXPECT_GT(all.size(), 500U);
    for (const auto& [module, file, header] : all) {
        ASSERT_LT(rank_of_module(module), std::ssize(module_order)) << file << " is in no known module";
        const std::ptrdiff_t included = rank_of_module(header.substr(0, header.find('/')));
        EXPECT_TRUE(included <= rank_of_module(module) || included == std::ssize(module_order))
            << file << " includes " << header;
    }
}

TEST(Modules, GraphicsAndWindowsStayWhereTheyBelong) {
    for (const auto& [module, file, header] : inclusions()) {
        EXPECT_TRUE(!header.starts_with("GLFW/") || module == "platform") << file << " includes " << header;
        EXPECT_TRUE(!header.starts_with("glad/") || rank_of_module(module) >= rank_of_module("render"))
            << file;
        EXPECT_TRUE(!header.starts_with("imgui") || rank_of_module(module) >= rank_of_module("platform"))
            << file;
    }
}

} // namespace
} // namespace antipode::test
