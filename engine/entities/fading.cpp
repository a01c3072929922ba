#include "entities/fading.hpp"

#include <algorithm>
#include <cmath>

namespace antipode {
namespace {

/// An end counts as reached this much early, so that rounding never moves it to another step.
Seconds end_slack(const ClipStrand& strand) {
    return 1e-6 * strand.speed;
}

/// For one that does not loop. A clip of no length ends just after it starts.
bool is_past_end(const ClipStrand& strand, Seconds time) {
    const Seconds slack = end_slack(strand);
    if (strand.speed > 0) return time + slack >= std::max(strand.duration, 2 * slack);
    return strand.speed < 0 && time + slack <= std::min(0.0, strand.duration + 2 * slack);
}

bool keeps_in_step(const ClipStrand& strand) {
    return strand.use == ClipUse::walk || strand.use == ClipUse::run || strand.use == ClipUse::blended;
}

/// With none that keep in step it is that of the idle clip, so those that set out together do not march.
double phase_of(const ClipStrands& strands) {
    double phase = 0;
    for (const ClipStrand& strand : strands) {
        if (strand.duration <= 0) continue;
        if (keeps_in_step(strand)) return moment_of(strand) / strand.duration;
        if (strand.use == ClipUse::idle) phase = moment_of(strand) / strand.duration;
    }
    return phase;
}

} // namespace

Seconds moment_of(const ClipStrand& strand, Seconds later) {
    Seconds time = strand.time + later * strand.speed;
    if (strand.loop && strand.duration > 0) time -= strand.duration * std::floor(time / strand.duration);
    return std::clamp(time, 0.0, strand.duration);
}

Seconds resumed_moment(const ClipStrand& strand) {
    if (!strand.loop || strand.duration <= 0) return moment_of(strand);
    return strand.time - strand.duration * std::floor((strand.time + end_slack(strand)) / strand.duration);
}

int ends_since(const ClipStrand& strand, Seconds before) {
    if (!strand.loop) return has_finished(strand) && !is_past_end(strand, before) ? 1 : 0;
    if (strand.duration <= 0) return 0;
    const auto lap_at = [&](Seconds time) {
        return std::floor((time + end_slack(strand)) / strand.duration);
    };
    constexpr double most_in_a_step = 100;
    return static_cast<int>(std::min(most_in_a_step, std::abs(lap_at(strand.time) - lap_at(before))));
}

bool has_finished(const ClipStrand& strand) {
    return !strand.loop && is_past_end(strand, strand.time);
}

ClipStrand* find_strand(ClipStrands& strands, ClipUse use) {
    const auto found = std::ranges::find(strands, use, &ClipStrand::use);
    return found != strands.end() ? &*found : nullptr;
}

ClipStrand& add_strand(ClipStrands& strands, const ClipStrand& strand) {
    if (strands.size() >= most_strands) {
        const auto faintest = std::ranges::min_element(
            strands, {}, [](const ClipStrand& old) { return old.wanted > 0 ? 2 : old.weight; });
        const ClipStrand gone = *faintest;
        strands.erase(faintest);
        ClipStrand& heir = *std::ranges::max_element(strands, {}, [&](const ClipStrand& kept) {
            return std::pair(kept.clip == gone.clip, kept.weight);
        });
        heir.weight += gone.weight;
        heir.earlier_weight += gone.earlier_weight;
    }
    return strands.emplace_back(strand);
}

void dismiss(ClipStrands& strands, ClipUse use) {
    for (ClipStrand& strand : strands) {
        if (strand.use != use) continue;
        strand.use = ClipUse::leaving;
        strand.wanted = 0;
    }
}

void want_in_step(ClipStrands& strands, const SteppedClip& wanted) {
    if (wanted.weight <= 0) return;
    for (ClipStrand& strand : strands) {
        if (strand.use != wanted.use || strand.clip != wanted.clip) continue;
        strand.wanted += wanted.weight;
        return;
    }
    add_strand(strands, {.clip = wanted.clip,
                         .use = wanted.use,
                         .duration = wanted.duration,
                         .time = phase_of(strands) * wanted.duration,
                         .wanted = wanted.weight});
}

void set_laps_a_second(ClipStrands& strands, double laps) {
    for (ClipStrand& strand : strands) {
        if (keeps_in_step(strand)) strand.speed = laps * strand.duration;
    }
}

void skip_into_loops(ClipStrands& strands, double share) {
    for (ClipStrand& strand : strands) {
        if (strand.use != ClipUse::named && strand.speed != 0) strand.time = share * strand.duration;
    }
}

void fade(ClipStrands& strands, double progress) {
    double gain = 0;
    double loss = 0;
    for (const ClipStrand& strand : strands) {
        (strand.wanted > strand.weight ? gain : loss) += std::abs(strand.wanted - strand.weight);
    }
    const double distance = std::max(gain, loss);
    for (ClipStrand& strand : strands) {
        strand.earlier_weight = strand.weight;
        strand.weight = distance <= progress + 1e-9
                            ? strand.wanted
                            : strand.weight + (strand.wanted - strand.weight) * progress / distance;
    }
}

void fade_at_once(ClipStrands& strands, double progress) {
    fade(strands, progress);
    for (ClipStrand& strand : strands) strand.earlier_weight = strand.weight;
    drop_faded(strands);
}

void drop_faded(ClipStrands& strands) {
    std::erase_if(strands, [](const ClipStrand& strand) {
        return strand.weight <= 0 && strand.earlier_weight <= 0 && strand.use != ClipUse::named;
    });
}

} // namespace antipode
