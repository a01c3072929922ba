#include <antipode/game/game.hpp>

#include "game/volumes.hpp"

#include <fmt/format.h>

namespace antipode::ui {
namespace {

void add_key_rows(MenuPage& page, Game& game) {
    PlayerSettings& settings = game.settings;
    page.footer = settings.awaited ? "Esc keeps the old key." : "Choose an action to change its key.";
    for (const PlayerSettings::Control& control : settings.controls) {
        if (!game.input.has(control.action)) continue;
        const std::vector<Binding>& bindings = game.input.bindings(control.action);
        const std::string key = bindings.empty() ? "none" : game.input.label(bindings.front());
        page.items.push_back({.label = control.label,
                              .choose = [&settings, action = control.action] { settings.awaited = action; },
                              .value = settings.awaited == control.action ? "press a key" : key});
    }
    page.items.push_back({"Restore the default keys", [&game] { game.settings.restore_keys(game.input); }});
}

} // namespace

Menu::Page settings_page(Game& game) {
    return [&game](World&) {
        MenuPage page{.title = "Settings"};
        for (const VolumeSetting& setting : volume_settings) {
            double& volume = game.settings.*setting.member;
            page.items.push_back({.label = setting.label,
                                  .value = fmt::format("{:.0f}%", 100 * volume),
                                  .bar = volume,
                                  .slide = [&volume](double chosen) { volume = chosen; }});
        }
        if (!game.input.is_touched()) add_key_rows(page, game);
        page.items.push_back({"Done", [&game] { game.menu.back(); }});
        return page;
    };
}

} // namespace antipode::ui
