#include "tools/quick_save.hpp"

#include "game/step.hpp"

#include <antipode/scene/scene.hpp>

#include <utility>

namespace antipode {

void QuickSave::save(World& world, Game& game) {
    attempt(game, [&] {
        if (game.save) {
            game.save(world);
            return;
        }
        std::error_code reported_by_saving;
        if (std::exchange(replaceable_, file) != file &&
            std::filesystem::is_regular_file(file, reported_by_saving)) {
            game.hud.message = file + " is there already. Save again to replace it.";
            return;
        }
        save_scene(world, file);
        game.hud.message = "Saved the state of play in " + file;
    });
}

} // namespace antipode
