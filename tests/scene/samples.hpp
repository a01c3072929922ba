#pragma once

#include "support/support.hpp"

namespace antipode::test {

/// Checks a sample from tests/formats, and then its save in another folder. Returns the text of that.
inline std::string check_sample_and_its_save(const std::string& name,
                                             const std::function<void(const World&)>& check) {
    const World world = load_scene(source_file("tests/formats") / name);
    check(world);
    EXPECT_THAT(scene_warnings(world), IsEmpty());

    const Scratch folder;
    save_scene(world, folder / "save.json");
    check(load_scene(folder / "save.json"));
    return contents(folder / "save.json");
}

} // namespace antipode::test
