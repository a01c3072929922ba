#define AL_ALEXT_PROTOTYPES
#include "audio/device.hpp"

#include <AL/alext.h>

#include <algorithm>
#include <array>

namespace antipode {

AudioDevice::AudioDevice(std::optional<int> buffer_rate)
    : device_(buffer_rate ? alcLoopbackOpenDeviceSOFT(nullptr) : alcOpenDevice(nullptr), alcCloseDevice) {
    const std::array<ALCint, 7> format{ALC_FORMAT_CHANNELS_SOFT,
                                       ALC_STEREO_SOFT,
                                       ALC_FORMAT_TYPE_SOFT,
                                       ALC_FLOAT_SOFT,
                                       ALC_FREQUENCY,
                                       buffer_rate.value_or(0),
                                       0};
    if (device_) context_.reset(alcCreateContext(device_.get(), buffer_rate ? format.data() : nullptr));
}

void AudioDevice::close(ALCcontext* context) {
    alcMakeContextCurrent(nullptr);
    alcDestroyContext(context);
}

ALuint AudioDevice::start(const Sound& sound, bool loops) {
    auto upload = std::ranges::find(uploads_, sound, &Upload::sound);
    if (upload == uploads_.end()) {
        upload = uploads_.insert(upload, {sound});
        alGenBuffers(1, &upload->buffer);
        alBufferData(upload->buffer, AL_FORMAT_MONO_FLOAT32, sound.samples().data(),
                     static_cast<ALsizei>(sound.samples().size_bytes()), sound.rate());
    }
    ALuint& source = upload->sources.emplace_back();
    alGenSources(1, &source);
    alSourcei(source, AL_BUFFER, static_cast<ALint>(upload->buffer));
    alSourcei(source, AL_LOOPING, loops ? AL_TRUE : AL_FALSE);
    return source;
}

void AudioDevice::stop(ALuint source) {
    alDeleteSources(1, &source);
    uploads_.remove_if([&](Upload& upload) {
        std::erase(upload.sources, source);
        if (upload.sources.empty()) alDeleteBuffers(1, &upload.buffer);
        return upload.sources.empty();
    });
}

void AudioDevice::render(std::span<float> left_and_right) const {
    alcRenderSamplesSOFT(device_.get(), left_and_right.data(),
                         static_cast<ALCsizei>(left_and_right.size() / 2));
}

} // namespace antipode
