// Runs the benchmarks: `frames`, `simulation`, or with no argument both.
#include "crowd.hpp"

int main(int argc, char** argv) {
    const std::string_view only = argc > 1 ? argv[1] : "";
    return antipode::report_errors([&] {
        if (only != "simulation") antipode::time_frames();
        if (only != "frames") antipode::time_simulation();
    });
}
