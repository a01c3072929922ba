#include "platform/touch_controls.hpp"

#include "platform/devices.hpp"
#include "world/viewpoint.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <utility>

namespace antipode {
namespace {

constexpr std::array<const char*, 4> stick_actions{"left", "right", "forward", "back"};

std::optional<Binding> pad_binding(const Input& input, const std::string& action) {
    const std::vector<Binding>& bindings = input.bindings(action);
    const auto found = std::ranges::find(bindings, Device::gamepad, device_of);
    return found == bindings.end() ? std::nullopt : std::optional(*found);
}

/// A gamepad's comes first, since a key often has a second use.
std::optional<Binding> binding_to_touch(const Input& input, const std::string& action) {
    if (!input.has(action) || input.bindings(action).empty()) return std::nullopt;
    return pad_binding(input, action).value_or(input.bindings(action).front());
}

/// What is easiest to press on a gamepad goes nearest to the thumb.
std::ptrdiff_t thumb_rank(const std::optional<Binding>& on_pad) {
    constexpr std::array<Binding, 8> order{
        Button::pad_a, Button::pad_right_trigger, Button::pad_left_trigger, Button::pad_b, Button::pad_x,
        Button::pad_y, Button::pad_right_bumper,  Button::pad_left_bumper};
    return std::ranges::find(order, on_pad) - order.begin();
}

bool is_on_stick(const Input& input, const std::string& action, int way) {
    return std::ranges::count(input.bindings(action), Binding(after(Button::left_stick_left, way))) > 0;
}

/// Those that neither steer the player nor work the menu.
std::vector<std::string> own_actions(const Input& input) {
    const Input usual;
    std::vector<std::string> actions = input.actions();
    std::erase_if(actions, [&](const std::string& action) {
        return usual.has(action) || action == "menu" || action.starts_with("menu_");
    });
    return actions;
}

std::string touch_label(const Game& game, std::string action) {
    const auto& controls = game.settings.controls;
    const auto control = std::ranges::find(controls, action, &PlayerSettings::Control::action);
    if (control != controls.end()) return control->label;
    std::ranges::replace(action, '_', ' ');
    return action.empty() ? action : label_of_key(action.substr(0, 1)) + action.substr(1);
}

} // namespace

TouchLayout touch_layout(World& world, const Game& game, bool is_menu_open) {
    const Input& input = game.input;
    TouchLayout layout{.is_menu_open = is_menu_open};
    const bool has_menu_key = is_menu_open ? game.menu.page(world).closable : game.menu.pause_page != nullptr;
    if (has_menu_key) layout.menu = binding_to_touch(input, "menu");
    if (is_menu_open || !game.has_touch_controls) return layout;

    std::vector<std::string> own = own_actions(input);
    for (std::size_t way = 0; way < stick_actions.size(); ++way) {
        const auto is_this_way = [&](const std::string& action) {
            return is_on_stick(input, action, static_cast<int>(way));
        };
        const bool is_taken = std::erase_if(own, is_this_way) > 0;
        layout.stick.at(way) = is_taken ? after(Button::left_stick_left, static_cast<int>(way))
                                        : binding_to_touch(input, stick_actions.at(way));
    }
    layout.run = binding_to_touch(input, "run");

    const auto is_on_pad = [&](const std::string& action) { return pad_binding(input, action).has_value(); };
    if (std::ranges::any_of(own, is_on_pad)) std::erase_if(own, std::not_fn(is_on_pad));
    std::ranges::stable_sort(
        own, {}, [&](const std::string& action) { return thumb_rank(pad_binding(input, action)); });
    if (!game.steers || framing_of(world).follows()) {
        own.insert(own.begin(), "jump");
    } else {
        own.insert(own.begin(), {"rise", "sink"});
    }
    for (const std::string& action : own) {
        const std::optional<Binding> binding = binding_to_touch(input, action);
        if (binding && layout.keys.size() < TouchLayout::most_keys) {
            layout.keys.push_back({touch_label(game, action), *binding});
        }
    }
    return layout;
}

void TouchControls::feed(TouchState& state, Input& input) {
    input.set_touched(state.is_used);
    for (const auto& [binding, down] : std::exchange(state.presses, {})) input.feed(binding, down ? 1 : 0);

    constexpr double dead_zone = 0.15;
    constexpr double running_tilt = 1.4;
    const double length = glm::length(state.stick);
    const Vec2 tilt = state.stick / std::max(length, 1.0);
    const std::array tilts{-tilt.x, tilt.x, -tilt.y, tilt.y};
    std::map<Binding, double> amounts;
    for (std::size_t way = 0; way < tilts.size(); ++way) {
        const double amount = std::min((tilts.at(way) - dead_zone) / (1 - dead_zone), 1.0);
        if (const auto& binding = layout.stick.at(way); binding && amount > 0) amounts[*binding] = amount;
    }
    if (layout.run && length > running_tilt) amounts[*layout.run] = 1;
    feed_changes(pushed_, std::move(amounts), input);
}

} // namespace antipode
