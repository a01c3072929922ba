#include "platform/desktop/gui_events.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>

#include <algorithm>

namespace antipode {
namespace {

/// From 1.87 on, Dear ImGui queues events itself, and finds a shortcut's key by its label.
constexpr bool imgui_has_a_queue = IMGUI_VERSION_NUM >= 18700;

} // namespace

void GuiEvents::send(const Key& key) {
    ImGui_ImplGlfw_KeyCallback(window_, key.key, key.scancode, key.action, key.modifiers);
}

void GuiEvents::add_key(const Key& key, const KeyEvent& event) {
    is_repeating_ = key.action == GLFW_REPEAT;
    if (is_repeating_) return;
    if (imgui_has_a_queue) {
        send(key);
        return;
    }
    const bool is_printable = key.key < GLFW_KEY_ESCAPE;
    Key labelled = key;
    if (is_printable && event.letter != 0) labelled.key = static_cast<unsigned char>(event.letter);
    // Text needs no key beside it, which would hold a doubled letter back for two frames.
    if (!is_printable || !event.down || event.with_control) waiting_.emplace_back(labelled);
}

void GuiEvents::add_character(unsigned character) {
    // Between the mouse's moves, Dear ImGui takes one character a frame, so it would fall behind a held key.
    if (is_repeating_ && !ImGui::GetIO().WantTextInput) return;
    if (imgui_has_a_queue) {
        ImGui_ImplGlfw_CharCallback(window_, character);
    } else {
        waiting_.emplace_back(character);
    }
}

void GuiEvents::add_click(const Click& click) {
    if (!imgui_has_a_queue) waiting_.emplace_back(click);
}

void GuiEvents::pass_on() {
    if (imgui_has_a_queue) return;
    send_next();
    std::ranges::copy(buttons_down_, std::begin(ImGui::GetIO().MouseDown));
}

// With no queue, Dear ImGui sees only what is down at each frame, and where the cursor ended. So a quick
// press and release are spread over two frames, and nothing overtakes the text that was typed before it.
void GuiEvents::send_next() {
    std::set<int> changed;
    bool has_text = false;
    for (; !waiting_.empty(); waiting_.pop_front()) {
        if (const auto* character = std::get_if<unsigned>(&waiting_.front())) {
            has_text = true;
            ImGui_ImplGlfw_CharCallback(window_, *character);
        } else if (const auto* key = std::get_if<Key>(&waiting_.front())) {
            if (key->action == GLFW_RELEASE) {
                if (keys_down_.contains(key->key) && !changed.insert(key->key).second) return;
                keys_down_.erase(key->key);
            } else {
                if (has_text || !changed.insert(key->key).second) return;
                keys_down_.insert(key->key);
            }
            send(*key);
        } else {
            if (has_text) return;
            const auto [button, down, at] = std::get<Click>(waiting_.front());
            waiting_.pop_front();
            buttons_down_.at(button) = down;
            if (at) ImGui::GetIO().MousePos = {static_cast<float>(at->x), static_cast<float>(at->y)};
            return;
        }
    }
}

} // namespace antipode
