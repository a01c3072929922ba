#include "crowd.hpp"

namespace antipode {
namespace {

/// Each is sent 150 m, at the pace at which the others walk straight. It counts every step from the first.
void time_errands() {
    constexpr int count = 10'000;
    constexpr std::array sizes{0, 1, 20}; // the first walk straight
    std::vector<std::unique_ptr<Crowd>> crowds;
    std::array<double, sizes.size()> sending{};
    for (std::size_t which = 0; which < sizes.size(); ++which) {
        Crowd& crowd = *crowds.emplace_back(std::make_unique<Crowd>(count));
        std::vector<std::pair<Entity, Place>> errands;
        while (errands.size() < count) {
            const LatLon at = crowd.anywhere();
            const Place goal = crowd.world.surface().go(crowd.world.place(at), {0, 0, 150});
            if (!crowd.is_clear(at) || !crowd.is_clear(crowd.world.surface().lat_lon(goal))) continue;
            const double scale =
                1 + 0.01 * static_cast<double>(sizes.at(which) == 20 ? errands.size() % 20 : 10);
            errands.emplace_back(
                crowd.world.spawn(
                    {.at = at, .shape = cylinder(0.32 * scale, 1.6 * scale), .body = Body::character}),
                goal);
        }
        crowd.world.step();
        sending.at(which) = milliseconds([&] {
            for (auto& [walker, goal] : errands) {
                which == 0 ? walker.set_velocity({0, 0, walking_pace}) : walker.walk_to(goal);
            }
        });
    }
    std::array<std::vector<double>, sizes.size()> times;
    for (int turn = 0; turn < 100; ++turn) {
        for (std::size_t which = 0; which < sizes.size(); ++which) {
            for (int i = 0; i < 9; ++i) {
                times.at(which).push_back(milliseconds([&] { crowds[which]->world.step(); }));
            }
        }
    }
    for (std::size_t which = 0; which < sizes.size(); ++which) {
        const auto waiting =
            std::ranges::count(crowds[which]->world.entities(), WalkState::planning, &Entity::walk_state);
        fmt::print("{{\"case\": \"walkers\", \"with_goals\": {}, \"sizes\": {}, {}, \"longest_ms\": {:.1f}, "
                   "\"sending_ms\": {:.1f}, \"still_planning\": {}}}\n",
                   which > 0, std::max(sizes.at(which), 1), percentiles(times.at(which)),
                   std::ranges::max(times.at(which)), sending.at(which), waiting);
    }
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

/// From outside to the upper floor of one house in a street of them, each with a door and stairs.
void time_paths_upstairs() {
    World world(sphere(500));
    for (int house = 0; house < 20; ++house) {
        const Origin site = world.origin(LatLon{0, 1.5 * house, 0, 37.0 * house});
        const auto block = [&](const Vec3& at, const Vec3& size) {
            world.spawn({.at = site.offset(at), .shape = box(size)});
        };
        for (const double side : {-1.0, 1.0}) {
            block({4 * side, 0, 0}, {0.3, 5.5, 8.3});
            block({2.3 * side, 0, -4}, {3.4, 5.5, 0.3});
        }
        block({0, 0, 4}, {8, 5.5, 0.3});
        for (int step = 0; step < 14; ++step) block({3.2, 0, 0.3 * step - 2}, {1.3, 0.2 * (step + 1), 0.3});
        block({-0.7, 2.6, 0}, {6.5, 0.2, 8});
        block({3.2, 2.6, 3}, {1.3, 0.2, 2});
    }
    int house = 0;
    const std::string times = timed(20, [&] {
        world.find_path(LatLon{3, 1.5 * house}, LatLon{0, 1.5 * house, 2.8}).value();
        ++house;
    });
    fmt::print("{{\"case\": \"path upstairs\", {}}}\n", times);
}

} // namespace

void time_navigation() {
    for (const int count : {1000, 10'000}) time_paths(count);
    time_paths_upstairs();
    time_errands();
}

} // namespace antipode
