#pragma once

#include <atomic>
#include <cstdint>
#include <vector>

namespace antipode {

/// When the entity in each slot last changed. Any number of readers can each catch up from where they left
/// off.
class Revisions {
public:
    /// How far one reader has got.
    struct Bookmark {
        std::uint64_t source = 0;
        std::uint64_t revision = 0;
    };

    void note(std::uint32_t slot) {
        if (slot >= of_slots_.size()) {
            of_blocks_.resize(slot / block + 1);
            of_slots_.resize(of_blocks_.size() * block);
        }
        of_slots_[slot] = of_blocks_[slot / block] = ++latest_;
    }

    /// False for a bookmark that was left in another, even in the one that this was copied from.
    bool holds(const Bookmark& bookmark) const { return bookmark.source == source_.number; }

    /// Calls `visit` with each slot that has changed since the bookmark, and moves that to the present.
    template <class Visit>
    void catch_up(Bookmark& bookmark, const Visit& visit) const {
        const std::uint64_t since = holds(bookmark) ? bookmark.revision : 0;
        for (std::uint32_t first = 0; first < of_slots_.size(); first += block) {
            if (of_blocks_[first / block] <= since) continue;
            for (std::uint32_t slot = first; slot < first + block; ++slot) {
                if (of_slots_[slot] > since) visit(slot);
            }
        }
        bookmark = {source_.number, latest_};
    }

private:
    static constexpr std::uint32_t block = 256;

    /// A copy gets a number of its own.
    struct Source {
        static inline std::atomic<std::uint64_t> count = 0;
        std::uint64_t number = ++count;

        Source() = default;
        Source(const Source& /*other*/) {}
        Source(Source&&) = default;
        Source& operator=(const Source&) = delete;
        Source& operator=(Source&&) = default;
        ~Source() = default;
    };

    Source source_;
    std::uint64_t latest_ = 0;
    std::vector<std::uint64_t> of_slots_;
    std::vector<std::uint64_t> of_blocks_; ///< The latest in each run of slots, so that most are never read.
};

} // namespace antipode
