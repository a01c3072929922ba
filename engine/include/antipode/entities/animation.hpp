#pragma once

#include <antipode/units.hpp>

#include <optional>
#include <string>
#include <vector>

namespace antipode {

struct BlendedClip {
    std::string clip{};
    double at = 0; ///< The blend's value at which it plays alone.

    bool operator==(const BlendedClip&) const = default;
};

/// Looping clips at points on a line. The two on either side of `value` are mixed, and all go through their
/// laps together, whatever their lengths.
struct ClipBlend {
    std::vector<BlendedClip> clips{}; ///< One or more, with rising `at`.
    double value = 0;
    double speed = 1;

    bool operator==(const ClipBlend&) const = default;
};

/// A clip that moves one bone and all that hang from it, in place of whatever else is playing there.
struct ClipLayer {
    std::string clip{};
    std::string bone{}; ///< Empty for the whole model.
    double speed = 1;
    bool loop = true; ///< If false, the layer fades out and is removed at the clip's end.

    bool operator==(const ClipLayer&) const = default;
};

/// The clips that a character picks from by itself, while it has no `animation` or `blend`. Each that is left
/// empty is looked for by its usual names, such as "Walk", "walking" and "Armature|Walk".
struct CharacterClips {
    bool automatic = true; ///< False leaves its model at rest.
    std::string idle{};
    std::string walk{};
    std::string run{};
    std::string jump{};
    std::string fall{};
    std::string sit{};
    std::string swim{};

    /// The metres a second that these two clips were made for, with the model at a scale of 1. By default
    /// 1.5 and 5 for a model that is 1.8 m tall, and in proportion for any other.
    std::optional<double> walk_speed{};
    std::optional<double> run_speed{};

    bool operator==(const CharacterClips&) const = default;
};

/// A clip that shows in an entity's pose.
struct PlayingClip {
    std::string clip{};
    std::string bone{}; ///< That of its layer, if any.
    Seconds time = 0;   ///< From 0 to its duration.
    double weight = 1;  ///< Its share of the pose, before any layer above it takes its own.

    bool operator==(const PlayingClip&) const = default;
};

} // namespace antipode
