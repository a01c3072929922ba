#include "app/typing.hpp"

#include "app/devices.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>

namespace antipode {
namespace {

/// From 1.87 on, Dear ImGui queues events itself, and finds a shortcut's key by its label.
constexpr bool imgui_has_a_queue = IMGUI_VERSION_NUM >= 18700;

} // namespace

void Typing::send(const Waiting& event) {
    const auto& [key, scancode, action, modifiers] = event.key;
    if (event.character != 0) {
        ImGui_ImplGlfw_CharCallback(window_, event.character);
    } else {
        ImGui_ImplGlfw_KeyCallback(window_, key, scancode, action, modifiers);
    }
}

void Typing::add_key(const Key& key) {
    is_repeating_ = key.action == GLFW_REPEAT;
    if (is_repeating_) return;
    if (imgui_has_a_queue) {
        send({key});
        return;
    }
    const KeyEvent event = key_event(key.key, key.action, key.modifiers);
    const bool is_printable = key.key < GLFW_KEY_ESCAPE;
    Key labelled = key;
    if (is_printable && event.letter != 0) labelled.key = static_cast<unsigned char>(event.letter);
    // Text needs no key beside it, which would hold a doubled letter back for two frames.
    if (!is_printable || !event.down || event.with_control) waiting_.push_back({labelled});
}

void Typing::add_character(unsigned character) {
    // Between the mouse's moves, Dear ImGui takes one character a frame, so it would fall behind a held key.
    if (is_repeating_ && !ImGui::GetIO().WantTextInput) return;
    if (imgui_has_a_queue) {
        send({.character = character});
    } else {
        waiting_.push_back({.character = character});
    }
}

// With no queue, Dear ImGui sees only which keys are down at each frame. So a quick press and release are
// spread over two frames, and a key never overtakes the text that was typed before it.
void Typing::pass_on() {
    std::set<int> changed;
    bool has_text = false;
    for (; !waiting_.empty(); waiting_.pop_front()) {
        const Waiting& next = waiting_.front();
        const int key = next.key.key;
        if (next.character != 0) {
            has_text = true;
        } else if (next.key.action == GLFW_RELEASE) {
            if (down_.contains(key) && !changed.insert(key).second) return;
            down_.erase(key);
        } else {
            if (has_text || !changed.insert(key).second) return;
            down_.insert(key);
        }
        send(next);
    }
}

} // namespace antipode
