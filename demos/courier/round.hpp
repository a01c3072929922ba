#pragma once

#include "courier/land.hpp"

namespace demos::courier {

inline constexpr int parcels = 8;
inline constexpr Seconds penalty = 8; ///< For being caught.

/// The rules. All else that a round needs is in its world, whose entities it finds by name.
struct Round {
    int delivered = 0;
    int caught = 0;
    Seconds time_left = 0;
    Seconds truce = 0; ///< While this lasts the bots stand still.

    /// Adds the beacon and the first bots to a new land.
    static Round begin(World& world);
    /// Before each step.
    void update(World& world, Game& game, Seconds duration);
    /// Adds the clock, the parcels delivered and the markers.
    void show(const World& world, Hud& hud) const;

    bool is_won() const { return delivered == parcels; }
    bool is_over() const { return is_won() || time_left <= 0; }
    const Village& destination() const;

    /// Writes the world with the round in its data.
    void save(World& world, const std::filesystem::path& file) const;
    /// The round in a world that `save` wrote. Throws InputError if there is none.
    static Round saved_in(const World& world);
};

} // namespace demos::courier
