#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace antipode {

/// The slots of the entities that have changed, for one reader. It costs nothing until it is first read.
class ChangeLog {
public:
    /// Once the list outgrows the world, it is quicker for the reader to look at everything.
    void note(std::uint32_t slot, std::size_t entities) {
        if (!slots_) return;
        slots_->push_back(slot);
        if (slots_->size() > 2 * entities + 64) slots_.reset();
    }

    /// Those since the last call, perhaps with repeats. Empty if any may have changed.
    std::optional<std::vector<std::uint32_t>> take() {
        return std::exchange(slots_, std::vector<std::uint32_t>());
    }

private:
    std::optional<std::vector<std::uint32_t>> slots_;
};

} // namespace antipode
