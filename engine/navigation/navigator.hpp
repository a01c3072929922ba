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

    /// From a save.
    void restore(const Stepping& stepping, Route route);

    /// Before a step: sets the velocity and heading of each character with a route.
    void steer(const Stepping& stepping);

    void change_surface(const Surface& from, const Surface& to);

private:
    /// How long a search may last. Only one that may outlast the step needs a copy of the world.
    enum class Span : std::uint8_t { one_step, many_steps };

    void disturb(const Store& store, std::span<const Disturbance> changes);
    std::shared_ptr<FrozenLand> freeze(const Land& land, const Climber& walker);
    Work look_for_way_to_borrow(const Stepping& stepping, Route& route);
    Work plan(const Stepping& stepping, Route& route, Work most, Span span);
    void take_ticket(Route& route);
    Work begin_plans(const Stepping& stepping);
    void go_on_searching(const Stepping& stepping, std::span<const Steering> all, Work most);

    Scenery scenery_;
    std::shared_ptr<FrozenLand> frozen_;    ///< Of scenery that is all fixed, until that changes.
    std::map<std::uint64_t, Route> routes_; ///< By generation, which is the order of creation.
    WalkerNumbers numbers_;
    double tickets_ = 0;
    Work spent_between_steps_ = 0;
};

} // namespace antipode
