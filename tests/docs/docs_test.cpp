// Keeps the manual's code and links true.
#include "support/support.hpp"

#include <algorithm>

namespace antipode {
namespace {

namespace fs = std::filesystem;
using test::stretches_between;

const fs::path root = ANTIPODE_SOURCE_DIR;

std::string without_spaces(std::string text) {
    std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n'; });
    return text;
}

void expect_code_from(const fs::path& page, const std::vector<fs::path>& sources) {
    std::string compiled;
    for (const fs::path& source : sources) compiled += without_spaces(test::contents(root / source));
    const std::vector<std::string> blocks = stretches_between(test::contents(root / page), "```cpp", "```");
    EXPECT_FALSE(blocks.empty()) << page;
    for (const std::string& block : blocks) {
        EXPECT_NE(compiled.find(without_spaces(block)), std::string::npos) << page << block;
    }
}

TEST(Docs, CodeIsCodeThatIsCompiled) {
    expect_code_from("README.md", {"demos/starter/main.cpp"});
    expect_code_from("docs/tutorial.md", {"examples/tutorial/main.cpp"});
    const std::vector<fs::path> recipes(fs::directory_iterator(root / "examples/recipes"), {});
    expect_code_from("docs/entities.md", {"examples/entities/main.cpp"});
    expect_code_from("docs/recipes.md", recipes);
    expect_code_from("docs/games.md", recipes);
    expect_code_from("docs/add-a-surface.md",
                     {"examples/cylinder/cylinder.hpp", "examples/cylinder/main.cpp"});
}

TEST(Docs, TheExampleSceneOpensWithoutWarnings) {
    const World world =
        parse_scene(stretches_between(test::contents(root / "docs/scenes.md"), "```json", "```").at(0));
    EXPECT_TRUE(world.player());
    EXPECT_THAT(scene_warnings(world), testing::IsEmpty());
}

TEST(Docs, LinksLeadToFiles) {
    std::vector<fs::path> pages(fs::directory_iterator(root / "docs"), {});
    std::erase_if(pages, [](const fs::path& page) { return page.extension() != ".md"; });
    pages.push_back(root / "README.md");
    for (const fs::path& page : pages) {
        std::string text = test::contents(page);
        for (const std::string& code : stretches_between(text, "```cpp", "```")) {
            text.erase(text.find(code), code.size());
        }
        for (const std::string& link : stretches_between(text, "](", ")")) {
            if (link.starts_with("https://")) continue;
            EXPECT_TRUE(fs::exists(page.parent_path() / link.substr(0, link.find('#')))) << page << link;
        }
    }
}

} // namespace
} // namespace antipode
