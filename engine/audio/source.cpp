#include "audio/source.hpp"

#include <AL/alext.h>

#include <algorithm>

namespace antipode {

void SampleBuffer::fill(std::span<const float> samples, bool is_stereo, int rate) const {
    const ALenum format = is_stereo ? AL_FORMAT_STEREO_FLOAT32 : AL_FORMAT_MONO_FLOAT32;
    alBufferData(name_, format, samples.data(), static_cast<ALsizei>(samples.size_bytes()), rate);
}

SoundSource::SoundSource(bool is_stereo) {
    alGenSources(1, &name_);
    alSourcef(name_, AL_ROLLOFF_FACTOR, 0);
    alSourcef(name_, AL_MAX_GAIN, static_cast<float>(most_gain));
    // Without this OpenAL Soft leaks each channel into the other ear. A browser lacks it, and does not leak.
    if (is_stereo && alIsExtensionPresent("AL_SOFT_direct_channels") == AL_TRUE) {
        alSourcei(name_, alGetEnumValue("AL_DIRECT_CHANNELS_SOFT"), AL_TRUE);
    }
}

void SoundSource::queue(const SampleBuffer& buffer) const {
    const ALuint added = buffer.name();
    alSourceQueueBuffers(name_, 1, &added);
}

int SoundSource::unqueue_played() const {
    const int played = integer(AL_BUFFERS_PROCESSED);
    for (int taken = 0; taken < played; ++taken) {
        ALuint buffer = 0;
        alSourceUnqueueBuffers(name_, 1, &buffer);
    }
    return played;
}

void SoundSource::play(int first_frame, bool loops) const {
    alSourcei(name_, AL_LOOPING, loops ? AL_TRUE : AL_FALSE);
    if (first_frame > 0) alSourcei(name_, AL_SAMPLE_OFFSET, first_frame);
    alSourcePlay(name_);
}

void SoundSource::set_gain(double gain, double volume) const {
    alSourcef(name_, AL_GAIN, static_cast<float>(std::min(gain, most_gain) * volume));
}

void SoundSource::set_pitch(double pitch) const {
    alSourcef(name_, AL_PITCH, static_cast<float>(pitch));
}

void SoundSource::set_position(const Vec3& from_listener) const {
    const glm::vec3 from(from_listener);
    alSource3f(name_, AL_POSITION, from.x, from.y, -from.z); // OpenAL's axes are right-handed
}

ALint SoundSource::integer(ALenum property) const {
    ALint value = 0;
    alGetSourcei(name_, property, &value);
    return value;
}

} // namespace antipode
