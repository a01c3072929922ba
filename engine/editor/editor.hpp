#pragma once

#include "editor/preview.hpp"
#include "game/world_mark.hpp"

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

    /// Throws InputError as load_scene does.
    Editor(const std::filesystem::path& file, Catalogue catalogue, Waiter waiter = at_once);

    World& world() { return *world_; }
    Document& document() { return *document_; }
    const Document& document() const { return *document_; }
    const Preview& preview() const { return preview_; }
    const Catalogue& catalogue() const { return catalogue_; }
    std::filesystem::path folder() const {
        return std::filesystem::absolute(document_->file()).parent_path();
    }

    // The world: editor.cpp.

    bool is_editing() const { return is_editing_; }
    /// Editing shows the world as it was authored, through a free camera. Either change makes it anew.
    void set_editing(bool editing);
    /// While editing, it leaves the scene's sky out, so that it is day everywhere.
    bool is_always_day() const { return is_always_day_; }
    void set_always_day(bool is_day);

    /// Brings the world into line with the document, and drops an edit that breaks it. Then it does what has
    /// been asked of the file. An edit that `is_settled` is complete. Returns true if it is a new world.
    bool refresh(bool is_settled = true);
    /// The first of those, unless the world would have to be made anew. So it is safe within a frame.
    void follow_edits() { catch_up(false); }
    /// Whether the world has followed all that has been done, and so the document is known to be valid.
    bool is_in_step() const { return touched_.empty() && !document_->is_touched(); }
    /// Has the next `refresh` run it once the world is in line. What it changes is a part of the same edit.
    void after_following(std::function<void()> work) { once_followed_ = std::move(work); }

    /// False if the world does not have it.
    Entity live(Serial serial) const { return world_->entity(preview_.id_of(serial)); }
    /// The last of the selection, which has the handles and the inspector.
    std::optional<Serial> primary() const;

    // The file: editor_file.cpp. What these ask for is done by the next `refresh`.

    /// What the user must answer before work is lost.
    enum class Question : std::uint8_t { none, leave, drop_comments, overwrite, reload, recover };
    enum class Answer : std::uint8_t { yes, save, no };
    Question question() const { return question_; }
    void answer(Answer answer);

    /// Reloads if the file, or one that it names, has changed on the disk.
    void watch_files();
    /// Asks first if that would lose comments, or changes made elsewhere. It calls `then` once it has saved.
    void save(std::function<void()> then = {});
    /// In another folder its paths are rewritten, and it starts a new history.
    void save_as(const std::filesystem::path& file);
    /// Calls `then` once unsaved changes are saved, or the user has agreed to lose them.
    void leave(std::function<void()> then);
    /// Edits it in place of this one, whose unsaved changes are lost.
    void open(const std::filesystem::path& file) { wanted_file_ = file; }
    /// True once after it has.
    bool take_new_file() { return std::exchange(has_new_file_, false); }

    /// Writes unsaved edits where they will be offered back, if the program ends before they are saved.
    void keep_draft();
    bool is_drafted() const { return drafted_revision_ == document_->revision(); }
    /// For edits that the user has agreed to lose.
    void abandon();
    bool is_abandoned() const { return is_abandoned_; }

    std::vector<Serial> selection;
    std::string problem; ///< Why the file on the disk cannot be loaded.
    std::string notice;  ///< For the window to take and show.

private:
    struct Sliders {
        Surface surface;
        View view;
    };
    struct Built {
        World world;
        Population population;
    };

    static void at_once(Assets& /*assets*/, const std::function<void()>& work) { work(); }

    Built build(const Json& json, Assets& assets);
    Built build_text(const std::filesystem::path& file, const std::string& text, Assets& assets);
    void adopt(Built built, bool keeps_view);
    void catch_up(bool is_between_frames);
    void make_world_follow(bool is_between_frames);
    void follow_in_place(const Waiter& waiter);
    void give_up();
    void settle();
    /// Of those that are new.
    void tell_of_warnings();
    void take_sliders();

    void start_on(const std::filesystem::path& file, bool keeps_view);
    void load_file(bool keeps_edits);
    void recover_draft();
    void remove_draft();
    void write(const std::filesystem::path& file);
    void finish_file_work();

    Catalogue catalogue_;
    Waiter waiter_;
    Assets assets_{{}};
    std::optional<Document> document_;
    std::optional<World> world_;
    std::optional<WorldMark> own_world_; ///< A script may put another scene in its place.
    Preview preview_;
    Touched touched_; ///< What the world has yet to follow.
    std::function<void()> once_followed_;
    bool is_editing_ = false;
    bool was_editing_ = false; ///< When the world was made.
    bool is_always_day_ = false;
    bool has_new_world_ = false;
    std::optional<Sliders> written_; ///< As the document has them.
    std::optional<Sliders> built_;   ///< As the world was made.
    Place start_;                    ///< Of the viewer, as authored.
    std::vector<std::string> warnings_;
    std::size_t files_warned_of_ = 0;

    Question question_ = Question::none;
    std::function<void()> then_; ///< What waits for an answer, or for a save.
    std::optional<std::filesystem::path> wanted_file_;
    std::optional<std::filesystem::path> wanted_save_;
    bool wants_reloading_ = false;
    bool wants_recovering_ = false;
    bool may_lose_edits_ = false;
    bool has_new_file_ = false;
    bool is_abandoned_ = false;
    bool owns_draft_ = false; ///< Any that is on the disk has been written or answered for.
    std::uint64_t drafted_revision_ = 0;
    std::string known_text_; ///< What the file held when it was last loaded or saved.
    std::filesystem::file_time_type seen_at_;
};

} // namespace antipode
