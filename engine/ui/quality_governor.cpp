#include "ui/quality_governor.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace antipode {
namespace {

constexpr Seconds slow_frame = 1.0 / 28; // a display that holds frames to 30 a second is not slow
constexpr Seconds easy_frame = 1.0 / 36;
constexpr Seconds vsynced_frame = 1.0 / 55; // any quicker, and it may be waiting for the display
constexpr double least_gain = 1.1;

} // namespace

void QualityGovernor::apply(RenderOptions& options) const {
    options.quality = level_ == 0 ? Quality::high : Quality::low;
    options.resolution = resolutions.at(level_);
}

void QualityGovernor::add_frame(Seconds duration) {
    now_ += duration;
    if (unsettled_frames_ > 0) {
        --unsettled_frames_;
        return;
    }
    frames_.push_back(duration);
    if (frames_.size() < 3 || std::reduce(frames_.begin(), frames_.end()) < 0.5) return;
    std::ranges::sort(frames_);
    judge(frames_[(frames_.size() - 1) / 2]); // the median, which a pause to load does not move
    frames_.clear();
}

void QualityGovernor::go_to(std::size_t level, Seconds frame_here) {
    level_ = level;
    last_frame_ = frame_here;
    unsettled_frames_ = 2;
}

void QualityGovernor::judge(Seconds frame) {
    const bool was_lowered = std::exchange(last_level_, level_) < level_;
    if (was_lowered) {
        gains_.at(level_) = last_frame_ / frame;
        if (now_ >= raising_.ends_at) raising_.start(now_);
    }
    if (was_lowered && frame > slow_frame && gains_.at(level_) < least_gain) {
        // Pixels are not what is slow, so the picture need not suffer.
        lowering_.start(now_);
        go_to(level_ - 1, frame);
    } else if (frame > slow_frame) {
        if (level_ + 1 < resolutions.size() && now_ >= lowering_.ends_at) go_to(level_ + 1, frame);
    } else if (level_ > 0 && (frame * gains_.at(level_) < easy_frame ||
                              (frame < vsynced_frame && now_ >= raising_.ends_at))) {
        go_to(level_ - 1, frame);
    }
}

} // namespace antipode
