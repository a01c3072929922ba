#include "tools/workbench.hpp"

#include "world/state.hpp"

#include <antipode/limits.hpp>

#include <fmt/format.h>

namespace antipode {

Tools::Tools(const World& world, const Game& game, Views views, const ToolOptions& options)
    : panel{.is_open = options.panel.value_or(views == Views::both && !game.arcade && game.has_tools),
            .insists = options.panel.value_or(false)},
      explorer(world), quick_save(options.save_file), has_gallery(options.has_gallery) {}

void Workbench::change_surface(const std::string& field, const SurfaceValue& value) const {
    attempt(game, [&] {
        View view = world.view();
        const double laps = view.distance / world.surface().lap();
        world.set_surface(world.surface().with(field, value));
        tools.teaching.forget_world();
        game.hud.markers.clear();
        view.distance = std::max(std::min(laps, limits::view_laps) * world.surface().lap(), 1e-3);
        world.set_view(view);
    });
}

void Workbench::toggle_minimap() const {
    game.hud.minimap = game.hud.minimap ? std::nullopt : std::optional(Minimap());
}

void Workbench::select(std::uint32_t id) const {
    game.selected = id >= first_entity_id ? entity_numbered(world, id - first_entity_id) : Entity();
}

void Workbench::save_screenshot(const Target& picture) const {
    std::string name;
    std::error_code reported_by_saving;
    for (int number = 1; name.empty() || std::filesystem::exists(name, reported_by_saving); ++number) {
        name = fmt::format("screenshot-{}.png", number);
    }
    attempt(game, [&] {
        picture.read({0, 0, picture.size()}).save(name);
        game.hud.message = "Saved " + name;
    });
}

} // namespace antipode
