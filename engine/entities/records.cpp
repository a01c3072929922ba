#include "entities/records.hpp"

#include <atomic>

namespace antipode {

template <class Visit>
void Records::for_each_part(Record& record, const Visit& visit) {
    const auto visit_if_held = [&]<class Component>(Component*& held) {
        if (held != nullptr) visit(std::get<Pool<Component>>(pools_), held);
    };
    std::apply([&](auto&... held) { (visit_if_held(held), ...); }, record.parts);
}

Records::Records(const Records& other) : slots_(other.slots_), free_slots_(other.free_slots_) {
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
        for_each_part(slots_[slot], [](auto& pool, auto*& held) { held = pool.add(*held); });
    }
}

Record& Records::add() {
    static std::atomic<std::uint64_t> last_generation = 0;
    if (free_slots_.empty()) {
        free_slots_.push_back(static_cast<std::uint32_t>(slots_.size()));
        slots_.push_back({});
    }
    Record& record = slots_[free_slots_.back()];
    record.id = {free_slots_.back(), ++last_generation};
    free_slots_.pop_back();
    return record;
}

void Records::remove(Record& record) {
    for_each_part(record, []<class Component>(Pool<Component>& pool, Component* held) {
        *held = Component(); // it lets go of its assets
        pool.unused.push_back(held);
    });
    free_slots_.push_back(record.id.index);
    record = {};
}

} // namespace antipode
