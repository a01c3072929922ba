#include "entities/playing.hpp"

#include <algorithm>
#include <cmath>

namespace antipode {

ClipMix mix_of(const Record& record, Seconds time) {
    const std::optional<Animation>& animation = record.get<Animated>().animation;
    if (!animation) return {};
    const std::span<const Clip> clips = record.look().shape->clips();
    const auto clip = std::ranges::find(clips, animation->clip, &Clip::name);
    Seconds played = (time - animation->start) * animation->speed;
    if (animation->loop && clip->duration > 0) played -= clip->duration * std::floor(played / clip->duration);
    return {{static_cast<std::size_t>(clip - clips.begin()), std::clamp(played, 0.0, clip->duration)}};
}

} // namespace antipode
