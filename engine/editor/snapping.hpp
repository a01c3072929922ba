#pragma once

#include "editor/editor.hpp"
#include "editor/pane.hpp"

namespace antipode {

struct Snapping {
    /// No grid fits a whole curved surface, so each entity has one in its own axes, and what is moved takes
    /// that of the nearest.
    bool to_grid = false;
    Metres cell = 1;
    bool to_angles = true;
    Degrees angle = 15;
    bool stacks = true; ///< Things stand on the solids under the cursor, and not only on the ground.

    Metres length(Metres free) const { return to_grid ? cell * std::round(free / cell) : free; }
    Degrees turn(Degrees free) const { return to_angles ? angle * std::round(free / angle) : free; }
};

/// Finds where something that is being placed or moved would stand.
class Lander {
public:
    /// `moved` are not in its way. `reach` is from its centre to its side.
    Lander(Editor& editor, const Snapping& snapping, std::vector<Serial> moved, Metres reach);

    /// On the top of what the cursor is over, or beside it if that is a wall.
    std::optional<Place> footing_at(const Pane& pane, const Vec2& pixel) const;
    /// On the highest solid that is under a place, or else on the ground.
    Place support_under(const Place& place) const;

    /// The place of the nearest entity, if the grid is on and there is one within a few cells.
    std::optional<Place> grid_near(const Place& place) const;
    /// At the nearest corner of a grid, and turned to suit that.
    Place on_grid(const Place& foot, const Place& grid) const;

private:
    bool is_moved(const Entity& entity) const;
    std::optional<Hit> first_hit(const Place& from, const Vec3& way, Metres distance) const;

    Editor* editor_;
    Snapping snapping_;
    std::vector<Serial> moved_; ///< In order.
    Metres reach_;
};

} // namespace antipode
