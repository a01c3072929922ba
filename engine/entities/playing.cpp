#include "entities/playing.hpp"

#include "entities/fading.hpp"

#include <algorithm>

namespace antipode {
namespace {

/// `later` is from the end of the last step, and so is negative within it.
void add_samples(ClipMix& mix, const ClipStrands& strands, int bone, Seconds later) {
    const double back = std::clamp(-later * steps_a_second, 0.0, 1.0);
    const std::size_t first = mix.size();
    double total = 0;
    for (const ClipStrand& strand : strands) {
        const double weight = strand.weight + back * (strand.earlier_weight - strand.weight);
        if (weight <= 0) continue;
        mix.push_back({strand.clip, moment_of(strand, later), weight, bone});
        total += weight;
    }
    // A sample's share is of itself and all beneath it.
    double beneath = total < 1 - 1e-9 ? 1 - total : 0;
    for (ClipSample& sample : std::span(mix).subspan(first)) {
        beneath += sample.share;
        sample.share /= beneath;
    }
}

} // namespace

ClipMix mix_of(const Record& record, Seconds time) {
    if (!record.has<Playback>()) return {};
    const auto& playback = record.get<Playback>();
    ClipMix mix;
    add_samples(mix, playback.base, -1, time - playback.time);
    for (const LayerStrands& layer : playback.layers) {
        add_samples(mix, layer.strands, layer.node, time - playback.time);
    }
    return mix;
}

} // namespace antipode
