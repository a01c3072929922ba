#pragma once

#include "navigation/obstacle_map.hpp"

#include <list>
#include <map>

namespace antipode {

/// Where a character has been sent.
struct Route {
    Location goal; ///< A Place, or an Offset that it follows.
    double speed = 0;

    std::optional<Path> path{}; ///< The waypoints that are left.
    Place planned_goal{};
    std::uint64_t planned_scenery = 0; ///< By Store::scenery_changed; 0 asks for a new plan.
    Seconds stuck = 0;
};

/// Finds paths, and steers the characters that follow them.
class Navigator {
public:
    /// An Offset of nothing stands for its entity, which is then no obstacle.
    std::optional<Path> find_path(const Store& store, const Location& from, const Location& to,
                                  const Walker& walker, const Gait& gait = blank<Gait>());

    void send(const Store& store, EntityId character, const Location& goal, double speed);
    void halt(Store& store, EntityId character);
    const Route* route_of(EntityId character) const;

    /// Before a step: sets the velocity and heading of each character with a route.
    void steer(Store& store, Seconds duration);

    void change_surface(const Surface& from, const Surface& to);

private:
    void plan(const Store& store, const Record& character, Route& route);
    bool follow(Store& store, Record& character, Route& route, Seconds duration);
    bool follow_as_able(Store& store, Record& character, Route& route, Seconds duration);

    std::list<ObstacleMap> maps_; ///< The most lately used first.
    std::map<std::uint64_t, std::pair<EntityId, Route>>
        routes_; ///< By generation, which is the order of creation.
    int plans_left_ = 0;
};

} // namespace antipode
