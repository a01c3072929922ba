#pragma once

#include "core/property.hpp"
#include "entities/ground_properties.hpp"
#include "entities/timers.hpp"

#include <antipode/limits.hpp>
#include <antipode/world/scatter.hpp>

/// The properties of what only scene files have.
namespace antipode {

/// A file may give only its first property, as a text in place of the object. Its table says so.
template <class Owner>
concept HasShorthand = Tabled<Owner> && Table<Owner>::has_shorthand;

/// An entity's `scatter`.
struct Strewing : Scatter {
    Range scale{1, 1};
    Range lift{};
};

/// An entity's `level_ground`.
struct TerraceUnder : TerraceDef {};

/// A member of `timers`.
struct SavedTimer {
    Seconds wait = 0;
    Seconds then_every = 0;
};

/// In an entity's `contacts`, it stands for one that was destroyed after the last step.
inline constexpr int destroyed_number = -2;

// clang-format off
inline constexpr std::tuple scatter_rules{
    Property{&Scatter::count, {"count", "How many copies to make.", "", {0, limits::entities}, Presence::required}},
    Property{&Scatter::seed, {"seed", "The same seed gives the same places.", "", {0, UINT32_MAX}}},
    Property{&Scatter::radius,
             {"radius", "How far from its place they lie. By default, anywhere.", "m", {0, About::no_limit}}},
    Property{&Scatter::heights, {"heights", "The lowest and the highest ground that will do.", "m"}},
    Property{&Scatter::steepest, {"steepest", "The steepest ground that will do.", "degrees", {0, 90}}},
    Property{&Scatter::in_water, {"in_water", "The bed of the water will do."}},
    Property{&Scatter::clearance, {"clearance", "The room left round solids that are there already.", "m", {0, 1e6}}},
};

template <>
struct Table<Strewing> {
    static constexpr auto rows = std::tuple_cat(scatter_rules, std::tuple{
        Property{&Strewing::scale, {"scale", "The least and the greatest scale of a copy.", "", limits::shape_size}},
        Property{&Strewing::lift, {"lift", "The least and the greatest height of a copy over the ground.", "m"}},
    });
};

template <>
struct Table<TerraceUnder> {
    static constexpr auto rows = terrace_form;
};

template <>
struct Table<SavedTimer> {
    static constexpr std::tuple rows{
        Property{&SavedTimer::wait, {"wait", "Until it rings.", "s", timer_waits, Presence::required}},
        Property{&SavedTimer::then_every,
                 {"then_every", "Between later rings. With 0 it rings once.", "s", {0, timer_periods.max}}},
    };
};

/// The keys that say where an entity is and what it makes. Which of them it may have depends on the others.
namespace placing {

inline constexpr About lat{"lat", "North is positive.", "degrees", {-90, 90}};
inline constexpr About lon{"lon", "East is positive.", "degrees"};
inline constexpr About x{"x", "From the origin, go straight along (x, y) without turning.", "m"};
inline constexpr About y{"y", "From the origin, go straight along (x, y) without turning.", "m"};
inline constexpr About height{"height", "Of its lowest point, or of a model's origin.", "m"};
inline constexpr About heading{"heading", "Clockwise from north, or from +y.", "degrees"};
inline constexpr About mirrored{"mirrored", "Its own x is reversed."};
inline constexpr About flipped{"flipped", "Its own y is reversed."};

inline constexpr About parent{"parent", "The name of the entity that carries it."};
inline constexpr About offset{"offset", "From its parent: to the right, up and forward.", "m"};
inline constexpr About turn{"turn", "Clockwise from its parent's heading.", "degrees"};
inline constexpr About prefab{"prefab", "The name of a prefab, whose members become its children."};
inline constexpr About scale{"scale", "It multiplies the size of its shape, collider and prefab.", "", limits::shape_size};
inline constexpr About scatter{"scatter", "Copies of it are strewn over the ground, in its place."};
inline constexpr About level_ground{"level_ground", "The ground is made level under it and all that it carries."};

} // namespace placing
// clang-format on

} // namespace antipode
