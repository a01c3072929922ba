#pragma once

#include "navigation/planner.hpp"

#include <mutex>

namespace antipode {

inline constexpr Work endless_work = 1'000'000'000'000; ///< More than any search takes.

/// A copy of what searches look at, which nothing changes.
struct FrozenLand {
    explicit FrozenLand(const Land& land) : store(land.store), scenery(land.scenery) {}

    const Store store;
    const Scenery scenery;
    std::mutex mutex; ///< Clones of a world share it, and may step on other threads.
};

/// A search that takes many steps. It looks at the world as that was when it began, so what it will find, and
/// when, is settled from the start. A save can therefore run it ahead, and a clone can share it.
class LongSearch {
public:
    /// It gives up, and finds no way, after about `most` work.
    LongSearch(std::shared_ptr<FrozenLand> land, bool has_ground, Climber walker, const Place& from,
               const Place& to, double margin, Work most);
    /// From a save.
    explicit LongSearch(Finding finding) : finding_(std::move(finding)) {}

    /// Empty unless it takes at most so much work in all, however far it has been run before.
    std::optional<Finding> found_within(Work work);

private:
    std::shared_ptr<FrozenLand> land_; ///< These two are null if it came from a save.
    std::unique_ptr<Planner> planner_;
    Work most_ = 0;
    std::optional<Finding> finding_;
};

} // namespace antipode
