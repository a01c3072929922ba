#include "app/tool_window.hpp"

namespace antipode {

std::string title_with_ours(const Game& game) {
    return game.title.starts_with("Antipode") ? game.title : game.title + " - Antipode";
}

AppOptions with_tools(const RunOptions& options, const std::string& title) {
    const RenderOptions& render = options.render;
    return {.title = title,
            .size = render.size,
            .vsync = options.vsync,
            .views = render.views,
            .renderer = render.renderer,
            .quality = options.auto_quality ? std::nullopt : std::optional(render.quality),
            .resolution = render.resolution,
            .tools = true};
}

} // namespace antipode
