#include "app/script_desk.hpp"

#include "app/kept_storage.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <imgui.h>

namespace antipode {

void ScriptDesk::welcome(const World& world, Game& game) {
    if (!is_scripted(world) || std::exchange(script_host(game)->is_in_window, true)) return;
    const std::string name = storage_name(world.game_def().folder);
    script_host(game)->storage = kept_storage(name);
    if (game.settings.name.empty() && !game.update) game.settings.name = name;
}

void ScriptDesk::watch_files(World& world, Game& game) {
    constexpr Seconds between_looks = 0.25;
    if (ImGui::GetTime() < watched_at_ + between_looks) return;
    watched_at_ = ImGui::GetTime();
    const std::vector<std::string> changed = reload_scripts(world, game);
    if (changed.empty()) return;
    reported_.clear();
    if (script_fault(world) == nullptr) {
        game.hud.message = fmt::format("Reloaded {}", fmt::join(changed, ", "));
    }
}

void ScriptDesk::follow_wishes(const World& world, Game& game, Window& window, Display& display) {
    if (!is_scripted(world)) return;
    ScriptHost& host = *script_host(game);
    WindowWishes& wishes = host.window;
    if (wishes.cursor != granted_.cursor) display.cursor = static_cast<CursorMode>(wishes.cursor);
    if (wishes.full_screen != granted_.full_screen) window.system().set_full_screen(wishes.full_screen);
    wishes = granted_ = {static_cast<CursorWish>(display.cursor), window.system().is_full_screen()};

    const ScriptError* const fault = script_fault(world);
    const std::string text = fault != nullptr ? fault->what() : "";
    if (std::exchange(reported_, text) != text && !text.empty()) print_for_scripts(game, text);
}

} // namespace antipode
