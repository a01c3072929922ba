#pragma once

#include <antipode/render/offscreen.hpp>

#include <array>

namespace antipode {

/// Lowers quality, and then resolution, until frames are quick enough. It raises them again when it can.
class QualityGovernor {
public:
    /// Takes the real time from one frame to the next.
    void add_frame(Seconds duration);

    /// Sets the quality and the resolution.
    void apply(RenderOptions& options) const;

private:
    /// Level 0 is high quality and level 1 is low. Each after that has half the pixels of the one before.
    static constexpr std::array resolutions{1.0, 1.0, 0.7, 0.5, 0.35, 0.25};

    /// A wait before trying again what did not work. It doubles each time.
    struct Patience {
        Seconds length = 0;
        Seconds ends_at = 0;

        void start(Seconds now) { ends_at = now + (length *= 2); }
    };

    void judge(Seconds frame);
    void go_to(std::size_t level, Seconds frame_here);

    std::size_t level_ = 0;
    std::size_t last_level_ = 0; ///< At the last judgement, when a frame took `last_frame_`.
    Seconds last_frame_ = 0;
    std::array<double, resolutions.size()> gains_{}; ///< How many times as fast each was as the level above.
    Seconds now_ = 0;
    int unsettled_frames_ = 3; ///< The first at a level compile shaders and make meshes.
    std::vector<Seconds> frames_;
    Patience lowering_{5};
    Patience raising_{15};
};

} // namespace antipode
