#pragma once

#include "navigation/route.hpp"

namespace antipode {

/// The links that are being crossed. Each takes one walker at a time.
class LinkTraffic {
public:
    explicit LinkTraffic(std::span<const Steering> all);

    void add(const Route& route);

    /// Whether a walker is coming up to a link that is taken. It is then made to stand clear of the end.
    bool holds_back(const Surface& surface, Steering& steering) const;

private:
    struct End {
        Place place;
        Seconds stalled;
        bool is_only_awaited = false; ///< That holds back just those who have tried it and failed.
    };

    std::vector<End> ends_;
};

/// One step of a jump, a climb or a teleport to the walker's next corner.
void cross_link(const Stepping& stepping, Steering& steering);

} // namespace antipode
