#include "crowd.hpp"

#include <malloc.h>

namespace antipode {
namespace {

double heap_megabytes() {
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6;
}

struct Walkers {
    explicit Walkers(int characters) : count(characters), megabytes(-heap_megabytes()), crowd(count) {
        for (int i = 0; i < count; ++i) {
            crowd.world.spawn_character(crowd.anywhere()).set_velocity({0, 0, walking_pace});
        }
        crowd.world.simulate(2);
        megabytes += heap_megabytes();
    }

    int count;
    double megabytes;
    Crowd crowd;
    std::vector<double> times;
};

/// The crowds take turns, so that all meet the same load on the machine. A turn's first steps warm the cache.
void time_walkers() {
    std::array all{Walkers(1000), Walkers(10'000), Walkers(100'000)};
    for (int turn = 0; turn < 40; ++turn) {
        for (Walkers& walkers : all) {
            const auto step = [&] { walkers.crowd.world.step(); };
            for (int i = 0; i < 2; ++i) step();
            for (int i = 0; i < 6; ++i) walkers.times.push_back(milliseconds(step));
        }
    }
    for (const Walkers& walkers : all) {
        fmt::print(
            "{{\"case\": \"step\", \"characters\": {0}, \"solids\": {0}, {1}, \"heap_mb\": {2:.1f}}}\n",
            walkers.count, percentiles(walkers.times), walkers.megabytes);
    }
}

/// Metre boxes with their feet at `places`, for `seconds` of play.
void time_boxes(const char* name, const std::vector<XY>& places, Seconds seconds) {
    std::vector<double> times;
    Metres top = 0;
    for (int run = 0; run < 3; ++run) {
        World world(sphere(200));
        for (const XY& at : places) world.spawn({.at = at, .shape = box({1, 1, 1}), .body = Body::dynamic});
        times.push_back(milliseconds([&] { world.simulate(seconds); }));
        for (const Entity& each : world.entities()) top = std::max(top, each.place().height + 1);
    }
    fmt::print("{{\"case\": \"{}\", \"boxes\": {}, \"seconds\": {}, {}, \"top_m\": {:.2f}}}\n", name,
               places.size(), seconds, percentiles(times), top);
}

void time_structures() {
    std::vector<XY> pyramid;
    for (int row = 0; row < 15; ++row) {
        for (int i = 0; i < 15 - row; ++i) pyramid.push_back({1.05 * (i - (14 - row) / 2.0), 0, 1.0 * row});
    }
    time_boxes("pyramid", pyramid, 5);

    Crowd dice(1);
    std::vector<XY> towers;
    std::vector<XY> heap;
    for (int x = 0; x < 10; ++x) {
        for (int y = 0; y < 10; ++y) {
            for (int layer = 0; layer < 10; ++layer) {
                const auto shifted = [&](int i) {
                    return 1.3 * i + dice.between(-0.14, 0.14) + 0.5 * (layer % 2);
                };
                heap.push_back({shifted(x), shifted(y), 1.3 * layer + 0.5});
                if (x < 5 && y < 5) towers.push_back({3.0 * x, 3.0 * y, 1.0 * layer});
            }
        }
    }
    time_boxes("towers", towers, 5);
    time_boxes("heap", heap, 5);

    for (const std::size_t count : {250UL, 1000UL}) {
        std::vector<XY> column(count);
        for (std::size_t i = 0; i < count; ++i) column[i].height = 200 + 2 * static_cast<double>(i);
        time_boxes("falling column", column, 5);
        time_boxes("at one place", std::vector<XY>(count), World::step_duration);
    }
}

/// Bodies that drift and never touch, all inside one trigger or with none.
void time_trigger(int count, bool has_trigger) {
    World world(torus(2000, 2000));
    world.set_gravity(0);
    if (has_trigger) world.spawn({.shape = box({1000, 10, 1000}), .trigger = true});
    constexpr int row = 200;
    for (int i = 0; i < count; ++i) {
        const auto [rank, file] = std::div(i, row);
        world.spawn({.at = XY{4.0 * file - 400, 4.0 * rank - 400, 2},
                     .shape = box({1, 1, 1}),
                     .body = Body::dynamic,
                     .velocity = {0, 0, 3}});
    }
    fmt::print("{{\"case\": \"step\", \"drifting_boxes\": {}, \"in_a_trigger\": {}, {}}}\n", count,
               has_trigger, timed(30, [&] { world.step(); }));
}

/// A hundred balls roll past boxes that have all fallen asleep, or past none. The two take turns.
void time_sleepers() {
    std::array worlds{World(torus(2000, 2000)), World(torus(2000, 2000))};
    constexpr int sleepers = 100'000;
    for (int i = 0; i < sleepers; ++i) {
        const auto [rank, file] = std::div(i, 400);
        worlds[1].spawn(
            {.at = XY{4.0 * file - 800, 4.0 * rank - 500}, .shape = box({1, 1, 1}), .body = Body::dynamic});
    }
    worlds[1].simulate(1);
    for (World& world : worlds) {
        for (int i = 0; i < 100; ++i) {
            world.spawn({.at = XY{16.0 * i - 798, -400},
                         .shape = ball(0.5),
                         .body = Body::dynamic,
                         .velocity = {0, 0, 9}});
        }
    }
    std::array<std::vector<double>, 2> times;
    for (std::size_t turn = 0; turn < 600; ++turn) {
        times.at(turn % 2).push_back(milliseconds([&] { worlds.at(turn % 2).step(); }));
    }
    for (const std::size_t i : {0U, 1U}) {
        fmt::print("{{\"case\": \"step\", \"rolling_balls\": 100, \"sleepers\": {}, {}}}\n", i * sleepers,
                   percentiles(times.at(i)));
    }
}

/// In the order of their spawning, which is the worst for a list that closes its gaps.
void time_destroying(int solids) {
    std::vector<double> times;
    for (int run = 0; run < 7; ++run) {
        Crowd crowd(solids);
        std::vector<Entity> all = crowd.world.entities();
        times.push_back(milliseconds([&] {
            for (Entity& entity : all) entity.destroy();
            crowd.world.step();
        }));
    }
    fmt::print("{{\"case\": \"destroy\", \"solids\": {}, {}}}\n", solids, percentiles(times));
}

} // namespace

void time_simulation() {
    time_walkers();
    time_structures();
    time_sleepers();
    for (const bool has_trigger : {false, true}) time_trigger(20'000, has_trigger);
    for (const int count : {10'000, 100'000}) time_destroying(count);
}

} // namespace antipode
