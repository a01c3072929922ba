#pragma once

#include <antipode/entities/entity_def.hpp>

namespace antipode {

/// A set of entities in the order of their creation. Changes wait until it is next read, so that many of them
/// cost one pass over it, and not one each.
class Roster {
public:
    void set(EntityId id, bool is_listed);
    const std::vector<EntityId>& ids() const {
        if (!changes_.empty()) apply_changes();
        return ids_;
    }

private:
    struct Change {
        EntityId id;
        bool is_listed;
    };

    void apply_changes() const;

    mutable std::vector<EntityId> ids_;
    mutable std::vector<Change> changes_;
};

} // namespace antipode
