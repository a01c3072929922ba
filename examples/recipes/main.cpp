// Plays one of the recipes of docs/recipes.md: `example_recipes aiming`.
#include "aiming.hpp"
#include "cameras.hpp"
#include "gate.hpp"
#include "health_bars.hpp"
#include "menus.hpp"
#include "saves.hpp"

#include <algorithm>

using namespace antipode;

int main(int count, char** arguments) {
    const std::vector<Exhibit> all{{"aiming", recipes::aiming}, {"cameras", recipes::cameras},
                                   {"gate", recipes::gate},     {"health_bars", recipes::health_bars},
                                   {"menus", recipes::menus},   {"saves", recipes::saves}};
    return report_errors([&] {
        const auto recipe = std::ranges::find(all, count == 2 ? arguments[1] : "", &Exhibit::name);
        if (recipe == all.end()) {
            throw InputError("name a recipe: aiming, cameras, gate, health_bars, menus or saves");
        }

        Game game;
        World world = recipe->make(game);
        App app({.title = "The Yard", .data_folder = "antipode-recipes"});
        while (app.frame(world, game)) {
        }
    });
}
