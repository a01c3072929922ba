#pragma once

#include <antipode/units.hpp>

#include <AL/al.h>

#include <span>

/// OpenAL's objects. Their device must be current when they are made, used and destroyed.
namespace antipode {

class SampleBuffer {
public:
    SampleBuffer() { alGenBuffers(1, &name_); }
    SampleBuffer(const SampleBuffer&) = delete;
    SampleBuffer& operator=(const SampleBuffer&) = delete;
    ~SampleBuffer() { alDeleteBuffers(1, &name_); }

    void fill(std::span<const float> samples, bool is_stereo, int rate) const;
    ALuint name() const { return name_; }

private:
    ALuint name_ = 0;
};

/// It pans by direction, and leaves fading with distance to its owner. It must go before its buffers do.
class SoundSource {
public:
    static constexpr double most_gain = 16; ///< OpenAL Soft 1.19 mixes no louder.

    explicit SoundSource(bool is_stereo);
    SoundSource(const SoundSource&) = delete;
    SoundSource& operator=(const SoundSource&) = delete;
    ~SoundSource() { alDeleteSources(1, &name_); }

    void queue(const SampleBuffer& buffer) const;
    /// Takes the buffers that have been played off the front of the queue, and returns how many.
    int unqueue_played() const;
    /// From a frame that counts from the front of the queue.
    void play(int first_frame = 0, bool loops = false) const;
    bool is_playing() const { return integer(AL_SOURCE_STATE) == AL_PLAYING; }

    /// `gain` is held to `most_gain` before `volume` multiplies it.
    void set_gain(double gain, double volume) const;
    void set_pitch(double pitch) const;
    void set_position(const Vec3& from_listener) const;

private:
    ALint integer(ALenum property) const;

    ALuint name_ = 0;
};

} // namespace antipode
