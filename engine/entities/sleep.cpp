// Which dynamic bodies a step must look at.
#include "entities/store.hpp"

#include <utility>

namespace antipode {

void Store::heed(Record& record) {
    if (record.has(Role::dynamic) && !std::exchange(record.own<ContactState>().is_heeded, true)) {
        heeded_.set(record.id, true);
    }
}

void Store::wake(Record& record) {
    if (!record.has<ContactState>()) return;
    record.own<ContactState>().asleep_since = 0;
    record.own<ContactState>().rested = 0;
    heed(record);
}

void Store::note_stir(const Record& record) {
    if (!stirred_ || !record.is_indexed || (!stirred_->empty() && stirred_->back() == record.berth)) return;
    stirred_->push_back(record.berth);
    if (stirred_->size() > stirs_worth_searching_) stirred_.reset();
}

void Store::heed_stirred() {
    const std::optional<std::vector<Berth>> stirred = std::exchange(stirred_, std::vector<Berth>());
    if (!stirred) {
        for (const EntityId id : with(Role::dynamic)) heed(records_[id.index]);
        return;
    }
    const auto heed_slot = [&](std::uint32_t slot, const Isometry&) {
        heed(records_[slot]);
        return true;
    };
    for (const Berth& berth : *stirred) {
        index_.find_while({berth.centre, berth.radius, berth.heights}, SpatialIndex::Kind::dynamic,
                          heed_slot);
    }
}

void Store::forget_sleepers() {
    for (const EntityId id : std::vector(heeded())) {
        Record& record = records_[id.index];
        auto& state = record.own<ContactState>();
        const auto& body = record.get<BodyState>();
        const bool is_loaded = body.last_force != Vec3(0) || body.last_torque != Vec3(0);
        if (state.asleep_since == 0 || is_loaded) continue;
        state.is_heeded = false;
        heeded_.set(id, false);
    }
    constexpr std::size_t looks_in_a_search = 16;
    stirs_worth_searching_ = (with(Role::dynamic).size() - heeded().size()) / looks_in_a_search;
}

} // namespace antipode
