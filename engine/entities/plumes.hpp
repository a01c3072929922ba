#pragma once

#include "entities/particle_style.hpp"

#include <antipode/entities/entity_def.hpp>

#include <vector>

namespace antipode {

class Store;

/// Where an emitter was at one time.
struct PlumeMark {
    Seconds time = 0;
    Place place{};     ///< In the fundamental domain.
    Vec3 aim{0, 1, 0}; ///< The way that it threw particles, in that place's axes.
};

/// The particles of one burst, or of one emitter for as long as it neither jumps nor changes. No particle is
/// stored: each follows from the seed, its own number and the time.
struct Plume {
    static constexpr Seconds forever = 1e15;
    static constexpr Seconds weather_change = 2; ///< How long weather takes to set in, and to clear.

    ParticlesDef def{};
    std::uint32_t seed = 0;
    int burst = 0;            ///< How many particles, if it is a burst.
    Seconds start = -forever; ///< These two bound the world's time at which particles are born.
    Seconds end = forever;
    std::vector<PlumeMark> path{}; ///< Oldest first, and never empty.
    EntityId emitter{};            ///< Null once it has ended.

    ParticleStyle style() const { return particle_style(def, burst > 0); }
};

/// All that a world remembers of its particles.
class Plumes {
public:
    /// Notes where each emitter is, and drops what has died out. Those that the first call finds have always
    /// been emitting.
    void follow(const Store& store, Seconds now);

    /// All of them, as `follow` would leave them.
    std::vector<Plume> at(const Store& store, Seconds now) const;

    /// Whether a world with no memory would show the same.
    bool is_blank() const { return is_new_ && live_.empty() && loose_.empty(); }

    void add_burst(const ParticlesDef& def, int count, const Place& place, Seconds now);
    /// From a save. Those with emitters come in the emitters' order.
    void restore(Plume plume);

    /// For a jump of the world's time.
    void shift(Seconds change);

private:
    void let_loose(Plume plume, Seconds now);

    std::vector<Plume> live_;  ///< In their emitters' order.
    std::vector<Plume> loose_; ///< Bursts, and those that have ended. Oldest first.
    bool is_new_ = true;
};

} // namespace antipode
