#include "scene/reader.hpp"

#include "world/state.hpp"

#include <fmt/format.h>

namespace antipode {

Place Reader::read_place(const Field& at) const {
    const Surface& surface = world.surface();
    const Place place = place_in(at, surface);
    if (Constraint(surface).is_line() && at["y"] && at["y"].number() != 0) {
        state_of(world).shortfalls.push_back(fmt::format("{} is ignored, as {} has only x and height",
                                                         at["y"].path(), in_quotes(surface.type().name)));
    }
    return place;
}

Timers Reader::read_timers(const Field& field) {
    Timers timers;
    if (!field) return timers;
    for (const auto& [name, member] : field.members()) {
        const auto timer = read_whole<SavedTimer>(member);
        inside(member, [&, &key = name] { timers.start(key, 0, timer.wait, timer.then_every); });
    }
    return timers;
}

} // namespace antipode
