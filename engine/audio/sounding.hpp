#pragma once

#include "audio/timeline.hpp"
#include "audio/uploads.hpp"

#include <antipode/game/cue.hpp>
#include <antipode/surfaces/surface.hpp>

namespace antipode {

/// Where the listener is, and when.
struct Listening {
    const Surface& surface;
    Place place;
    Seconds now;     ///< By the mixer's clock.
    Seconds stepped; ///< By the world's, which speeds are measured with.
};

/// A cue or a voice, from its start until its last arrival has been heard.
///
/// Arrivals are known by their order of length. Two change places only when they are equally long, and so at
/// the same point of the sound, which is why no seam or antipode interrupts one.
class Sounding {
public:
    static constexpr Seconds longest_delay = 60; ///< What would arrive later is never heard.

    /// `arrivals` is as in CueOptions.
    Sounding(const Cue& cue, int arrivals, bool loops, Seconds start);

    const Sound& sound() const { return cue_.sound; }

    /// Takes all of `cue` but its sound.
    void change(const Cue& cue, int arrivals, Seconds now);
    void stop(Seconds now);

    /// Finds each arrival's way, and whether it is due or over. It needs no device.
    void listen(const Listening& listening);
    bool is_over() const;

    /// True if the arrival of that order of length is due, and takes a source. With none to spare, it is
    /// passed over until the next `listen`.
    bool claim_source(std::size_t order, bool is_one_spare);
    /// Starts and adjusts the arrivals that have claimed a source.
    void play(SoundUploads& uploads, double volume);

private:
    struct Player {
        std::shared_ptr<const UploadedSound> upload;
        SampleBuffer silence; ///< Queued before the sound, so that it starts between two frames of the game.
        SoundSource source{upload->is_stereo};

        explicit Player(std::shared_ptr<const UploadedSound> played) : upload(std::move(played)) {}
    };
    struct Arrival {
        Vec3 way{};
        double falloff = 1;
        double doppler = 1;
        SoundTimeline::Moment heard{};
        bool is_due = false;
        bool is_over = false;
        bool has_ended = false;       ///< Its sound has been played to the end.
        bool was_passed_over = false; ///< It was due, but there was no source to spare.
        std::unique_ptr<Player> player{};
    };
    /// How things stood when the world last moved.
    struct Sighting {
        Seconds now;
        Seconds stepped;
        std::optional<Place> at;
        std::vector<Vec3> ways;
    };

    Seconds duration() const;
    std::vector<Vec3> ways_to(const Listening& listening, const std::optional<Place>& at) const;
    void measure_doppler(const Listening& listening, const std::vector<Vec3>& ways);
    void schedule(Arrival& arrival, Seconds now);
    int queue_sound(const Arrival& arrival) const;

    Cue cue_;
    int wanted_arrivals_;
    bool loops_;
    SoundTimeline timeline_;
    std::optional<Seconds> stopped_;
    std::vector<Arrival> arrivals_;
    std::optional<Sighting> sighting_;
};

} // namespace antipode
