#pragma once

#include "audio/source.hpp"

#include <antipode/assets/sound.hpp>

namespace antipode {

/// A sound that OpenAL holds.
struct UploadedSound {
    UploadedSound(Sound original, bool in_stereo);

    Sound sound;
    bool is_stereo;
    SampleBuffer samples;
};

/// Shares each upload among the sources that play it, for as long as any does.
class SoundUploads {
public:
    std::shared_ptr<const UploadedSound> of(const Sound& sound, bool is_stereo);

private:
    std::vector<std::weak_ptr<const UploadedSound>> uploads_;
};

} // namespace antipode
