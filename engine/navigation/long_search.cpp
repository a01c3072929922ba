#include "navigation/long_search.hpp"

namespace antipode {

LongSearch::LongSearch(std::shared_ptr<FrozenLand> land, bool has_ground, Climber walker, const Place& from,
                       const Place& to, double margin, Work most)
    : land_(std::move(land)), most_(most) {
    const std::scoped_lock lock(land_->mutex);
    planner_ = std::make_unique<Planner>(Land{land_->store, land_->scenery, has_ground}, std::move(walker),
                                         from, to, margin);
}

std::optional<Finding> LongSearch::found_within(Work work) {
    std::unique_lock<std::mutex> lock;
    if (land_) {
        lock = std::unique_lock(land_->mutex);
        finding_ = planner_->run(std::min(work, most_));
        if (!finding_ && planner_->work() >= most_) finding_ = Finding{{}, {}, planner_->work()};
    }
    return finding_ && finding_->work <= work ? finding_ : std::nullopt;
}

} // namespace antipode
