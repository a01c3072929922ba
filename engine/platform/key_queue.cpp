#include "platform/key_queue.hpp"

#include <algorithm>
#include <utility>

namespace antipode {

void KeyQueue::begin_frame(const Cover& cover) {
    cover_ = cover;
    field_lag_ = std::max(field_lag_ - 1, 0);
    field_may_close_ = field_may_close_ && cover.takes_keys && field_lag_ > 0;
    waits_for_a_frame_ = false;
}

bool KeyQueue::is_covered(const KeyEvent& event) {
    constexpr int frames_to_close = 3;
    if (!event.is_key()) return event.down && cover_.takes_clicks;
    if (!cover_.takes_keys) return false;
    field_may_close_ = event.down && (event.button == Button::enter || event.button == Button::escape);
    field_lag_ += field_may_close_ ? frames_to_close + 1 : 1;
    return event.down;
}

void KeyQueue::deliver(const Receiver& receiver) {
    while (!waiting_.empty() && !field_may_close_ && !waits_for_a_frame_) {
        const KeyEvent event = waiting_.front();
        const bool is_the_covers = is_covered(event);
        waits_for_a_frame_ = !is_the_covers && receiver.take_command && receiver.take_command(event);
        const bool is_the_games = !is_the_covers && !waits_for_a_frame_;
        if (is_the_games && receiver.is_for_a_step(event) && std::exchange(has_unseen_press_, true)) return;
        waiting_.pop_front();
        if (is_the_games) receiver.take(event);
    }
}

} // namespace antipode
