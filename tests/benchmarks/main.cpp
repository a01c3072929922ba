// Runs the benchmarks: `frames`, `animation`, `light`, `simulation`, `navigation`, `loading`, `scripts`,
// `editing`, `night_watch`, or with no argument all of them.
#include "crowd.hpp"

int main(int argc, char** argv) {
    const std::string_view only = argc > 1 ? argv[1] : "";
    return antipode::report_errors([&] {
        const auto run = [&](std::string_view name, void (&benchmarks)()) {
            if (only.empty() || only == name) benchmarks();
        };
        run("loading", antipode::time_loading); // first, while this process is small
        run("frames", antipode::time_frames);
        run("animation", antipode::time_animation);
        run("light", antipode::time_light);
        run("simulation", antipode::time_simulation);
        run("navigation", antipode::time_navigation);
        run("scripts", antipode::time_scripts);
        run("editing", antipode::time_editing);
        run("night_watch", antipode::time_night_watch);
    });
}
