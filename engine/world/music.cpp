// A world's own music. A Mixer plays it.
#include "core/property_checks.hpp"
#include "world/state.hpp"

namespace antipode {

const std::optional<MusicDef>& World::music() const {
    return state_of(*this).music;
}

void World::set_music(const std::optional<MusicDef>& music) {
    if (music) {
        if (music->file.file().empty()) refuse("music.file", "none", "a WAV or Ogg Vorbis file");
        prefix_errors("music.", [&] { check_properties(*music); });
    }
    if (music && music->loop) {
        prefix_errors("music: ", [&] { check_music_loop(music->file.duration(), music->loop_start); });
    }
    if (music != state_of(*this).music) state_->music = music;
}

} // namespace antipode
