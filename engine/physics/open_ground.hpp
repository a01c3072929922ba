#pragma once

#include "physics/step.hpp"

namespace antipode {

/// A short cut for what most of a large crowd does: it walks on level ground, with nothing in reach.
class OpenGround {
public:
    /// A character needs `room` beyond its stride.
    OpenGround(Step& step, Metres room);

    /// Takes the character's whole step if that is all there is to it, and otherwise returns false.
    bool walk(Record& character) const;

private:
    Step& step_;
    Metres room_;
    bool is_level_;
};

} // namespace antipode
