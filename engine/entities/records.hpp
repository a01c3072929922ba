#pragma once

#include "core/stable_vector.hpp"
#include "entities/record.hpp"

namespace antipode {

/// The memory of entities: an array of records, and one for each kind of component. Nothing in them ever
/// moves.
class Records {
public:
    Records() = default;
    /// Each record keeps its slot and its id.
    Records(const Records& other);
    Records(Records&&) noexcept = default;
    Records& operator=(const Records&) = delete;
    Records& operator=(Records&&) noexcept = default;
    ~Records() = default;

    std::size_t slots() const { return slots_.size(); }
    std::size_t living() const { return slots_.size() - free_slots_.size(); }
    Record& operator[](std::uint32_t slot) { return slots_[slot]; }
    const Record& operator[](std::uint32_t slot) const { return slots_[slot]; }

    /// One with a new id, and no components.
    Record& add();
    void remove(Record& record);

    /// Gives it a blank one if it has none.
    template <class Component>
    Component& part(Record& record) {
        auto*& held = std::get<Component*>(record.parts);
        if (held == nullptr) held = std::get<Pool<Component>>(pools_).add(blank<Component>());
        return *held;
    }

private:
    template <class Component>
    struct Pool {
        StableVector<Component> items;
        std::vector<Component*> unused;

        Component* add(const Component& component) {
            if (unused.empty()) return &items.push_back(component);
            Component* const item = unused.back();
            unused.pop_back();
            *item = component;
            return item;
        }
    };

    /// Calls `visit` with the pool of each component that a record has, and the record's pointer into it.
    template <class Visit>
    void for_each_part(Record& record, const Visit& visit);

    StableVector<Record> slots_;
    std::vector<std::uint32_t> free_slots_;
    EachComponent<Pool> pools_;
};

} // namespace antipode
