#include "audio/world_music.hpp"

namespace antipode {

std::string WorldMusic::follow(const std::optional<MusicDef>& wanted, MusicTracks& tracks, bool has_device,
                               double volume, Seconds now) {
    std::string trouble;
    if (wanted) {
        // A piece that has ended starts again only if something about it changes.
        const bool goes_on =
            last_ && last_->file == wanted->file && (tracks.has(track_) || (is_wanted_ && last_ == wanted));
        if (!goes_on) {
            trouble = tracks.start(++track_, wanted->file.file(), wanted->file.duration(), has_device, now);
        }
        if (last_ != wanted) last_ = wanted;
    }
    is_wanted_ = wanted.has_value();
    if (!last_) return {};
    const MusicOptions options{last_->fade, last_->gain, last_->loop, last_->loop_start};
    const std::string later = tracks.update(is_wanted_ ? track_ : 0, options, volume, now);
    return trouble.empty() ? later : trouble;
}

} // namespace antipode
