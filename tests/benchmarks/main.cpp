// Times the simulation on one core, and prints a line of JSON for each case.
#include <antipode/antipode.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <random>

#include <malloc.h>

namespace antipode {
namespace {

double milliseconds(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// The median and the greatest of `count` timings, as JSON members.
std::string timed(int count, const std::function<void()>& work) {
    std::vector<double> times(static_cast<std::size_t>(count));
    std::ranges::generate(times, [&] { return milliseconds(work); });
    std::ranges::sort(times);
    return fmt::format(R"("median_ms": {:.3f}, "worst_ms": {:.3f})", times[times.size() / 2], times.back());
}

double heap_megabytes() {
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6;
}

/// Boxes, cylinders and balls, one to every 283 square metres of a planet.
class Crowd {
public:
    explicit Crowd(int solids) : world(sphere(150 * std::sqrt(solids / 1000.0))) {
        for (int i = 0; i < solids; ++i) {
            const std::array shapes{box({between(1, 5), between(2, 9), between(1, 5)}),
                                    box({between(1, 5), between(1, 4), between(1, 5)}),
                                    cylinder(between(0.5, 1.5), between(4, 14)), ball(between(1, 2.2))};
            world.spawn({.at = anywhere(), .shape = shapes.at(static_cast<std::size_t>(i) % shapes.size())});
        }
    }

    double between(double low, double high) { return std::uniform_real_distribution(low, high)(random_); }
    LatLon anywhere() { return {degrees(std::asin(between(-1, 1))), between(-180, 180), 0, between(0, 360)}; }
    bool is_clear(const Location& at) const { return world.overlaps(at, cylinder(2.3, 2)).empty(); }

    World world;

private:
    std::mt19937_64 random_{1}; // NOLINT(cert-msc32-c,cert-msc51-cpp): the same crowd every time
};

void time_walkers(int count) {
    const double heap_before = heap_megabytes();
    Crowd crowd(count);
    for (int i = 0; i < count; ++i) {
        crowd.world.spawn_character(crowd.anywhere()).set_velocity({0, 0, walking_pace});
    }
    crowd.world.simulate(2);
    const std::string times = timed(300, [&] { crowd.world.step(); });
    fmt::print("{{\"case\": \"step\", \"characters\": {0}, \"solids\": {0}, {1}, \"heap_mb\": {2:.1f}}}\n",
               count, times, heap_megabytes() - heap_before);
}

void time_paths(int solids) {
    Crowd crowd(solids);
    std::vector<std::pair<LatLon, LatLon>> ends;
    while (ends.size() < 100) {
        const LatLon from = crowd.anywhere();
        const LatLon to{-from.lat, from.lon + 180};
        if (crowd.is_clear(from) && crowd.is_clear(to)) ends.emplace_back(from, to);
    }
    const double preparing = milliseconds([&] { crowd.world.find_path(XY{}, XY{}); });
    Metres longest = 0;
    const std::string times = timed(static_cast<int>(ends.size()), [&] {
        longest =
            std::max(longest, crowd.world.find_path(ends.back().first, ends.back().second).value().length);
        ends.pop_back();
    });
    fmt::print("{{\"case\": \"path to the antipode\", \"solids\": {}, {}, \"prepare_ms\": {:.1f}, "
               "\"longest_over_half_lap\": {:.4f}}}\n",
               solids, times, preparing, 2 * longest / crowd.world.surface().lap());
}

void time_falling_bodies(int count) {
    Crowd crowd(count);
    for (int i = 0; i < count; ++i) {
        const Place at = crowd.world.place(crowd.anywhere());
        crowd.world.spawn({.at = Place{at.frame, 15},
                           .shape = box({1, 1, 1}),
                           .pitch = crowd.between(0, 90),
                           .body = Body::dynamic});
    }
    fmt::print("{{\"case\": \"step\", \"tumbling_boxes\": {}, {}}}\n", count,
               timed(240, [&] { crowd.world.step(); }));
}

} // namespace
} // namespace antipode

int main() {
    return antipode::report_errors([] {
        for (const int count : {1000, 10'000, 100'000}) antipode::time_walkers(count);
        for (const int count : {1000, 10'000}) antipode::time_paths(count);
        antipode::time_falling_bodies(1000);
    });
}
