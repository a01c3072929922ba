#pragma once

#include <antipode/entities/entity_def.hpp>

#include <array>

namespace antipode {

/// Why a clip is playing. The first seven are what a character picks from.
enum class ClipUse : std::uint8_t {
    idle,
    walk,
    run,
    jump,
    fall,
    sit,
    swim,
    blended,
    named,   ///< By the entity's animation, or by a layer.
    leaving, ///< It fades out, and is not taken up again.
};

/// A clip that has some weight in a pose, or is gaining some.
struct ClipStrand {
    std::size_t clip = 0;
    ClipUse use = ClipUse::named;
    bool loop = true;
    Seconds duration = 0;
    Seconds time = 0; ///< It runs on past the clip's ends.
    double speed = 1;
    double weight = 0;
    double earlier_weight = 0; ///< Before the last step.
    double wanted = 0;         ///< The weight that it is fading to.
};

/// Their weights add up to at most 1. The rest goes to what lies beneath them.
using ClipStrands = std::vector<ClipStrand>;

struct LayerStrands {
    std::string bone{};
    int node = -1; ///< -1 for the whole model.
    ClipStrands strands{};
};

/// The clips of its model that a character picks from.
struct Repertoire {
    CharacterClips asked{}; ///< What they were found from.
    std::array<std::optional<std::uint32_t>, 7> clips{};

    const std::optional<std::uint32_t>& operator[](ClipUse use) const {
        return clips.at(static_cast<std::size_t>(use));
    }
};

/// In an entity's tilted axes, from its place.
struct BonePose {
    Vec3 position{0};
    Mat3 axes{1};

    bool operator==(const BonePose&) const = default;
};

/// A bone that carries children.
struct BoneSocket {
    std::string bone{};
    BonePose now{};
    BonePose before{}; ///< The last step.
};

/// What an entity's model is playing. Only those that have played a clip, or carry a child on a bone, have
/// one.
struct Playback {
    ClipStrands base;
    std::vector<LayerStrands> layers; ///< In the order of their nodes, so that a hand's lies over the arm's.
    std::vector<BoneSocket> sockets;
    Seconds time = 0;       ///< The world's, at which the strands are as they stand.
    bool is_listed = false; ///< Each step attends to it.
    bool is_fresh = true;   ///< It has not been stepped, so there is nothing to fade from.

    // For a character that picks its own clips.
    bool picks_clips = false;
    double pace = 0;       ///< Metres a second over its floor, smoothed. Negative is backward.
    Seconds aloft = 0;     ///< Since it left the ground.
    double walk_speed = 0; ///< What these two clips were made for, at the model's present scale.
    double run_speed = 0;
    std::shared_ptr<const Repertoire> repertoire;

    std::shared_ptr<const PreparedMesh> model; ///< The one that the numbers of clips and nodes refer to.
    double scale = 1;
};

struct ClipEnding {
    EntityId entity;
    std::string clip;
    std::string bone;
    bool is_lap;
};

} // namespace antipode
