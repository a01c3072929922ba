#pragma once

#include "navigation/route.hpp"

#include <map>

namespace antipode {

/// The routes of all the walkers. It shares out the planning among steps, and steers them.
class Navigator {
public:
    explicit Navigator(const Surface& surface) : scenery_(surface) {}

    /// Takes in any change to the world, and marks the routes that it may bear on.
    Land look_at(Store& store, bool has_ground);

    /// It plans at once, unless so many have been sent since the last step that it must wait its turn. Before
    /// a game has begun there is time for far more.
    void send(const Stepping& stepping, EntityId character, const Order& order, bool has_begun);

    /// Does not wait for its turn, if it has no plan yet.
    void hurry(const Stepping& stepping, EntityId character);

    void halt(Store& store, EntityId character);
    const Route* route_of(EntityId character) const;
    const std::map<std::uint64_t, Route>& routes() const { return routes_; }
    bool is_idle() const { return routes_.empty(); }

    /// From a save. It runs an unfinished search again now, so that no step has to.
    void restore(const Stepping& stepping, Route route);

    /// Before a step: sets the velocity and heading of each character with a route.
    void steer(const Stepping& stepping);

    void change_surface(const Surface& from, const Surface& to);

private:
    void disturb(const Store& store, std::span<const Disturbance> changes);
    Work plan(const Stepping& stepping, Route& route, Work most);
    void take_ticket(Route& route);
    void plan_in_turn(const Stepping& stepping);

    Scenery scenery_;
    std::map<std::uint64_t, Route> routes_; ///< By generation, which is the order of creation.
    WalkerNumbers numbers_;
    double tickets_ = 0;
    Work spent_between_steps_ = 0;
};

} // namespace antipode
