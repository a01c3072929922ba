#include "game/scripting.hpp"

#include <algorithm>
#include <cstdio>

namespace antipode {

Scripts::Link::Link(Link&& other) noexcept : host(std::move(other.host)) {
    if (host) host->game = nullptr;
}

Scripts::Link& Scripts::Link::operator=(Link other) noexcept {
    host = std::move(other.host);
    return *this;
}

const std::shared_ptr<ScriptHost>& script_host(Game& game) {
    std::shared_ptr<ScriptHost>& host = game.scripts.link_.host;
    if (!host) host = std::make_shared<ScriptHost>();
    host->game = &game;
    return host;
}

void ScriptHost::add_to_log(std::string line) {
    constexpr std::size_t most_lines = 500;
    constexpr std::size_t longest = 2000;
    line.resize(std::min(line.size(), longest));
    log.push_back(std::move(line));
    if (log.size() > most_lines) log.pop_front();
}

void clear_stage(Game& game) {
    ScriptHost& host = *script_host(game);
    if (!host.first_controls) return;
    const auto& [steers, pace, camera, controller, minimap] = *host.first_controls;
    std::tie(game.steers, game.pace, game.camera, game.controller, game.hud.minimap) =
        std::tie(steers, pace, camera, controller, minimap);
    game.frozen = false;
    game.menu.close();
    game.audio.stop_cues();
    if (std::exchange(host.has_pause_page, false)) game.menu.pause_page = {};
}

void print_for_scripts(Game& game, const std::string& line) {
    script_host(game)->add_to_log(line);
    if (game.scripts.print) {
        game.scripts.print(line);
        return;
    }
    std::string plain = line; // a terminal would obey control characters
    std::ranges::replace_if(
        plain, [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; }, '?');
    static_cast<void>(std::fputs((plain + '\n').c_str(), stderr));
}

} // namespace antipode
