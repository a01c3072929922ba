#pragma once

#include "support/support.hpp"

#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <sndfile.h>

#include <utility>

namespace antipode::test {

inline std::vector<float> sine_samples(double hertz, Seconds duration, double peak = 0.1) {
    std::vector<float> samples(static_cast<std::size_t>(std::lround(duration * Mixer::rate)));
    for (std::size_t i = 0; i < samples.size(); ++i) {
        samples[i] =
            static_cast<float>(peak * std::sin(2 * pi * hertz * static_cast<double>(i) / Mixer::rate));
    }
    return samples;
}

inline Sound sine_sound(double hertz, Seconds duration, double peak = 0.1) {
    return {Mixer::rate, sine_samples(hertz, duration, peak)};
}

inline std::vector<float> left_with_right(const std::vector<float>& left, const std::vector<float>& right) {
    std::vector<float> both(2 * left.size());
    for (std::size_t i = 0; i < both.size(); ++i) both[i] = (i % 2 == 0 ? left : right)[i / 2];
    return both;
}

inline fs::path write_sound_file(const fs::path& file, const std::vector<float>& samples, int channels = 1,
                                 int rate = Mixer::rate) {
    SF_INFO format{};
    format.samplerate = rate;
    format.channels = channels;
    format.format =
        file.extension() == ".ogg" ? SF_FORMAT_OGG | SF_FORMAT_VORBIS : SF_FORMAT_WAV | SF_FORMAT_FLOAT;
    SNDFILE* const out = sf_open(file.string().c_str(), SFM_WRITE, &format);
    EXPECT_EQ(sf_write_float(out, samples.data(), std::ssize(samples)), std::ssize(samples));
    sf_close(out);
    return file;
}

/// What a mixer rendered. In a Vec2, x is the left ear and y the right.
struct Recording {
    std::vector<float> samples;

    std::size_t frames() const { return samples.size() / 2; }
    Vec2 frame(std::size_t index) const { return {samples[2 * index], samples[2 * index + 1]}; }

    Recording part(Seconds from, Seconds to) const {
        const auto at = [&](Seconds time) {
            return samples.begin() +
                   std::min<std::ptrdiff_t>(2 * std::lround(time * Mixer::rate), std::ssize(samples));
        };
        return {{at(from), at(to)}};
    }

    Vec2 peak() const {
        Vec2 most(0);
        for (std::size_t i = 0; i < frames(); ++i) most = glm::max(most, glm::abs(frame(i)));
        return most;
    }
    double loudest() const { return std::max(peak().x, peak().y); }

    /// The amplitude of one frequency.
    Vec2 level(double hertz) const {
        Vec2 sines(0);
        Vec2 cosines(0);
        for (std::size_t i = 0; i < frames(); ++i) {
            const Radians phase = 2 * pi * hertz * static_cast<double>(i) / Mixer::rate;
            sines += frame(i) * std::sin(phase);
            cosines += frame(i) * std::cos(phase);
        }
        return 2.0 * glm::sqrt(sines * sines + cosines * cosines) / static_cast<double>(frames());
    }

    /// Of a single tone, in one ear.
    double hertz(int ear = 0) const {
        std::vector<double> rises;
        for (std::size_t i = 1; i < frames(); ++i) {
            if (frame(i - 1)[ear] < 0 && frame(i)[ear] >= 0) rises.push_back(static_cast<double>(i));
        }
        if (rises.size() < 2) return 0;
        return static_cast<double>(rises.size() - 1) * Mixer::rate / (rises.back() - rises.front());
    }

    /// The times at which sound follows a millisecond of silence.
    std::vector<Seconds> onsets() const {
        std::vector<Seconds> times;
        Seconds last_heard = -1;
        for (std::size_t i = 0; i < frames(); ++i) {
            if (glm::length(frame(i)) < 1e-4) continue;
            const Seconds time = static_cast<double>(i) / Mixer::rate;
            if (time - last_heard > 1e-3) times.push_back(time);
            last_heard = time;
        }
        return times;
    }
};

/// A world and a mixer that are run as a window runs them, into the loopback device.
struct Studio {
    explicit Studio(const Surface& surface = torus(4000, 4000)) : world(surface) {}

    Recording record(Seconds duration) {
        constexpr double frame_rate = 60;
        Recording recording;
        for (long frame = 0; frame < std::lround(duration * frame_rate); ++frame) {
            mixer.follow(audio);
            mixer.update(world, listener.place(), std::exchange(cues, {}));
            const std::vector<float> heard = mixer.render(1.0001 / frame_rate); // so it rounds to 735 frames
            recording.samples.insert(recording.samples.end(), heard.begin(), heard.end());
            world.simulate(1 / frame_rate);
        }
        return recording;
    }

    /// Once a change has settled.
    Recording steady() { return record(0.2).part(0.1, 0.2); }

    Place near(const Vec3& local) const { return world.surface().go(listener.place(), local); }

    World world;
    Entity listener = world.spawn({});
    Mixer mixer{Mixer::Output::buffer};
    AudioControls audio;
    std::vector<Cue> cues;
};

} // namespace antipode::test
