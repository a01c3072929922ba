#pragma once

#include <antipode/game/game.hpp>

#include <array>

struct ImGuiInputTextCallbackData;

namespace antipode {

/// Shows what scripts have printed, and runs a line of Lua.
class Console {
public:
    void open() { is_open_ = wants_keys_ = true; }
    void close() { is_open_ = false; }
    /// It lies along the foot of the window, to the left of the panel.
    void show(World& world, Game& game, float panel_width);

private:
    static int on_typing(ImGuiInputTextCallbackData* typing);
    void run_line(World& world, Game& game);

    bool is_open_ = false;
    bool wants_keys_ = false;
    std::array<char, 2000> line_{};
    std::vector<std::string> history_;
    std::size_t recalled_ = 0;
};

} // namespace antipode
