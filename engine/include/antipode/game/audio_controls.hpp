#pragma once

#include <antipode/game/cue.hpp>
#include <antipode/world/entity.hpp>

namespace antipode {

/// Names a cue that AudioControls::play has started. Once that is over, it names nothing.
struct CueId {
    std::uint64_t number = 0;

    bool operator==(const CueId&) const = default;
};

struct CueOptions {
    /// It arrives by this many of the nearest geodesics, each with its own delay, side, spread and Doppler
    /// shift. With 0 it is heard at once, from its nearest image. At most limits::sound_arrivals.
    int arrivals = 0;
    bool loop = false;
    Entity follows{}; ///< It comes from here, and stays where this was when that is destroyed.
};

struct MusicOptions {
    Seconds fade = 1; ///< It rises over this time, while the music before it dies away. 0 cuts.
    double gain = 1;
    bool loop = true;
    Seconds loop_start = 0; ///< Where it goes back to, so that an introduction plays only once.
};

/// A game's music, and the cues that it can stop and change. It only records what is wanted: a Mixer plays
/// that. A call about a cue that is over does nothing.
class AudioControls {
public:
    /// Of cues at once. The oldest gives way, but one that loops does so only to another that loops.
    static constexpr std::size_t most_cues = 64;

    CueId play(const Cue& cue, const CueOptions& options = {});

    // These reach the listener after the delay of each arrival.

    void stop(CueId cue);
    void set_gain(CueId cue, double gain);
    void set_pitch(CueId cue, double pitch);

    void move(CueId cue, const Place& to);
    /// Stops every cue that `play` started, and their arrivals that are still on the way.
    void stop_cues();
    /// True until it is stopped, or a Mixer has played its last arrival.
    bool is_playing(CueId cue) const;

    /// Streams a WAV or Ogg Vorbis file of any length, in mono or stereo. If that file is playing already, it
    /// goes on with the new options. It takes the place of the world's own music until it is over. Throws an
    /// InputError that names the file if it cannot be opened.
    void play_music(const std::filesystem::path& file, const MusicOptions& options = {});
    void stop_music(Seconds fade = 1);
    /// The file that is playing, as it was given. Empty once it is stopped, or a Mixer has played its end.
    const std::filesystem::path& music() const { return music_.file; }

    /// What has gone wrong with a music file since the last call, or nothing. A window shows it on the HUD.
    std::string take_notice();

private:
    friend class Mixer;

    struct WantedCue {
        CueId id;
        Cue cue;
        CueOptions options;
    };
    struct WantedMusic {
        std::uint64_t number = 0; ///< New each time that a file is started.
        std::filesystem::path file{};
        std::filesystem::path absolute_file{};
        Seconds duration = 0;
        MusicOptions options{};
    };

    Cue* find(CueId cue);

    std::vector<WantedCue> cues_;
    std::uint64_t cut_before_ = 0; ///< Cues with lower numbers were ended by `stop_cues`.
    WantedMusic music_;
    std::string notice_;
};

} // namespace antipode
