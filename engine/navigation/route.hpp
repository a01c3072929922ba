#pragma once

#include "core/property.hpp"
#include "navigation/long_search.hpp"

namespace antipode {

inline constexpr Range walking_speeds{1e-3, 1e4};
inline constexpr Range walking_distances{0, 1e9};
inline constexpr std::size_t most_neighbours = 10;
inline constexpr std::size_t most_snags = 4;
inline constexpr double elbow_room = 1.025; ///< How far a route keeps from obstacles, in radii.

enum class Errand : std::uint8_t { go, follow, flee, patrol };

/// What a search is for. In a large building a whole one takes seconds, so one that has a way tries less
/// first.
enum class Scope : std::uint8_t {
    whole,
    brief,  ///< The whole way to a goal that has moved, if that is soon found.
    extend, ///< From the end of its way to that goal.
    mend    ///< Round a setback, to a corner of its way.
};

/// What a character has been told to do.
struct Order {
    Errand errand = Errand::go;
    Location goal{}; ///< A Place, or an Offset that it follows. For a patrol, the next stop.
    double speed = walking_pace;
    Metres distance = 0; ///< To keep from the goal, if it follows or flees.
    std::vector<Place> stops{};
    Seconds pause = 0; ///< At each stop.
};

/// A waypoint of a route.
struct Corner {
    Stand stand;
    std::optional<LinkType> link{};
    Metres left = 0; ///< From there to the end.
};

inline std::vector<Waypoint> waypoints_of(std::span<const Corner> corners) {
    std::vector<Waypoint> way;
    way.reserve(corners.size());
    for (const Corner& corner : corners) way.push_back({corner.stand, corner.link});
    return way;
}

/// The numbers that a walker keeps from one step to the next. A save holds them all.
struct Progress {
    static constexpr Metres far = 1e30;

    WalkState state = WalkState::planning;
    int next = 0;            ///< The corner that it is making for.
    int stop = 0;            ///< Of a patrol.
    int tick = 0;            ///< Counts steps, so that it looks round only in some.
    bool ends_short = false; ///< Its way ends where there is room to stand, and not at the goal itself.
    Seconds paused = 0;
    Seconds crossing = 0; ///< Since it set out on a link.
    Seconds flight = 0;   ///< How long its jump should take to carry it across.

    Metres expected = 0;    ///< From the next corner, if nothing has got in its way.
    bool is_astray = false; ///< Something has.

    Metres best_left = far;   ///< It makes headway whenever there is less than this left.
    Seconds stalled = 0;      ///< Since it, or one to whom it gave way, made headway.
    Seconds held = 0;         ///< Since it made headway, or tried something new.
    Seconds waited = 0;       ///< Since it made headway.
    Metres record_left = far; ///< The least that was ever left.
    int setbacks = 0;         ///< New plans that it has been forced to make since then.
    bool is_wary = false;

    Seconds yielding = 0;  ///< It counts as giving way for this much longer.
    Seconds deferring = 0; ///< It has got nowhere with the right of way, so for this long it goes last.
    bool is_aside = false; ///< It has arrived, but has left its post to let another by.
    bool is_meek = false;  ///< It was driven from its post, and presses nobody on its way back.
    Vec3 asked{0};         ///< The velocity that it was last given.

    bool is_stale = true;   ///< It needs a new plan.
    bool may_go_on = false; ///< Its way is still sound, so it need not wait for the new one.
    bool may_mend = false;  ///< Only a setback has made it stale, so the far part of its way is still good.
    Scope scope = Scope::whole; ///< Of its search, or of its last one if that failed.
    int rejoin = 0;             ///< The corner to which a search that mends leads.
    bool has_goal_moved = false;
    bool is_way_old = false;   ///< It leads to where the goal was before `planned_goal`.
    Metres drawn_out = 0;      ///< How far the end of its way has been moved since that was planned.
    Metres shut_within = far;  ///< If there is no way, only a change this near to one end can open one.
    bool is_goal_shut = false; ///< Which end.
    Seconds patience = 0;      ///< Until it may ask for one.
    double ticket = 0;         ///< Its turn to plan, or 0 if it has not asked.
    double work = 0;           ///< Done on a plan that is not finished.

    // Only a save sets these. They tell what its long search will find.
    double work_in_all = 0; ///< 0 if none has begun.
    int found_corners = 0;
    Metres found_shut_within = far;
    bool is_found_goal_shut = false;
};

/// Where a character has been sent, and how it is getting on.
struct Route {
    EntityId walker;
    Order order;
    Progress progress{};
    std::vector<Corner> way{};
    Place planned_goal{};
    Place post{}; ///< Where its latest plan began, or where it arrived.
    std::vector<EntityId> neighbours{};
    std::vector<Place> snags{};           ///< The last few places at which scenery stopped it.
    std::shared_ptr<LongSearch> search{}; ///< Null until an unfinished plan has its turn.

    bool is_over() const { return order.errand == Errand::go && progress.state == WalkState::arrived; }
    bool is_searching() const { return progress.work > 0; }
    const Corner& next() const { return way[static_cast<std::size_t>(progress.next)]; }

    /// The length of its way from a place, by the next corner.
    Metres left_from(const Surface& surface, const Place& place) const {
        return surface.distance(place, next().stand.place) + next().left;
    }

    /// The entity that is itself the goal, or else null.
    EntityId target() const {
        const auto* offset = std::get_if<Offset>(&order.goal);
        return offset != nullptr && offset->local == Vec3(0) ? offset->parent : EntityId{};
    }
};

/// What a step of steering looks at.
struct Stepping {
    Store& store;
    Land land;
    double gravity;
    Seconds duration;
};

/// One walker's part in a step. Vectors are in its own axes.
struct Steering {
    Record* walker;
    Route* route;
    Metres radius;
    int gathered = 0; ///< How many stand at its goal.
    Vec2 wish{0};     ///< Its velocity if nobody were in the way.
    Vec2 chosen{0};
    std::optional<double> climb{}; ///< Its upward velocity, on a link.
    Metres left = 0;
    double claim = Progress::far; ///< The lower has the right of way.

    // What the crowd does to it.
    bool has_chosen = false;
    bool is_pressed = false;
    Seconds shared_stall = Progress::far;
    bool is_hemmed_in = false; ///< By those who stand at its goal.
};

/// By an entity's slot, its number among a step's walkers. It is kept between steps and never cleared, so an
/// entry counts only if it leads back to that entity.
using WalkerNumbers = std::vector<std::size_t>;

template <>
inline const std::vector<std::string>& words_for<Scope>() {
    static const std::vector<std::string> words{"whole", "brief", "extend", "mend"};
    return words;
}

template <>
inline const std::vector<std::string>& words_for<WalkState>() {
    static const std::vector<std::string> words{"idle",    "planning", "walking", "giving_way",
                                                "arrived", "blocked",  "no_way"};
    return words;
}

} // namespace antipode
