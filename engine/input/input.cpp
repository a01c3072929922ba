#include <antipode/input/input.hpp>

#include "core/checks.hpp"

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
    std::vector<std::string> names;
    names.reserve(actions_.size());
    for (const auto& [name, unused] : actions_) names.push_back(name);
    refuse("action", in_quotes(action),
           "one that has been bound, such as " + in_quotes(nearest_word(action, names)));
}

bool Input::is_bound(Binding binding) const {
    return std::ranges::any_of(actions_, [&](const auto& action) {
        return std::ranges::count(action.second, in_capitals(binding)) > 0;
    });
}

double Input::amount(const std::string& action) const {
    double most = 0;
    for (const Binding binding : bindings(action)) {
        const auto entry = amounts_.find(binding);
        const double now = entry == amounts_.end() ? 0 : entry->second;
        most = std::max(most, now == 0 && presses_.contains(binding) ? 1 : now);
    }
    return most;
}

bool Input::pressed(const std::string& action) const {
    return std::ranges::any_of(bindings(action), [&](Binding binding) { return presses_.contains(binding); });
}

void Input::feed(Binding binding, double amount) {
    require_in("amount", amount, {0, 1});
    binding = in_capitals(binding);
    if (amounts_[binding] < 0.5 && amount >= 0.5) presses_.insert(binding);
    amounts_[binding] = amount;
}

void Input::release_all() {
    amounts_.clear();
    presses_.clear();
}

} // namespace antipode
