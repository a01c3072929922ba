#pragma once

#include "navigation/obstacle_map.hpp"
#include "physics/character_capsule.hpp"

namespace antipode {

/// What a search looks at. All of it outlives the search.
struct Land {
    const Store& store;
    const Scenery& scenery;
    bool has_ground;

    const Surface& surface() const { return store.surface(); }
};

/// Where a walker's feet can be, in the fundamental domain.
struct Stand {
    Place place;
    bool is_on_ground = true; ///< And not on a solid.
    bool is_stranded = false; ///< It is where no path leads: in water, on a steep hill or off limits.
};

enum class Manner : std::uint8_t {
    straight, ///< It stops where anything would turn it aside.
    careful,  ///< The same, and it keeps away from brinks.
    sliding,  ///< It goes on along walls and brinks.
    backward  ///< The same, but it climbs what the walker could drop from, and drops from nothing.
};

struct Trip {
    Stand end;
    double cost = 0;
    Metres progress = 0;      ///< Along the step that was asked for.
    bool is_whole = false;    ///< It went all the way.
    bool was_turned = false;  ///< By a wall or a brink.
    bool has_ledge = false;   ///< Its floor rose or fell by more than a step.
    bool has_step = false;    ///< Or by less, from one solid to another.
    bool met_terrain = false; ///< Water or a steep hill stopped it.
};

/// Tries out walks with the character's own capsule and strides. So whatever it finds can be walked.
class Scout {
public:
    /// Its radius is `girth` times the walker's.
    Scout(const Land& land, const Climber& walker, double girth, Work& work);

    Metres radius() const { return body_.half.x; }

    /// Where the walker would stand if it were put at a place: on the floor there or below, and clear of
    /// walls. Empty if that is inside a solid.
    std::optional<Stand> settle(const Place& place);

    /// The same, but from inside a solid it tries just outside, as for the foot of a ladder.
    std::optional<Stand> settle_beside(const Place& place);

    bool is_clear_of_brinks(const Stand& stand);

    /// `step` is level, in metres. `trail` gets each stride's end, with the cost so far, except on open
    /// ground.
    using Trail = std::vector<std::pair<Stand, double>>;
    Trip walk(const Stand& from, const Vec2& step, Manner manner, Trail* trail = nullptr);

    /// What it costs to walk straight to a stand, if that leads to the same floor.
    std::optional<double> cost_to(const Stand& from, const Stand& to, Manner manner, Trail* trail = nullptr);

    /// Whether there is no wall, step or edge of an area within `reach`.
    bool has_room(const Stand& stand, Metres reach);

private:
    struct Area {
        Convex shape;
        double cost;
        std::uint64_t age;
    };

    class Walk;

    template <class Visit>
    void for_pieces_near(const Place& place, Metres reach, Range heights, const Visit& visit);
    bool gather(const Place& place, Metres reach, Range heights, bool only_asks);
    bool is_passable(const Frame& frame) const;
    bool is_uphill_cliff(const Frame& frame, const Vec2& way) const;
    double cost_here() const;
    std::optional<Metres> level_under(const Vec3& point, Metres depth) const;
    bool leave_walls();
    std::optional<Stand> settle_once(const Place& place);

    const Land& land_;
    const Climber& walker_;
    Work& work_;
    Convex body_;
    double steepest_;
    Place chart_; ///< The capsule and the areas are in its axes.
    SlidingCapsule capsule_;
    std::vector<Area> areas_;
    std::vector<Brush> met_;
};

} // namespace antipode
