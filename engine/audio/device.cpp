#define AL_ALEXT_PROTOTYPES
#include "audio/device.hpp"

#include "core/system.hpp"

#include <AL/alext.h>

#include <array>
#include <cstdlib>

namespace antipode {
namespace {

/// Null if there is none. ALSA, JACK and OpenAL then each complain straight to standard error, and share no
/// setting that stops them. So it is shut off meanwhile, unless the user has asked for OpenAL's log.
ALCdevice* open_sound_card() {
    ALCdevice* device = nullptr;
    const auto open = [&] { device = alcOpenDevice(nullptr); };
    std::getenv("ALSOFT_LOGLEVEL") != nullptr ? open() : with_standard_error_shut(open);
    return device;
}

} // namespace

AudioDevice::AudioDevice(std::optional<int> buffer_rate)
    : device_(buffer_rate ? alcLoopbackOpenDeviceSOFT(nullptr) : open_sound_card(), alcCloseDevice) {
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

void AudioDevice::render(std::span<float> left_and_right) const {
    alcRenderSamplesSOFT(device_.get(), left_and_right.data(),
                         static_cast<ALCsizei>(left_and_right.size() / 2));
}

} // namespace antipode
