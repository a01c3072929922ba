#pragma once

#include "navigation/route.hpp"
#include "scene/reader.hpp"
#include "scene/speller.hpp"

/// An entity's `walk_to`: its order, and what a save adds so that the walk goes on exactly.
namespace antipode {

/// `read_offset` is called if its goal is an entity.
Order read_order(const Field& field, const Reader& reader, const std::function<Offset()>& read_offset);

/// Adds `state`, `progress` and `way` to an entity's `walk_to`. It takes as long as is left of a long search.
void add_walk_state(Object& walk, Speller& speller, const Store& store, const Route& route);

/// Completes a route that has its walker and its order. False if there is nothing to resume, or if the file
/// has been edited so that its way no longer lies on the surface. `entity` turns a number into an id.
bool read_walk_state(const Field& walk, Reader& reader, Route& route,
                     const std::function<EntityId(const Field&)>& entity);

// clang-format off
template <>
struct Table<Progress> {
    using Of = Progress;
    static constexpr Range lengths{-1e12, Of::far};
    static constexpr Range times{0, 1e12};
    static constexpr Range counts{0, 1e9};
    static constexpr std::tuple rows{
        Property{&Of::next, {"next", "The corner that it is making for.", "", counts}},
        Property{&Of::stop, {"stop", "Which stop of a patrol that leads to.", "", counts}},
        Property{&Of::tick, {"tick", "Steps since it looked round.", "", counts}},
        Property{&Of::ends_short, {"ends_short", "There is no room to stand at the goal itself."}},
        Property{&Of::paused, {"paused", "What is left of its pause.", "s", times}},
        Property{&Of::crossing, {"crossing", "Since it set out on a link.", "s", times}},
        Property{&Of::flight, {"flight", "How long its jump should take.", "s", times}},
        Property{&Of::expected, {"expected", "From the next corner, if nothing gets in its way.", "m", lengths}},
        Property{&Of::is_astray, {"astray", "It has been pushed off its way."}},
        Property{&Of::best_left, {"best_left", "What was left when it last made headway.", "m", lengths}},
        Property{&Of::stalled, {"stalled", "Since it or its queue made headway.", "s", times}},
        Property{&Of::held, {"held", "Since it made headway or tried something new.", "s", times}},
        Property{&Of::waited, {"waited", "Since it made headway.", "s", times}},
        Property{&Of::record_left, {"record_left", "The least that was ever left.", "m", lengths}},
        Property{&Of::setbacks, {"setbacks", "New plans that have been forced on it since then.", "", counts}},
        Property{&Of::is_wary, {"wary", "It goes round all that is at rest."}},
        Property{&Of::yielding, {"yielding", "How much longer it gives way.", "s", times}},
        Property{&Of::deferring, {"deferring", "How much longer it lets all others go first.", "s", times}},
        Property{&Of::is_aside, {"aside", "It has left its post to let another by."}},
        Property{&Of::is_meek, {"meek", "It presses nobody on its way back there."}},
        Property{&Of::asked, {"asked", "The velocity that it was last given.", "m/s", limits::rate}},
        Property{&Of::is_stale, {"stale", "It needs a new plan."}},
        Property{&Of::may_go_on, {"goes_on", "It need not wait for that."}},
        Property{&Of::may_mend, {"may_mend", "Only the near part of its way needs that."}},
        Property{&Of::scope, {"scope", "How much of its way its search is for."}},
        Property{&Of::rejoin, {"rejoin", "The corner to which a search that mends leads.", "", counts}},
        Property{&Of::is_way_old, {"old_way", "Its way leads to where the goal was."}},
        Property{&Of::has_goal_moved, {"goal_moved", "Its way must be drawn out, or planned again."}},
        Property{&Of::drawn_out, {"drawn_out", "How far the end of its way has been moved.", "m", lengths}},
        Property{&Of::shut_within, {"shut_within", "Only a change this near to one end can open a way.", "m", lengths}},
        Property{&Of::is_goal_shut, {"goal_shut", "That end is the goal."}},
        Property{&Of::patience, {"patience", "Until it may ask for one.", "s", times}},
        Property{&Of::ticket, {"ticket", "Its turn to plan.", "", {0, 1e15}}},
        Property{&Of::work, {"work", "How far an unfinished plan has got.", "", {0, 1e9}}},
        Property{&Of::work_in_all, {"work_in_all", "How far it has to get, if its long search has begun.", "", {0, 1e9}}},
        Property{&Of::found_corners, {"found_corners", "How many of the last corners are what that will find.", "", counts}},
        Property{&Of::found_shut_within, {"found_shut_within", "What shut_within will then be.", "m", lengths}},
        Property{&Of::is_found_goal_shut, {"found_goal_shut", "What goal_shut will then be."}},
    };
};
// clang-format on

} // namespace antipode
