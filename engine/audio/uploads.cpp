#include "audio/uploads.hpp"

namespace antipode {

UploadedSound::UploadedSound(Sound original, bool in_stereo)
    : sound(std::move(original)), is_stereo(in_stereo) {
    samples.fill(is_stereo ? sound.stereo_samples() : sound.samples(), is_stereo, sound.rate());
}

std::shared_ptr<const UploadedSound> SoundUploads::of(const Sound& sound, bool is_stereo) {
    std::erase_if(uploads_, [](const auto& upload) { return upload.expired(); });
    for (const auto& each : uploads_) {
        std::shared_ptr<const UploadedSound> upload = each.lock();
        if (upload->sound == sound && upload->is_stereo == is_stereo) return upload;
    }
    auto upload = std::make_shared<const UploadedSound>(sound, is_stereo);
    uploads_.push_back(upload);
    return upload;
}

} // namespace antipode
