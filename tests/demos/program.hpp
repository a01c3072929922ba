#pragma once

#include "support/support.hpp"

namespace antipode::test {

class Program : public testing::Test {
protected:
    Outcome antipode(const std::string& arguments) const { return run_antipode(arguments, folder.path()); }

    Scratch folder;
    fs::path scene =
        folder.write("scene.json", R"({"surface": {"type": "sphere", "radius": 100}, "entities": [
        {"name": "plane", "at": {"lat": 0, "lon": 0, "height": 1}, "velocity": [0, 0, 20], "shape": {"type": "ball", "radius": 1}}]})");
};

} // namespace antipode::test
