#pragma once

#include <antipode/game/audio_controls.hpp>
#include <antipode/world/world.hpp>

namespace antipode {

/// Plays cues, entities' voices and music through OpenAL. A window has one, and gives it Game::cues and
/// Game::audio.
///
/// Sounds are placed in the listener's own axes, so they cross seams as sight does. Delays and fades go by
/// the clock for speakers, and by what has been rendered for a buffer.
class Mixer {
public:
    static constexpr int rate = 44'100; ///< Of what `render` returns.
    static constexpr std::size_t most_cues = Cue::most_at_once;
    static constexpr std::size_t most_voices = 16; ///< The loudest are heard.

    enum class Output : std::uint8_t {
        speakers, ///< They are opened for the first sound. If there are none, all is silent.
        buffer,   ///< See `render`.
    };

    explicit Mixer(Output output = Output::speakers);
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer();

    /// Starts `cues`, places all that is sounding, and feeds the world's music. Call it once a frame.
    void update(const World& world, const Place& listener, const std::vector<Cue>& cues = {});
    /// Takes up what `controls` asks for, tells it what has ended, and feeds the music. Call it once a frame,
    /// before `update`.
    void follow(AudioControls& controls);
    /// Each from 0 to 1. The first multiplies the other two.
    void set_volume(double volume);
    void set_music_volume(double volume);
    void set_effects_volume(double volume);
    /// The next `duration` of a buffer's sound, as left and right samples in turn.
    std::vector<float> render(Seconds duration);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace antipode
