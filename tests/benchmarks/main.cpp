// Runs the benchmarks: `frames`, `animation`, `light`, `simulation`, `navigation`, `loading`, `scripts`,
// `editing`, `night_watch`, or with no argument all of them.
#include "crowd.hpp"

int main(int argc, char** argv) {
    const std::string_view only = argc > 1 ? argv[1] : "";
    return antipode::report_errors([&] {
        if (only.empty() || only == "loading") antipode::time_loading(); // first, while this process is small
        if (only.empty() || only == "frames") antipode::time_frames();
        if (only.empty() || only == "animation") antipode::time_animation();
        if (only.empty() || only == "light") antipode::time_light();
        if (only.empty() || only == "simulation") antipode::time_simulation();
        if (only.empty() || only == "navigation") antipode::time_navigation();
        if (only.empty() || only == "scripts") antipode::time_scripts();
        if (only.empty() || only == "editing") antipode::time_editing();
        if (only.empty() || only == "night_watch") antipode::time_night_watch();
    });
}
