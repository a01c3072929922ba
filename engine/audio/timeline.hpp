#pragma once

#include <antipode/units.hpp>

#include <algorithm>
#include <deque>

namespace antipode {

/// The gain and pitch that a sound has had at its source, for arrivals that hear of each change later.
class SoundTimeline {
public:
    struct Moment {
        Seconds time = 0;   ///< By the mixer's clock.
        Seconds played = 0; ///< Of the sound at its own speed. It is negative before the start.
        double gain = 1;
        double pitch = 1;
    };

    explicit SoundTimeline(const Moment& start) : changes_{start} {}

    Moment at(Seconds time) const {
        const auto next = std::ranges::upper_bound(changes_, time, {}, &Moment::time);
        const Moment& last = next == changes_.begin() ? *next : *std::prev(next);
        return {time, last.played + (time - last.time) * last.pitch, last.gain, last.pitch};
    }

    /// It forgets what is more than `memory` old.
    void change(Seconds now, double gain, double pitch, Seconds memory) {
        if (gain == changes_.back().gain && pitch == changes_.back().pitch) return;
        const Moment changed{now, at(now).played, gain, pitch};
        if (changes_.back().time == now) changes_.pop_back();
        changes_.push_back(changed);
        while (changes_.size() > 1 && changes_[1].time < now - memory) changes_.pop_front();
    }

private:
    std::deque<Moment> changes_;
};

} // namespace antipode
