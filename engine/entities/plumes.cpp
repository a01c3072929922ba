#include "entities/plumes.hpp"

#include "core/hashing.hpp"
#include "entities/store.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

namespace antipode {
namespace {

/// A frame shows a time up to one step ago, so what has just died out is still needed.
constexpr Seconds plume_grace = 0.02;

std::uint32_t plume_seed(Seconds now, std::uint64_t number) {
    const auto ticks = static_cast<std::uint64_t>(std::llround(now * 600));
    return static_cast<std::uint32_t>(scrambled_bits(scrambled_bits(ticks + 1) + number));
}

PlumeMark mark_of_emitter(const Record& record, const ParticleStyle& style, Seconds now) {
    PlumeMark mark{now, record.place, style.direction};
    mark.place.height += mark.place.up() * record.middle;
    if (record.pitch != 0 || record.roll != 0) mark.aim = rotation_of(record.tilt()) * mark.aim;
    return mark;
}

bool marks_agree(const PlumeMark& a, const PlumeMark& b) {
    return a.place.frame.matrix() == b.place.frame.matrix() && a.place.height == b.place.height &&
           a.aim == b.aim;
}

/// Whether it was put somewhere else, farther than anything that a game moves by hand would go.
bool emitter_jumped(const Surface& surface, const PlumeMark& last, const PlumeMark& mark,
                    const Record& record) {
    constexpr Metres longest_nudge = 3;
    if (marks_agree(last, mark)) return false;
    const Metres travel = glm::length(record.motion().velocity) * (mark.time - last.time) +
                          record.last_sweep(surface.geometry());
    return glm::length(surface.displacement(last.place, mark.place)) > longest_nudge + 2 * travel;
}

void extend_plume_path(std::vector<PlumeMark>& path, const PlumeMark& mark, Seconds lifetime) {
    const Seconds spacing = std::min(lifetime / 24, 0.1);
    bool replaces = mark.time - path.back().time < 1e-9;
    if (!replaces && path.size() > 1) {
        const PlumeMark& before = path[path.size() - 2];
        replaces = mark.time - before.time < spacing + 1e-9 ||
                   (marks_agree(before, mark) && marks_agree(path.back(), mark));
    }
    if (replaces) path.pop_back();
    path.push_back(mark);
    const auto needed =
        std::ranges::lower_bound(path, mark.time - lifetime - plume_grace, {}, &PlumeMark::time);
    if (needed != path.begin()) path.erase(path.begin(), needed - 1);
}

bool has_died_out(const Plume& plume, Seconds now) {
    const ParticleStyle style = plume.style();
    return plume.end + (style.is_weather ? Plume::weather_change : style.lifetime) + plume_grace < now;
}

} // namespace

void Plumes::let_loose(Plume plume, Seconds now) {
    plume.end = now;
    plume.emitter = {};
    if (loose_.size() >= limits::bursts) loose_.erase(loose_.begin());
    loose_.push_back(std::move(plume));
}

void Plumes::follow(const Store& store, Seconds now) {
    std::erase_if(loose_, [&](const Plume& plume) { return has_died_out(plume, now); });
    std::vector<Plume> known = std::exchange(live_, {});
    live_.reserve(known.size());
    auto next = known.begin();
    for (const EntityId id : store.radiant()) {
        const Record& record = store[id];
        const std::optional<ParticlesDef>& def = record.get<Effects>().particles;
        if (!def) continue;
        for (; next != known.end() && is_older(next->emitter, id); ++next) let_loose(std::move(*next), now);
        const ParticleStyle style = particle_style(*def, false);
        const PlumeMark mark = mark_of_emitter(record, style, now);
        const Seconds start = is_new_ ? -Plume::forever : now;
        if (next == known.end() || next->emitter != id) {
            live_.push_back({*def, plume_seed(now, live_.size()), 0, start, Plume::forever, {mark}, id});
            continue;
        }
        Plume& plume = live_.emplace_back(std::move(*next++));
        if (style.is_weather && plume.def.type == def->type && !plume.def.area) {
            plume.def = *def;
            continue;
        }
        const bool jumped = emitter_jumped(store.surface(), plume.path.back(), mark, record);
        if (!jumped) extend_plume_path(plume.path, mark, plume.style().lifetime);
        if (!jumped && plume.def == *def) continue;
        let_loose(std::exchange(plume, {*def, plume.seed, 0, now, Plume::forever, {mark}, id}), now);
    }
    for (; next != known.end(); ++next) let_loose(std::move(*next), now);
    is_new_ = false;
}

std::vector<Plume> Plumes::at(const Store& store, Seconds now) const {
    Plumes copy = *this;
    copy.follow(store, now);
    std::ranges::move(copy.loose_, std::back_inserter(copy.live_));
    return std::move(copy.live_);
}

void Plumes::add_burst(const ParticlesDef& def, int count, const Place& place, Seconds now) {
    const auto earlier = std::ranges::count_if(
        loose_, [&](const Plume& plume) { return plume.burst > 0 && plume.start == now; });
    const PlumeMark mark{now, place, particle_style(def, true).direction};
    let_loose({def, plume_seed(now, ~static_cast<std::uint64_t>(earlier)), count, now, now, {mark}, {}}, now);
}

void Plumes::restore(Plume plume) {
    (plume.emitter == EntityId{} ? loose_ : live_).push_back(std::move(plume));
}

void Plumes::shift(Seconds change) {
    for (std::vector<Plume>* plumes : {&live_, &loose_}) {
        for (Plume& plume : *plumes) {
            if (plume.start > -Plume::forever) plume.start += change;
            if (plume.end < Plume::forever) plume.end += change;
            for (PlumeMark& mark : plume.path) mark.time += change;
        }
    }
}

} // namespace antipode
