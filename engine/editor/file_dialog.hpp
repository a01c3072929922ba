#pragma once

#include <antipode/shipping/export.hpp>
#include <antipode/surfaces/catalogue.hpp>

#include <functional>
#include <optional>

namespace antipode {

/// The window in which the user starts, opens, saves or exports a scene. It works alike on every system.
class FileDialog {
public:
    enum class Purpose : std::uint8_t { create, open, save_as, export_game };

    /// `scene` is the one that is being edited, if there is one.
    void open(Purpose purpose, const std::filesystem::path& scene);
    void close() { purpose_.reset(); }
    bool is_open() const { return purpose_.has_value(); }

    /// Calls `take` with the scene to open, which it may just have made, or with the one to save as. If that
    /// throws an Error, the window stays and shows it.
    void show(const Catalogue& catalogue,
              const std::function<void(Purpose, const std::filesystem::path&)>& take);

private:
    void go_to(const std::filesystem::path& folder);
    bool show_folder();
    void show_surface(const Catalogue& catalogue);
    bool show_contents(const Catalogue& catalogue);
    void finish(const std::function<void(Purpose, const std::filesystem::path&)>& take);
    void run_export(const std::filesystem::path& output);

    std::optional<Purpose> purpose_;
    std::filesystem::path scene_;
    std::filesystem::path folder_;
    std::vector<std::string> listed_; ///< A folder's name ends with a slash.
    std::string name_;
    bool wants_keys_ = false;
    std::optional<Surface> surface_;
    bool is_sample_ = false;
    ExportTarget target_ = ExportTarget::web;
    std::filesystem::path replaceable_; ///< The user has been told that it is there.
    std::string problem_;
    std::string report_;
};

/// Rows for the scenes that were last edited. Returns the one that is clicked.
std::optional<std::filesystem::path> show_recent_scenes(const std::vector<std::filesystem::path>& scenes);

} // namespace antipode
