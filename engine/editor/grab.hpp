#pragma once

#include "editor/editor.hpp"

namespace antipode {

/// The selection as it was when a drag began. Each change counts from then, so rounding does not add up.
class Grab {
public:
    /// It needs a selection.
    explicit Grab(Editor& editor);

    /// The place of the entity that has the handles, or of the one that carries it.
    const Place& pivot() const { return held_.front().place; }
    bool is_grounded() const { return held_.front().entity.value("grounded", false); }

    /// The pivot goes there, and the others keep their places round it. Those that are grounded follow the
    /// ground.
    void move(const Place& to);
    /// Each about its own centre.
    void tilt(Degrees pitch, Degrees roll);
    /// With what they carry, and the gaps between them.
    void resize(double factor);
    /// Along one of each one's own axes. A shape that cannot be stretched is resized.
    void stretch(int axis, double factor);

private:
    struct Held {
        Serial serial;
        Json entity;
        Place place;
        Metres clearance;
        bool is_root; ///< Nothing else that is held carries it.
    };

    void put(const Held& held, const Place& place);
    Place seen_from_pivot(const Held& held) const;

    Editor* editor_;
    std::vector<Held> held_;
};

/// To four digits.
Json rounded_scale(double scale);

} // namespace antipode
