#pragma once

#include <AL/alc.h>

#include <memory>
#include <optional>
#include <span>

namespace antipode {

/// An OpenAL device and its context.
class AudioDevice {
public:
    /// With a `buffer_rate` it renders on demand, and otherwise plays through the default speakers.
    explicit AudioDevice(std::optional<int> buffer_rate);

    /// False if there is no such device. Call it before any other use.
    bool make_current() const { return context_ && alcMakeContextCurrent(context_.get()) == ALC_TRUE; }
    void render(std::span<float> left_and_right) const;

private:
    static void close(ALCcontext* context);

    std::unique_ptr<ALCdevice, decltype(&alcCloseDevice)> device_;
    std::unique_ptr<ALCcontext, decltype(&close)> context_{nullptr, close};
};

} // namespace antipode
