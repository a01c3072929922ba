#include "navigation/beacons.hpp"

#include <algorithm>

namespace antipode {

Beacons::Beacons(const Land& land, const Place& target, const Place& other, bool backward, double weight)
    : surface_(&land.surface()), weight_(weight), beacons_{{target, 0}} {
    struct Shortcut {
        Beacon entrance;
        Place exit;
        double cost;
    };
    std::vector<Shortcut> shortcuts;
    for (const Link& link : land.scenery.links()) {
        if (link.cost >= land.scenery.least_cost() * surface_->distance(link.ends[0], link.ends[1])) continue;
        for (const bool is_reversed : {false, true}) {
            if (!link.two_way && is_reversed != backward) continue;
            const Place& exit = link.ends[is_reversed ? 0 : 1];
            shortcuts.push_back(
                {{link.ends[is_reversed ? 1 : 0], link.cost + weight * surface_->distance(exit, target)},
                 exit,
                 link.cost});
        }
    }
    // Dijkstra's method from the target, over as many as it is worth asking at every stand.
    constexpr std::size_t most = 24;
    const double direct = weight * surface_->distance(other, target);
    while (!shortcuts.empty() && beacons_.size() < most) {
        const auto best =
            std::ranges::min_element(shortcuts, {}, [](const Shortcut& s) { return s.entrance.beyond; });
        const Beacon found = best->entrance;
        shortcuts.erase(best);
        if (found.beyond > 2 * direct) break;
        if (found.beyond >= (*this)(found.place).left_after(Vec2(0))) continue;
        beacons_.push_back(found);
        for (auto& [entrance, exit, cost] : shortcuts) {
            entrance.beyond = std::min(entrance.beyond,
                                       cost + weight * surface_->distance(exit, found.place) + found.beyond);
        }
    }
}

Lure Beacons::operator()(const Place& from) const {
    std::optional<Lure> best;
    for (const auto& [place, beyond] : beacons_) {
        const Lure lure{horizontal(surface_->displacement(from, place)), weight_, beyond};
        if (!best || lure.left_after(Vec2(0)) < best->left_after(Vec2(0))) best = lure;
    }
    return *best;
}

} // namespace antipode
