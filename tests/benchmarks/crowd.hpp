#pragma once

#include <antipode/antipode.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <random>

namespace antipode {

inline double milliseconds(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// The median and the 99th, as JSON members.
inline std::string percentiles(std::vector<double> times) {
    std::ranges::sort(times);
    return fmt::format(R"("median_ms": {:.3f}, "p99_ms": {:.3f})", times[times.size() / 2],
                       times[(99 * times.size() - 1) / 100]);
}

inline std::string timed(int count, const std::function<void()>& work) {
    std::vector<double> times(static_cast<std::size_t>(count));
    std::ranges::generate(times, [&] { return milliseconds(work); });
    return percentiles(times);
}

/// Boxes, cylinders and balls, one to every 283 square metres of a planet.
class Crowd {
public:
    explicit Crowd(int solids) : world(sphere(150 * std::sqrt(solids / 1000.0))) {
        for (int i = 0; i < solids; ++i) {
            const std::array shapes{box({between(1, 5), between(2, 9), between(1, 5)}),
                                    box({between(1, 5), between(1, 4), between(1, 5)}),
                                    cylinder(between(0.5, 1.5), between(4, 14)), ball(between(1, 2.2))};
            world.spawn({.at = anywhere(),
                         .shape = shapes.at(static_cast<std::size_t>(i) % shapes.size()),
                         .color = rgb(static_cast<std::uint32_t>(between(0, 0xffffff)))});
        }
    }

    double between(double low, double high) { return std::uniform_real_distribution(low, high)(random_); }
    LatLon anywhere() { return {degrees(std::asin(between(-1, 1))), between(-180, 180), 0, between(0, 360)}; }
    bool is_clear(const Location& at) const { return world.overlaps(at, cylinder(2.3, 2)).empty(); }

    World world;

private:
    std::mt19937_64 random_{1}; // NOLINT(cert-msc32-c,cert-msc51-cpp): the same crowd every time
};

// Each prints a line of JSON for each case.
void time_simulation();
void time_navigation();
void time_scripts();
void time_frames();
void time_animation();
void time_light();
void time_loading();
void time_editing();
void time_night_watch();

} // namespace antipode
