#include "entities/roster.hpp"

#include <algorithm>

namespace antipode {

void Roster::set(EntityId id, bool is_listed) {
    if (is_listed && changes_.empty() && (ids_.empty() || ids_.back().generation < id.generation)) {
        ids_.push_back(id);
        return;
    }
    changes_.push_back({id, is_listed});
    if (changes_.size() > ids_.size() + 64) apply_changes(); // one that nobody reads
}

void Roster::apply_changes() const {
    const auto age = [](const Change& change) { return change.id.generation; };
    if (!std::ranges::is_sorted(changes_, {}, age)) std::ranges::stable_sort(changes_, {}, age);
    std::vector<EntityId> merged;
    merged.reserve(ids_.size() + 1);
    auto kept = ids_.begin();
    for (const auto& [id, is_listed] : changes_) {
        while (kept != ids_.end() && kept->generation <= id.generation) merged.push_back(*kept++);
        if (!merged.empty() && merged.back() == id) merged.pop_back();
        if (is_listed) merged.push_back(id);
    }
    merged.insert(merged.end(), kept, ids_.end());
    ids_ = std::move(merged);
    changes_.clear();
}

} // namespace antipode
