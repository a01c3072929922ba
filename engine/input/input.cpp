#include <antipode/input/input.hpp>

#include "core/checks.hpp"
#include "input/buttons.hpp"

#include <antipode/limits.hpp>

#include <algorithm>

namespace antipode {
namespace {

Binding in_capitals(Binding binding) {
    const char* letter = std::get_if<char>(&binding);
    return letter != nullptr && *letter >= 'a' && *letter <= 'z' ? static_cast<char>(*letter - 'a' + 'A')
                                                                 : binding;
}

} // namespace

Input::Input()
    : actions_{
          {"forward", {Button::w, Button::left_stick_up}},
          {"back", {Button::s, Button::left_stick_down}},
          {"left", {Button::a, Button::left_stick_left}},
          {"right", {Button::d, Button::left_stick_right}},
          {"jump", {Button::space, Button::pad_a}},
          {"run", {Button::shift, Button::pad_left_trigger}},
          {"rise", {Button::e, Button::pad_right_bumper}},
          {"sink", {Button::q, Button::pad_left_bumper}},
          {"turn_left", {Button::left, Button::right_stick_left}},
          {"turn_right", {Button::right, Button::right_stick_right}},
          {"look_up", {Button::up, Button::right_stick_up}},
          {"look_down", {Button::down, Button::right_stick_down}},
      } {}

void Input::bind(const std::string& action, std::vector<Binding> bindings) {
    std::ranges::transform(bindings, bindings.begin(), in_capitals);
    actions_[action] = std::move(bindings);
}

const std::vector<Binding>& Input::bindings(const std::string& action) const {
    if (const auto entry = actions_.find(action); entry != actions_.end()) return entry->second;
    refuse("action", in_quotes(action), "one that has been bound" + suggestion(action, actions()));
}

std::vector<std::string> Input::actions() const {
    std::vector<std::string> names;
    names.reserve(actions_.size());
    for (const auto& [name, unused] : actions_) names.push_back(name);
    return names;
}

bool Input::is_bound(Binding binding) const {
    return std::ranges::any_of(actions_, [&](const auto& action) {
        return std::ranges::count(action.second, in_capitals(binding)) > 0;
    });
}

double Input::amount_of(Binding binding) const {
    const auto entry = amounts_.find(binding);
    return entry == amounts_.end() ? 0 : entry->second;
}

double Input::amount(const std::string& action) const {
    double most = 0;
    for (const Binding binding : bindings(action)) {
        const double now = amount_of(binding);
        most = std::max(most, now == 0 && presses_.contains(binding) ? 1 : now);
    }
    return most;
}

bool Input::pressed(const std::string& action) const {
    return std::ranges::any_of(bindings(action), [&](Binding binding) { return presses_.contains(binding); });
}

bool Input::released(const std::string& action) const {
    const auto was_let_go = [&](Binding binding) { return releases_.contains(binding); };
    const auto stayed_down = [&](Binding binding) {
        return amount_of(binding) >= 0.5 && !was_let_go(binding);
    };
    return std::ranges::any_of(bindings(action), was_let_go) &&
           std::ranges::none_of(bindings(action), stayed_down);
}

std::optional<Button> Input::pressed_button() const {
    const Button* first = presses_.empty() ? nullptr : std::get_if<Button>(&*presses_.begin());
    return first != nullptr ? std::optional(*first) : std::nullopt;
}

std::string Input::label(Binding binding) const {
    binding = in_capitals(binding);
    if (const char* letter = std::get_if<char>(&binding)) return {*letter};
    const auto own = labels_.find(std::get<Button>(binding));
    return own != labels_.end() ? own->second : button_name(std::get<Button>(binding));
}

void Input::consume(Binding binding) {
    binding = in_capitals(binding);
    if (amount_of(binding) >= 0.5) consumed_.insert(binding);
    amounts_.erase(binding);
    presses_.erase(binding);
    releases_.erase(binding);
}

void Input::feed(Binding binding, double amount) {
    require_in("amount", amount, {0, 1});
    binding = in_capitals(binding);
    const bool is_down = amount >= 0.5;
    if (is_down && consumed_.contains(binding)) return;
    consumed_.erase(binding);
    if (is_down != (amount_of(binding) >= 0.5)) (is_down ? presses_ : releases_).insert(binding);
    amounts_[binding] = amount;
}

void Input::feed_cursor(const std::optional<Vec2>& position) {
    if (position) require_in("position", Vec3(*position, 0), limits::rate);
    mouse_.position = position;
}

void Input::feed_second_cursor(const std::optional<Vec2>& position) {
    if (position) require_in("position", Vec3(*position, 0), limits::rate);
    mouse_.second_position = position;
}

void Input::feed_motion(const Vec2& motion) {
    require_in("motion", Vec3(motion, 0), limits::rate);
    mouse_.motion += motion;
}

void Input::feed_drag(const Vec2& drag) {
    require_in("drag", Vec3(drag, 0), limits::rate);
    mouse_.drag += drag;
}

void Input::feed_wheel(double notches) {
    require_in("notches", notches, limits::rate);
    mouse_.wheel += notches;
}

void Input::set_view_size(Size pixels) {
    require_in("view: width", pixels.width, {1, limits::image_side});
    require_in("view: height", pixels.height, {1, limits::image_side});
    mouse_.view = pixels;
}

void Input::release_all() {
    for (const auto& [binding, amount] : amounts_) {
        if (amount >= 0.5) releases_.insert(binding);
    }
    amounts_.clear();
    presses_.clear();
    consumed_.clear();
}

void Input::end_step() {
    presses_.clear();
    releases_.clear();
    mouse_ = {mouse_.position, mouse_.view};
}

std::string key_label(const Input& input, const std::string& action) {
    for (const Device device : {Device::keyboard, Device::mouse}) {
        for (const Binding binding : input.bindings(action)) {
            if (device_of(binding) == device) return input.label(binding);
        }
    }
    return "none";
}

} // namespace antipode
