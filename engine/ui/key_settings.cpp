#include "ui/key_settings.hpp"

#include <algorithm>
#include <utility>

namespace antipode {

KeySettings::KeySettings(Game& game)
    : game_(game), defaults_(game.input), kept_(game.arcade->name + "-keys") {
    for (const auto& [action, label] : game.arcade->controls) {
        if (const auto button = key_named(kept_.text(action).value_or(""))) bind_first(action, *button);
    }
    report();
}

void KeySettings::report() {
    if (std::string notice = kept_.take_notice(); !notice.empty()) game_.hud.message = std::move(notice);
}

void KeySettings::bind_first(const std::string& action, Binding binding) {
    std::vector<Binding> bindings = game_.input.bindings(action);
    bindings.resize(std::max<std::size_t>(bindings.size(), 1));
    bindings.front() = binding;
    game_.input.bind(action, bindings);
    // A spare key of another control gives way.
    for (const auto& [other, label] : game_.arcade->controls) {
        bindings = game_.input.bindings(other);
        if (other == action || bindings.empty()) continue;
        bindings.erase(std::remove(bindings.begin() + 1, bindings.end(), binding), bindings.end());
        game_.input.bind(other, bindings);
    }
}

void KeySettings::choose(const std::string& action, Binding binding) {
    bind_first(action, binding);
    const auto* button = std::get_if<Button>(&binding);
    kept_.set(action, button != nullptr ? key_name(*button) : "");
    report();
}

bool KeySettings::handle(const KeyEvent& event) {
    if (!awaited || !event.down || !event.button || *event.button >= Button::mouse_left) return false;
    const std::string action = *std::exchange(awaited, std::nullopt);
    if (event.button == Button::escape || event.button == Button::tab) return true;
    const std::vector<Binding> old = game_.input.bindings(action);
    for (const auto& [other, label] : game_.arcade->controls) {
        const std::vector<Binding>& theirs = game_.input.bindings(other);
        if (!old.empty() && !theirs.empty() && theirs.front() == Binding(*event.button)) {
            choose(other, old.front());
        }
    }
    choose(action, *event.button);
    return true;
}

void KeySettings::restore_defaults() {
    for (const auto& [action, label] : game_.arcade->controls) {
        game_.input.bind(action, defaults_.bindings(action));
        if (!kept_.text(action).value_or("").empty()) kept_.set(action, "");
    }
    report();
}

} // namespace antipode
