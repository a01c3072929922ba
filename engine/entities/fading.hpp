#pragma once

#include "entities/playback.hpp"

/// How clips run, end and give way to each other.
namespace antipode {

inline constexpr std::size_t most_strands = 32; ///< In the base, or in one layer.

/// The moment of its clip that shows, `later` than its own time.
Seconds moment_of(const ClipStrand& strand, Seconds later = 0);
/// The same, but a loop that has just been reported to end is at the start of its next lap.
Seconds resumed_moment(const ClipStrand& strand);

/// How many times it has reached an end, since its own time was `before`.
int ends_since(const ClipStrand& strand, Seconds before);
/// Whether it does not loop, and has reached its end.
bool has_finished(const ClipStrand& strand);

/// Null if there is none.
ClipStrand* find_strand(ClipStrands& strands, ClipUse use);
/// Past `most_strands`, the faintest makes room. Its weight goes to another of its clip, if there is one.
ClipStrand& add_strand(ClipStrands& strands, const ClipStrand& strand);
/// Marks those of one use as leaving.
void dismiss(ClipStrands& strands, ClipUse use);

/// A clip that keeps in step with others, and the weight that is wanted for it.
struct SteppedClip {
    std::size_t clip;
    ClipUse use;
    Seconds duration;
    double weight;
};
/// One that is new joins the others at the same share of its lap.
void want_in_step(ClipStrands& strands, const SteppedClip& wanted);
void set_laps_a_second(ClipStrands& strands, double laps);
/// Puts each a share of the way round, so that a crowd is not in step.
void skip_into_loops(ClipStrands& strands, double share);

/// Moves the weights straight toward those wanted. It takes a `progress` of 1 to go from one clip to another.
void fade(ClipStrands& strands, double progress);
/// The same for a jump, which drawing does not smooth.
void fade_at_once(ClipStrands& strands, double progress = 1);
void drop_faded(ClipStrands& strands);

} // namespace antipode
