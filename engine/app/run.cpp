#include <antipode/app/run.hpp>

#include "app/host.hpp"
#include "app/tool_window.hpp"
#include "app/tour.hpp"
#include "core/system.hpp"
#include "editor/desk.hpp"
#include "editor/progress.hpp"

#include <antipode/error.hpp>

namespace antipode {

int report_errors(const std::function<void()>& work) {
    try {
        work();
        return 0;
    } catch (const Error& error) {
        show_fatal_error(error.what());
        return dynamic_cast<const InputError*>(&error) != nullptr ? 2 : 1;
    } catch (const std::bad_alloc&) {
        show_fatal_error("out of memory");
        return 1;
    }
}

int run(World& world, Game& game, const RunOptions& options) {
    return report_errors([&] {
        check_options(options.render, world.surface());
        Host host(with_tools(options, title_with_ours(game)), {options.panel, options.save_file});
        repeat_frames([&] { return host.frame(world, game); });
    });
}

int run_scene(const std::filesystem::path& file, Game& game, const RunOptions& options,
              const Catalogue& catalogue) {
    return report_errors([&] {
        if (!game.scripts.catalogue) game.scripts.catalogue = catalogue;
        std::optional<Host> host; // a mistake in the file is reported even with no display
        const auto open = [&]() -> Window& {
            if (!host) {
                host.emplace(with_tools(options, title_with_ours(game)),
                             ToolOptions{options.panel, options.save_file});
            }
            return host->window();
        };
        try {
            Editor editor(file, catalogue, [&](Assets& assets, const auto& work) {
                wait_showing_progress(open, assets, work);
            });
            check_options(options.render, editor.world().surface());
            open();
            if (options.starts_editing) editor.set_editing(true);
            host->use_editor(std::make_unique<EditorDesk>(editor));
            repeat_frames([&] { return host->frame(editor.world(), game); });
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
        Tour tour(exhibits, options);
        repeat_frames([&] { return tour.frame(); });
    });
}

} // namespace antipode
