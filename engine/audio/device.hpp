#pragma once

#include <antipode/assets/sound.hpp>

#include <AL/al.h>
#include <AL/alc.h>

#include <list>
#include <optional>

namespace antipode {

/// An OpenAL device and its context.
class AudioDevice {
public:
    /// With a `buffer_rate` it renders on demand, and otherwise plays through the default speakers.
    explicit AudioDevice(std::optional<int> buffer_rate);

    /// False if there is no such device. Call it before any other use.
    bool make_current() const { return context_ && alcMakeContextCurrent(context_.get()) == ALC_TRUE; }
    /// Makes a source that is ready to play.
    ALuint start(const Sound& sound, bool loops);
    void stop(ALuint source);
    void render(std::span<float> left_and_right) const;

private:
    struct Upload {
        Sound sound;
        ALuint buffer = 0;
        std::vector<ALuint> sources{};
    };
    static void close(ALCcontext* context);

    std::unique_ptr<ALCdevice, decltype(&alcCloseDevice)> device_;
    std::unique_ptr<ALCcontext, decltype(&close)> context_{nullptr, close};
    std::list<Upload> uploads_;
};

} // namespace antipode
