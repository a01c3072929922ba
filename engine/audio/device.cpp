#include "audio/device.hpp"

#include "core/system.hpp"

#include <cstdlib>
#include <vector>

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

/// A function of an extension. Null if this OpenAL lacks it, as a browser's does.
template <class Function>
Function* extension(const char* name) {
    return reinterpret_cast<Function*>(alcGetProcAddress(nullptr, name));
}

ALCdevice* open_loopback() {
    const auto open = extension<ALCdevice*(const ALCchar*)>("alcLoopbackOpenDeviceSOFT");
    return open != nullptr ? open(nullptr) : nullptr;
}

} // namespace

AudioDevice::AudioDevice(std::optional<int> buffer_rate)
    : device_(buffer_rate ? open_loopback() : open_sound_card(), alcCloseDevice) {
    if (!device_) return;
    const auto named = [&](const char* name) { return alcGetEnumValue(device_.get(), name); };
    std::vector<ALCint> format;
    if (buffer_rate) {
        format = {named("ALC_FORMAT_CHANNELS_SOFT"),
                  named("ALC_STEREO_SOFT"),
                  named("ALC_FORMAT_TYPE_SOFT"),
                  named("ALC_FLOAT_SOFT"),
                  ALC_FREQUENCY,
                  *buffer_rate};
    }
    format.push_back(0);
    context_.reset(alcCreateContext(device_.get(), format.data()));
}

void AudioDevice::close(ALCcontext* context) {
    alcMakeContextCurrent(nullptr);
    alcDestroyContext(context);
}

void AudioDevice::render(std::span<float> left_and_right) const {
    extension<void(ALCdevice*, ALCvoid*, ALCsizei)>("alcRenderSamplesSOFT")(
        device_.get(), left_and_right.data(), static_cast<ALCsizei>(left_and_right.size() / 2));
}

} // namespace antipode
