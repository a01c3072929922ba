#pragma once

#include "app/host.hpp"
#include "editor/editor.hpp"
#include "editor/file_dialog.hpp"
#include "tools/gallery.hpp"

#include <antipode/app/run.hpp>

namespace antipode {

/// The gallery, and whatever is opened from it: an exhibit, or a scene file that was dropped on the window.
/// In a browser each of those has an address.
class Tour {
public:
    Tour(const std::vector<Exhibit>& exhibits, const RunOptions& options);

    /// False once the user has closed the window.
    bool frame();

private:
    struct Visit {
        std::string address;
        Game game{};
        std::optional<World> exhibit{}; ///< It has one of these two.
        std::optional<Editor> scene{};

        World& world() { return exhibit ? *exhibit : scene->world(); }
    };

    std::unique_ptr<Visit> visit_to(const std::string& address);
    /// The address of an exhibit is its name, that of a scene is its file, and the gallery's is empty.
    void go_to(const std::string& address);
    void follow_the_user();
    /// For starting or opening a scene to edit.
    void show_scene_buttons();

    const std::vector<Exhibit>& exhibits_;
    RunOptions options_;
    std::unique_ptr<Visit> visit_; ///< Null in the gallery. It outlives the host, which refers to it.
    Host host_;
    Gallery gallery_;
    FileDialog dialog_;
    std::vector<std::filesystem::path> recent_;
    std::optional<std::filesystem::path> to_edit_;
    std::string
        failed_scene_; ///< It is tried again when more files are dropped, since it may have lacked them.
};

} // namespace antipode
