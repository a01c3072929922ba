#include <antipode/app/run.hpp>

#include "app/host.hpp"
#include "editor/progress.hpp"
#include "tools/gallery.hpp"

#include <antipode/error.hpp>

#include <iostream>

namespace antipode {
namespace {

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

} // namespace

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
        Host host(with_tools(options, title_with_ours(game)), {options.panel, options.save_file});
        while (host.frame(world, game)) {
        }
    });
}

int run_scene(const std::filesystem::path& file, Game& game, const RunOptions& options,
              const Catalogue& catalogue) {
    return report_errors([&] {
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
            host->use_editor(editor);
            while (host->frame(editor.world(), game)) {
            }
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
        const AppOptions first = with_tools(options, "Antipode");
        Host host(first, {});
        Window& window = host.window();
        Gallery gallery(exhibits);
        while (window.begin_frame()) {
            const Exhibit* const chosen = gallery.frame(window, host.painter());
            if (chosen == nullptr) continue;
            Game game;
            World world = chosen->make(game);
            const std::filesystem::path save_file =
                options.save_file.parent_path() / (chosen->name + "-save.json");
            host.start_over(first, {options.panel, save_file, true});
            host.set_title(title_with_ours(game));
            while (host.frame(world, game)) {
            }
            host.set_title(first.title);
        }
    });
}

} // namespace antipode
