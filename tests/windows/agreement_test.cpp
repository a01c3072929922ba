// scripts/test-windows has the Linux program simulate some worlds, and leaves the saves in
// ANTIPODE_LINUX_SAVES.
#include "support/support.hpp"

namespace antipode::test {
namespace {

TEST(WindowsSimulation, EndsWithinAMillimetreOfLinux) {
    const char* const saves = std::getenv("ANTIPODE_LINUX_SAVES");
    ASSERT_NE(saves, nullptr);
    int worlds = 0;
    for (const fs::path& file : fs::directory_iterator(saves)) {
        if (file.extension() != ".json") continue;
        const World theirs = load_scene(file);
        const fs::path scene = source_file("tests/windows/scenes") / file.filename();
        const std::string name = file.stem().string();
        const Scratch folder;
        const std::string arguments = fmt::format(R"(simulate "{}" --seconds {} -o end.json)",
                                                  fs::exists(scene) ? scene.string() : name, theirs.time());
        ASSERT_EQ(run_antipode(arguments, folder.path()).status, 0) << name;
        const World ours = load_scene(folder / "end.json");
        const std::vector<Entity> here = ours.entities();
        const std::vector<Entity> there = theirs.entities();
        ASSERT_EQ(here.size(), there.size()) << name;
        Metres farthest = 0;
        for (std::size_t i = 0; i < here.size(); ++i) {
            farthest = std::max(farthest,
                                glm::length(ours.surface().displacement(here[i].place(), there[i].place())));
        }
        EXPECT_LT(farthest, 1e-3) << name;
        fmt::print("{}: {} entities end within {:.1e} m\n", name, here.size(), farthest);
        ++worlds;
    }
    EXPECT_GE(worlds, 4);
}

} // namespace
} // namespace antipode::test
