#pragma once

#include <antipode/game/player_settings.hpp>

#include <array>

namespace antipode {

struct VolumeSetting {
    double PlayerSettings::* member;
    const char* key;   ///< In the user's file.
    const char* label; ///< On the settings page.
};

inline constexpr std::array volume_settings{
    VolumeSetting{&PlayerSettings::volume, "volume", "Volume"},
    VolumeSetting{&PlayerSettings::music_volume, "music_volume", "Music"},
    VolumeSetting{&PlayerSettings::effects_volume, "effects_volume", "Effects"},
};

} // namespace antipode
