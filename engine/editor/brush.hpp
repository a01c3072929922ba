#pragma once

#include "editor/commands.hpp"

namespace antipode {

struct EditorBrush {
    /// The first five are the GroundStrokeTypes.
    enum class Kind : std::uint8_t { raise, lower, smooth, level, paint, scatter, erase };

    Kind kind = Kind::raise;
    Metres radius = 4;
    double strength = 0.5;                      ///< From 0 to 1.
    std::optional<Color> color = rgb(0xc9a66b); ///< Without one, it takes paint off.
    std::string prefab{};          ///< To scatter, or to erase. With none, any that has no name is erased.
    Json prefabs = Json::object(); ///< The scene gets those that it lacks.
    Metres spacing = 2.5;          ///< The least, between what it scatters and anything else.
};

/// The radii that suit a world: its ground has no finer cells.
Range brush_radii(const World& world);

/// One press of a brush, until it is lifted.
class BrushStroke {
public:
    /// It acts at once.
    BrushStroke(Editor& editor, EditorBrush brush, const Place& start);

    /// It acts at even steps along the way, however quickly it goes.
    void go_to(const Place& place);
    /// It acts again where it is.
    void dwell();

private:
    void press(const Place& place);
    void scatter_at(const Place& place);
    void erase_at(const Place& place);

    Editor* editor_;
    EditorBrush brush_;
    Place last_;
    JsonPath points_; ///< Of its stroke, in the ground.
};

} // namespace antipode
