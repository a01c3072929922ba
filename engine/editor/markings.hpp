#pragma once

#include "editor/editor.hpp"
#include "editor/shelf.hpp"

namespace antipode {

/// What the editor draws for the parts of a scene that do not show: joints, lights, triggers and routes.
struct Markings {
    /// Each point is near the last.
    struct Trace {
        std::vector<Place> points;
        Color color;
    };
    /// It stands for an entity that has nothing to click on.
    struct Badge {
        Place at;
        Color color;
        const char* word;
        Serial serial;
    };
    /// A point of the selection that can be dragged.
    struct Knob {
        Place at;
        Color color;
        std::string label;
        bool is_on_ground;
        Place grid; ///< In whose axes it snaps.
        std::function<void(const Place&)> move;
        Vec3 freedom{1}; ///< 0 for an axis along which it cannot go.
    };

    std::vector<Trace> traces;
    std::vector<Badge> badges;
    std::vector<Knob> knobs;
};

/// Those of the selection, and of the entities that are nearest to the camera.
Markings markings_of(Editor& editor, Shelf& shelf);

/// Level, and on the ground if it `hugs` that.
Markings::Trace ring_round(const World& world, const Place& centre, Metres radius, Color color, bool hugs);

} // namespace antipode
