#include <antipode/app/run.hpp>

#include "app/play.hpp"
#include "editor/progress.hpp"
#include "tools/gallery.hpp"

#include <antipode/error.hpp>

#include <iostream>

namespace antipode {

int report_errors(const std::function<void()>& work) {
    try {
        work();
        return 0;
    } catch (const Error& error) {
        std::cerr << "antipode: " << error.what() << '\n';
        return dynamic_cast<const InputError*>(&error) != nullptr ? 2 : 1;
    } catch (const std::bad_alloc&) {
        std::cerr << "antipode: out of memory\n";
        return 1;
    }
}

int run(World& world, Game& game, const RunOptions& options) {
    return report_errors([&] {
        check_options(options.render, world.surface());
        Window window(options);
        Painter painter;
        Session session(world, game, options, false);
        play(window, painter, session);
    });
}

int run_scene(const std::filesystem::path& file, Game& game, const RunOptions& options,
              const Catalogue& catalogue) {
    return report_errors([&] {
        std::optional<Window> window; // a mistake in the file is reported even with no display
        const auto open = [&]() -> Window& { return window ? *window : window.emplace(options); };
        try {
            Editor editor(file, catalogue, [&](Assets& assets, const auto& work) {
                wait_showing_progress(open, assets, work);
            });
            check_options(options.render, editor.world().surface());
            open();
            Painter painter;
            Session session(editor.world(), game, options, false);
            session.editor = &editor;
            play(*window, painter, session);
        } catch (const LoadAbandoned&) {
            return; // the user closed the window
        }
    });
}

int run(World& world, const std::function<void(Seconds)>& update, const RunOptions& options) {
    Game game;
    if (update) game.update = [&](World&, Seconds duration) { update(duration); };
    return run(world, game, options);
}

int run_gallery(const std::vector<Exhibit>& exhibits, const RunOptions& options) {
    return report_errors([&] {
        Window window(options);
        Painter painter;
        Gallery gallery(exhibits);
        while (const Exhibit* chosen = gallery.choose(window, painter)) {
            Game game;
            World world = chosen->make(game);
            RunOptions own = options;
            own.save_file.replace_filename(chosen->name + "-save.json");
            Session session(world, game, own, true);
            play(window, painter, session);
        }
    });
}

} // namespace antipode
