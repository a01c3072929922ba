#pragma once

#include "entities/fading.hpp"
#include "entities/record.hpp"
#include "scene/reader.hpp"
#include "scene/speller.hpp"

/// An entity's `playing`: where its clips and fades have got to.
namespace antipode {

struct SavedStrand {
    std::string clip{};
    std::optional<std::string> bone{};
    ClipUse use = ClipUse::named;
    Seconds time = 0;
    double speed = 1;
    bool loop = true;
    double weight = 1;

    bool operator==(const SavedStrand&) const = default;
};

struct SavedPlayback {
    std::vector<SavedStrand> clips{};
    bool fresh = false;
    double pace = 0;
    Seconds aloft = 0;
};

// clang-format off
template <>
struct Table<SavedStrand> {
    static constexpr std::tuple rows{
        Property{&SavedStrand::clip, clip_name},
        Property{&SavedStrand::bone, {"bone", "That of its layer, if it is in one."}},
        Property{&SavedStrand::use, {"use", "Why it is playing."}},
        Property{&SavedStrand::time, {"time", "How far it has played.", "s", {-1e30, 1e30}}},
        Property{&SavedStrand::speed, {"speed", "How fast it is playing.", "", {-1e60, 1e60}}},
        Property{&SavedStrand::loop, {"loop", "It starts again at its end."}},
        Property{&SavedStrand::weight, {"weight", "Its share of the pose.", "", {0, 1}}},
    };
};

template <>
struct Table<SavedPlayback> {
    static constexpr std::tuple rows{
        Property{&SavedPlayback::clips, {.key = "clips", .help = "All that have some weight.", .most_items = 10'000}},
        Property{&SavedPlayback::fresh, {"fresh", "It has not been stepped, so its next clip starts with no fade."}},
        Property{&SavedPlayback::pace, {"pace", "A character's speed over its floor, smoothed.", "m/s", {-1e10, 1e10}}},
        Property{&SavedPlayback::aloft, {"aloft", "How long a character has been in the air.", "s", {0, 1e30}}},
    };
};
// clang-format on

template <>
inline const std::vector<std::string>& words_for<ClipUse>() {
    static const std::vector<std::string> words{"idle", "walk", "run",     "jump",  "fall",
                                                "sit",  "swim", "blended", "named", "leaving"};
    return words;
}

void add_playing_state(Object& entity, Speller& speller, const Record& record);

/// `field` may be absent. The file may have been edited, so it drops what the entity's model lacks.
void read_playing_state(const Field& field, Reader& reader, Record& record);

} // namespace antipode
