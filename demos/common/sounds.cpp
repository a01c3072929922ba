#include "common/sounds.hpp"

#include <algorithm>
#include <cmath>
#include <random>

namespace demos::sounds {
namespace {

using namespace antipode;

constexpr int rate = 22'050;

Sound synthesised(Seconds duration, const std::function<double(Seconds)>& wave) {
    std::vector<float> samples(static_cast<std::size_t>(duration * rate));
    std::ranges::generate(samples,
                          [&, i = 0]() mutable { return static_cast<float>(wave(1.0 * i++ / rate)); });
    return {rate, std::move(samples)};
}

double tone(double cycles) {
    return std::sin(2 * pi * cycles);
}

/// It swells within 4 ms, and has faded to nothing by the end.
double envelope(Seconds time, Seconds duration) {
    return time < 0 || time > duration ? 0 : std::min(time / 0.004, 1.0) * std::pow(1 - time / duration, 3);
}

/// Noise whose treble falls away as `brightness` goes from 1 to 0.
class Rumble {
public:
    double operator()(double brightness) {
        level_ += brightness * (2.0 * static_cast<double>(dice_()) / std::minstd_rand::max() - 1 - level_);
        return level_ / std::sqrt(brightness);
    }

private:
    std::minstd_rand dice_{7}; // NOLINT(cert-msc32-c,cert-msc51-cpp)
    double level_ = 0;
};

/// Bell-like notes, in semitones above C5.
Sound melody(const std::vector<int>& notes, Seconds beat) {
    constexpr Seconds ring = 0.7;
    return synthesised(beat * static_cast<double>(notes.size()) + ring, [&](Seconds time) {
        double sum = 0;
        for (const int note : notes) {
            const double cycles = 523.25 * std::exp2(note / 12.0) * time;
            sum += 0.25 * envelope(time, ring) *
                   (tone(cycles) + 0.3 * tone(2 * cycles) + 0.1 * tone(4.1 * cycles));
            time -= beat;
        }
        return sum;
    });
}

} // namespace

const Sound& zap() {
    static const Sound sound = synthesised(0.22, [](Seconds time) {
        const double cycles = 200 * time - 90 * std::exp(-16 * time);
        return 0.3 * envelope(time, 0.22) * (tone(cycles) + 0.3 * tone(3 * cycles));
    });
    return sound;
}

const Sound& boom() {
    static const Sound sound = synthesised(1, [rumble = Rumble()](Seconds time) mutable {
        return 0.6 * envelope(time, 1) * rumble(0.02 + 0.25 * std::exp(-9 * time));
    });
    return sound;
}

const Sound& crack() {
    static const Sound sound = synthesised(0.25, [rumble = Rumble()](Seconds time) mutable {
        return 0.7 * envelope(time, 0.25) * rumble(0.08 + 0.7 * std::exp(-30 * time));
    });
    return sound;
}

const Sound& puff() {
    static const Sound sound = synthesised(
        0.2, [rumble = Rumble()](Seconds time) mutable { return 0.2 * tone(time / 0.4) * rumble(0.04); });
    return sound;
}

const Sound& chime() {
    static const Sound sound = melody({4, 11}, 0.09);
    return sound;
}

const Sound& fanfare() {
    static const Sound sound = melody({0, 4, 7, 12, 16}, 0.1);
    return sound;
}

const Sound& buzz() {
    static const Sound sound = synthesised(0.5, [](Seconds time) {
        return 0.35 * envelope(time, 0.5) * std::tanh(4 * tone(150 * time - 70 * time * time));
    });
    return sound;
}

const Sound& tick() {
    static const Sound sound =
        synthesised(0.06, [](Seconds time) { return 0.3 * envelope(time, 0.06) * tone(1400 * time); });
    return sound;
}

const Sound& knock() {
    static const Sound sound = synthesised(0.2, [rumble = Rumble()](Seconds time) mutable {
        return 0.4 * envelope(time, 0.2) *
               (tone(150 * time - 120 * time * time) + std::exp(-45 * time) * rumble(0.3));
    });
    return sound;
}

const Sound& clack() {
    static const Sound sound = synthesised(0.08, [rumble = Rumble()](Seconds time) mutable {
        return 0.3 * std::exp(-90 * time) * (tone(2300 * time) + 0.6 * tone(3700 * time) + rumble(0.8));
    });
    return sound;
}

const Sound& whirr() {
    static const Sound sound = synthesised(1, [](Seconds time) {
        return 0.16 * (0.7 + 0.3 * tone(14 * time)) *
               tone(170 * time + 0.4 * tone(85 * time) + 2 * tone(time));
    });
    return sound;
}

} // namespace demos::sounds
