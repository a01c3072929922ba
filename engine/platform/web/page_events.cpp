#include "platform/web/page_events.hpp"

#include <imgui.h>

#include <cfloat>

namespace antipode {
namespace {

using emscripten::val;

constexpr int first_letter_code = 256;

Binding binding_with_code(int code) {
    if (code >= first_letter_code) return static_cast<char>(code - first_letter_code);
    return static_cast<Button>(code);
}

/// Those that edit text or work widgets. A shortcut goes by its letter.
ImGuiKey gui_key(const KeyEvent& event) {
    static const std::map<std::optional<Button>, ImGuiKey> keys{{Button::tab, ImGuiKey_Tab},
                                                                {Button::left, ImGuiKey_LeftArrow},
                                                                {Button::right, ImGuiKey_RightArrow},
                                                                {Button::up, ImGuiKey_UpArrow},
                                                                {Button::down, ImGuiKey_DownArrow},
                                                                {Button::page_up, ImGuiKey_PageUp},
                                                                {Button::page_down, ImGuiKey_PageDown},
                                                                {Button::home, ImGuiKey_Home},
                                                                {Button::end, ImGuiKey_End},
                                                                {Button::insert, ImGuiKey_Insert},
                                                                {Button::del, ImGuiKey_Delete},
                                                                {Button::backspace, ImGuiKey_Backspace},
                                                                {Button::space, ImGuiKey_Space},
                                                                {Button::enter, ImGuiKey_Enter},
                                                                {Button::escape, ImGuiKey_Escape}};
    if (event.letter >= 'A' && event.letter <= 'Z') {
        return static_cast<ImGuiKey>(ImGuiKey_A + event.letter - 'A');
    }
    const auto found = keys.find(event.button);
    return found == keys.end() ? ImGuiKey_None : found->second;
}

Vec2 point_of(const val& event) {
    return {event["x"].as<double>(), event["y"].as<double>()};
}

} // namespace

int binding_code(Binding binding) {
    if (const char* letter = std::get_if<char>(&binding)) return first_letter_code + *letter;
    return static_cast<int>(std::get<Button>(binding));
}

void PageEvents::take_key(const val& event) {
    const auto name = event["name"].as<std::string>();
    const std::optional<Button> button = button_named(name);
    const auto label = button ? labels_.find(*button) : labels_.end();
    const int us_label = name.size() == 1 ? name[0] : 0;
    KeyEvent key = held_keys_.matched({.button = button,
                                       .letter = letter_of_key(label != labels_.end() ? label->second : "",
                                                               button == Button::space ? ' ' : us_label),
                                       .down = event["down"].as<bool>(),
                                       .with_control = event["control"].as<bool>(),
                                       .with_shift = event["shift"].as<bool>()},
                                      event["scancode"].as<int>());
    const auto character = event["character"].as<unsigned>();
    const bool repeats = event["repeats"].as<bool>();
    if (character != 0) note_typed(key, character);
    if (!repeats) input_.events.push_back(key);

    ImGuiIO& io = ImGui::GetIO();
    io.AddKeyEvent(ImGuiMod_Ctrl, key.with_control);
    io.AddKeyEvent(ImGuiMod_Shift, key.with_shift);
    if (gui_key(key) != ImGuiKey_None) io.AddKeyEvent(gui_key(key), key.down);
    // Between the mouse's moves, Dear ImGui takes one character a frame, so it would fall behind a held key.
    if (character != 0 && (!repeats || io.WantTextInput)) io.AddInputCharacter(character);
}

void PageEvents::take_move(const val& event) {
    const Vec2 point = point_of(event);
    if (event["jumps"].as<bool>()) input_.motion.skip_to(point);
    input_.move_cursor(point, event["drags"].as<bool>());
    ImGui::GetIO().AddMousePosEvent(static_cast<float>(point.x), static_cast<float>(point.y));
}

void PageEvents::take_button(const val& event) {
    const std::optional<Button> button = button_named(event["name"].as<std::string>());
    const bool down = event["down"].as<bool>();
    input_.events.push_back({.button = button, .down = down, .at = input_.drag.position()});
    for (const int index : {ImGuiMouseButton_Left, ImGuiMouseButton_Right, ImGuiMouseButton_Middle}) {
        if (button == after(Button::mouse_left, index)) ImGui::GetIO().AddMouseButtonEvent(index, down);
    }
}

void PageEvents::take_touch(const std::string& kind, const val& event) {
    TouchState& touch = input_.touch;
    if (kind == "touching") touch.is_used = event["isTouched"].as<bool>();
    if (kind == "stick") touch.stick = point_of(event);
    if (kind == "control") {
        touch.presses.push_back({binding_with_code(event["code"].as<int>()), event["down"].as<bool>()});
    }
}

void PageEvents::take() {
    for (const val& event : web_page()["events"].call<val>("take")) {
        const auto kind = event["kind"].as<std::string>();
        if (kind == "key") {
            take_key(event);
        } else if (kind == "label") {
            const std::optional<Button> button = button_named(event["name"].as<std::string>());
            if (button) labels_[*button] = label_of_key(event["label"].as<std::string>());
        } else if (kind == "move") {
            take_move(event);
        } else if (kind == "leave") {
            ImGui::GetIO().AddMousePosEvent(-FLT_MAX, -FLT_MAX);
        } else if (kind == "button") {
            take_button(event);
        } else if (kind == "wheel") {
            ImGui::GetIO().AddMouseWheelEvent(0, event["notches"].as<float>());
        } else if (kind == "drop") {
            input_.dropped.emplace_back(event["path"].as<std::string>());
        } else {
            take_touch(kind, event);
        }
    }
}

std::vector<PadState> page_gamepads() {
    std::vector<PadState> pads;
    for (const val& given : web_page().call<val>("gamepads")) {
        PadState& pad = pads.emplace_back();
        for (const val& name : given["down"]) {
            if (const auto button = button_named(name.as<std::string>())) pad.down.insert(*button);
        }
        for (std::size_t i = 0; i < pad.sticks.size(); ++i) {
            pad.sticks.at(i) = given["sticks"][i].as<double>();
        }
        for (std::size_t i = 0; i < pad.triggers.size(); ++i) {
            pad.triggers.at(i) = given["triggers"][i].as<double>();
        }
    }
    return pads;
}

} // namespace antipode
