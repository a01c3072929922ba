#pragma once

#include "entities/record.hpp"

/// How a character picks its own clips.
namespace antipode {

/// Finds its clips and their speeds, and whether it has any. The playback has its model already.
void learn_clips(const Record& record, Playback& playback);

/// Takes note of how it moved in a step.
void watch_character(const Record& record, Playback& playback, Seconds duration);

/// Sets the weights that are wanted in the playback's base, which are all 0 before.
void pick_clips(const Record& record, Playback& playback);

} // namespace antipode
