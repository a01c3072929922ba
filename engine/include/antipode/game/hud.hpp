#pragma once

#include <antipode/geometry/map_projection.hpp>
#include <antipode/world/entity.hpp>

namespace antipode {

/// A label over a place. Out of view it waits at the screen's edge, on the side of the short way there.
struct Marker {
    Place at{};
    std::string label{};
    Color color = rgb(0xffe066);
    bool map_only = false; ///< It is only a small dot on the minimap.
};

/// The whole world, with the viewer and the markers, at the top right of the intrinsic view.
struct Minimap {
    MapProjection projection{.kind =
                                 MapKind::winkel_tripel}; ///< For a sphere. Other surfaces show their domain.
    double width = 0.22;                                  ///< About its share of the view's.
};

/// The parts of a HUD and of a menu. Their lengths grow with the view, whose shorter side is 720 long.
namespace ui {

/// A corner of a rectangle, the middle of one of its sides, or its centre.
enum class Anchor : std::uint8_t {
    // clang-format off
    top_left,    top,    top_right,
    left,        centre, right,
    bottom_left, bottom, bottom_right,
    // clang-format on
};

/// Where something lies in the view: `{Anchor::bottom_right, {-20, -20}}`.
struct Spot {
    Anchor anchor = Anchor::top_left;
    Vec2 offset{0}; ///< Right and down from there.
    std::optional<Anchor>
        pivot{}; ///< The thing's own point that goes there. By default the same as `anchor`.
};

/// A plain rectangle, to lie under other things.
struct Plate {
    Spot at{};
    Vec2 size{200, 80};
    Color color = rgb(0x10141f);
    double opacity = 0.7;
    double rounding = 8; ///< The radius of its corners.
};

struct Picture {
    Image image;
    Spot at{};
    double height = 64; ///< Its width follows.
    Color tint{};
    double opacity = 1;
};

struct Bar {
    double share = 1; ///< How full it is. What lies outside 0 to 1 is clamped.
    Spot at{};
    Vec2 size{220, 16};
    Color color = rgb(0x5fd068);
    int segments = 1; ///< From 1 to 100.
};

struct Text {
    std::string text{}; ///< UTF-8. It breaks at "\n", and where it is wider than the view.
    Spot at{};
    double height = 28; ///< Of a line.
    Color color{};
    double opacity = 1;
    double backing = 0; ///< The opacity of a dark plate that fits behind it.
};

/// A name, a health bar or both, over the nearest image of an entity that is in view.
struct Label {
    Entity over{}; ///< If it is gone, nothing shows.
    std::string text{};
    std::optional<double> bar{}; ///< How full, from 0 to 1.
    Color bar_color = rgb(0x5fd068);
    Color color{};
    Metres reach = 50; ///< It fades away at this distance from the viewer.
    bool through_walls = false;
};

} // namespace ui

/// What a window shows over the world. Each list is emptied before each update, for the game to fill again.
struct Hud {
    std::vector<std::string> lines{}; ///< At the top left.
    std::vector<Marker> markers{};
    std::string message{}; ///< The window takes it, and shows it for a few seconds.
    std::optional<Minimap> minimap{};
    bool read_out = true; ///< Position, heading and frame rate, in a window that has the tools.

    // These are drawn in this order, so texts lie on top.
    std::vector<ui::Label> labels{};
    std::vector<ui::Plate> plates{};
    std::vector<ui::Picture> pictures{};
    std::vector<ui::Bar> bars{};
    std::vector<ui::Text> texts{};
};

} // namespace antipode
