#include "physics/island.hpp"

#include <algorithm>
#include <tuple>

namespace antipode {

void seat_stacks(Island& island) {
    const std::vector<Mover>& movers = island.assembly.movers;
    std::vector<std::uint32_t> joined;
    for (const JointLink& link : island.links) joined.insert(joined.end(), {link.a(), link.b()});
    for (const Wheels& wheels : island.vehicles) joined.push_back(wheels.mover());
    std::ranges::sort(joined);

    struct Seat {
        std::pair<Metres, std::uint64_t> level; ///< Of the upper body, and its generation.
        std::uint32_t mover;
        EntityId under;
        Solver::Run rows;
    };
    const auto level_of = [&](std::uint32_t mover) {
        const Record& record = *movers[mover].record;
        return std::pair(record.place.up() * record.place.height + movers[mover].centre.y,
                         record.id.generation);
    };
    std::vector<Seat> seats;
    seats.reserve(island.patches.size());
    for (const Patch& patch : island.patches) {
        const std::uint32_t upper =
            patch.b != immovable && level_of(patch.b) > level_of(patch.a) ? patch.b : patch.a;
        if (patch.is_crushing || !movers[upper].is_awake || std::ranges::binary_search(joined, upper)) {
            continue;
        }
        seats.push_back({level_of(upper), upper, upper == patch.a ? patch.other : movers[patch.a].record->id,
                         patch.rows});
    }
    std::ranges::sort(seats, {}, [](const Seat& seat) { return std::pair(seat.level, seat.rows.first); });

    // One that bridges two would tilt to follow both, and pass on more error than it took away.
    std::vector<Solver::Run> runs;
    for (auto seat = seats.begin(); seat != seats.end();) {
        const std::uint32_t mover = seat->mover;
        EntityId support;
        int supports = 0;
        for (runs.clear(); seat != seats.end() && seat->mover == mover; ++seat) {
            runs.push_back(seat->rows);
            if (!island.solver.is_loaded(seat->rows)) continue;
            if (supports == 0 || seat->under != support) ++supports;
            support = seat->under;
        }
        if (supports == 1) island.solver.seat(mover, runs);
    }
}

} // namespace antipode
