#include "platform/devices.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <utility>

namespace antipode {

std::string label_of_key(std::string printed) {
    if (printed.size() == 1 && printed[0] >= 'a' && printed[0] <= 'z') {
        printed[0] = static_cast<char>(printed[0] - 'a' + 'A');
    }
    return printed;
}

char letter_of_key(const std::string& label, int us_label) {
    // Keyboards for other alphabets carry the US labels as well, and a French one has digits under its signs.
    const bool is_digit = us_label >= '0' && us_label <= '9';
    const int letter = label.size() == 1 && !is_digit ? label[0] : us_label;
    return letter >= ' ' && letter <= '~' ? static_cast<char>(letter) : '\0';
}

KeyEvent HeldKeys::matched(KeyEvent event, int scancode) {
    if (event.down) {
        presses_.try_emplace(scancode, event);
        return event;
    }
    if (const auto press = presses_.extract(scancode)) event.letter = press.mapped().letter;
    if (std::ranges::any_of(presses_,
                            [&](const auto& other) { return other.second.button == event.button; })) {
        event.button.reset();
    }
    return event;
}

void note_typed(KeyEvent& press, unsigned character) {
    constexpr unsigned first_past_latin = 0x370; // such a keyboard may have no way to type the US signs
    if (!press.down || press.typed != 0) return;
    if (character <= '~') press.typed = static_cast<char>(character);
    if (character >= first_past_latin) press.typed = press.letter;
}

void feed_changes(std::map<Binding, double>& before, std::map<Binding, double> now, Input& input) {
    std::erase_if(now, [](const auto& entry) { return entry.second == 0; });
    for (const auto& [binding, amount] : before) {
        if (!now.contains(binding)) input.feed(binding, 0);
    }
    for (const auto& [binding, amount] : now) input.feed(binding, amount);
    before = std::move(now);
}

void CursorMotion::moved_to(const Vec2& position) {
    // In points, for one event. A captured cursor's jump is cut short by the window's edge.
    const double longest_by_hand = captured_ ? 300 : 1000;
    if (last_ && glm::distance(position, *last_) < longest_by_hand) sum_ += position - *last_;
    last_ = position;
}

Vec2 CursorMotion::take() {
    return std::exchange(sum_, Vec2(0));
}

} // namespace antipode
