#pragma once

#include "game/world_mark.hpp"
#include "scene/assets.hpp"
#include "scene/edits.hpp"

#include <antipode/surfaces/catalogue.hpp>

namespace antipode {

/// By its name.
bool is_scene_file(const std::filesystem::path& file);

/// A scene file that is being played and edited. The world is always made from the document, so play never
/// changes that. It needs no window.
class Editor {
public:
    /// Runs work that may be long, and shows the progress that it reports to the assets.
    using Waiter = std::function<void(Assets&, const std::function<void()>& work)>;
    /// What the user must answer before work is lost.
    enum class Question : std::uint8_t { none, close, drop_comments, overwrite, reload };

    /// Throws InputError as load_scene does.
    Editor(
        const std::filesystem::path& file, Catalogue catalogue,
        Waiter waiter = [](Assets&, const auto& work) { work(); });

    World& world() { return *world_; }
    Document& document() { return *document_; }
    bool is_editing() const { return is_editing_; }
    /// Editing shows the world as it was authored, through a free camera. Either change makes it anew.
    void set_editing(bool editing);

    /// Makes the world anew if the document has changed, and drops an edit that breaks it. An edit that
    /// `is_settled` is complete. Returns true if it is a new world.
    bool refresh(bool is_settled = true);
    /// Reloads if the file, or one that it names, has changed on the disk.
    void watch_files();
    /// Has the next `refresh` take the file in place of the user's changes, which can be got back by undoing.
    void reload() { wants_reloading_ = true; }
    /// Has the next `refresh` write the file. Asks first, unless `is_sure`, if that would lose comments or
    /// changes made elsewhere.
    void save(bool is_sure = false);

    /// The selection, as written and as it is in the world. False or null if there is none.
    const Json* authored() const;
    Entity live();
    Json& edit_selected() { return document_->edit()["entities"][selected.value()]; }

    void add(const std::string& kind, const Json& entity, const Place& place);
    /// A model is placed. An image becomes the texture of the selection, or else of the ground.
    void add_file(const std::filesystem::path& file, const Place& place);
    void duplicate();
    void remove();
    /// Moves the selection in the world alone, until `finish_drag`. It keeps its height over the ground.
    void drag_to(const Place& foot);
    void finish_drag();
    /// Makes the scene's own camera the present one.
    void keep_camera();

    std::optional<std::size_t> selected;
    std::optional<std::pair<std::string, Json>> brush; ///< The kind and entity that a click places.
    Question question = Question::none;
    bool closes_once_saved = false; ///< The user has answered "save" on closing the window.
    std::string problem;            ///< Why the file on the disk cannot be loaded.
    std::string notice;             ///< For the window to take and show.

private:
    struct Sliders {
        Surface surface;
        View view;
    };

    World build(const Json& json);
    World build_text(const std::filesystem::path& file, const std::string& text);
    void drop_edit();
    /// Of a warning that is new.
    void tell_of_models(const World& world);
    void adopt(World world);
    void take_sliders();
    void write();
    void load_file(bool keeps_edits);
    void fit_new_model();

    Catalogue catalogue_;
    Waiter waiter_;
    std::filesystem::path file_;
    Assets assets_;
    std::optional<Document> document_;
    std::optional<World> world_;
    std::optional<WorldMark> own_world_; ///< A script may put another scene in its place.
    bool is_editing_ = false;
    bool has_new_model_ = false;
    bool has_new_world_ = false;
    bool wants_saving_ = false;
    bool wants_reloading_ = false;
    bool was_editing_ = false; ///< When the world was made.
    std::uint64_t built_revision_ = 0;
    std::optional<Sliders> written_; ///< As the document has them.
    std::optional<Sliders> built_;   ///< As the world was made.
    Place start_;                    ///< Of the viewer, as authored.
    std::vector<std::string> model_warnings_;
    std::string known_text_; ///< What the file held when it was last loaded or saved.
    std::filesystem::file_time_type seen_at_;
};

} // namespace antipode
