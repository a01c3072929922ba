// How the editor opens, watches and saves its file, and keeps what is not saved.
#include "editor/editor.hpp"

#include "core/file_system.hpp"
#include "core/files.hpp"
#include "core/safe_write.hpp"
#include "editor/user_files.hpp"
#include "scene/asset_paths.hpp"
#include "scene/load.hpp"
#include "world/state.hpp"

namespace antipode {
namespace {

bool is_on_disk(const std::filesystem::path& file) {
    return !file.empty() && written_at(file) != std::filesystem::file_time_type::min();
}

/// The same scene, for a file in another folder.
Json moved_scene(Json scene, const World& world, const std::filesystem::path& from,
                 const std::filesystem::path& file) {
    AssetPaths paths(file);
    paths.redirect(scene, from);
    const std::string schema = text_in(scene, "$schema");
    if (!schema.empty() && is_on_disk(from / schema)) scene["$schema"] = paths.of_file(from / schema);
    if (scene.contains("game_folder") || json_text(scene).find(".lua\"") != std::string::npos) {
        scene["game_folder"] = paths.of_folder(world.game_def().folder);
    }
    return scene;
}

} // namespace

void Editor::start_on(const std::filesystem::path& file, bool keeps_view) {
    Assets assets(file.parent_path());
    std::string text = read_file(file);
    Built built = build_text(file, text, assets);
    std::optional<Document> document;
    waiter_(assets, [&] { document.emplace(file, text); });

    if (document_) abandon();
    assets_ = std::move(assets);
    document_ = std::move(document);
    known_text_ = std::move(text);
    seen_at_ = written_at(file);
    selection.clear();
    problem.clear();
    adopt(std::move(built), keeps_view);
    has_new_file_ = true;
    is_abandoned_ = false;
    drafted_revision_ = document_->revision();
    owns_draft_ = !is_on_disk(draft_of(file));
    question_ = owns_draft_ ? Question::none : Question::recover;
    if (is_editing_) note_recent_scene(file);
}

void Editor::watch_files() {
    const std::filesystem::path& file = document_->file();
    const bool was_written = std::exchange(seen_at_, written_at(file)) != written_at(file);
    if (assets_.forget_changed() || was_written) load_file(true);
}

void Editor::load_file(bool keeps_edits) {
    const std::filesystem::path& file = document_->file();
    try {
        const std::string text = read_file(file);
        const bool takes_text = text != known_text_ || !keeps_edits;
        if (takes_text && keeps_edits && document_->is_unsaved()) {
            question_ = Question::reload;
            return;
        }
        Built built = build_text(file, takes_text ? text : json_text(document_->json()), assets_);
        if (takes_text) {
            const std::optional<Serial> selected = primary();
            const std::size_t number = selected ? document_->number_of(*selected) : SIZE_MAX;
            document_->reload(known_text_ = text);
            selection.clear();
            if (number < document_->serials().size()) selection = {document_->serials()[number]};
            notice = "Reloaded " + file.filename().string();
        }
        adopt(std::move(built), true);
        problem.clear();
    } catch (const InputError& error) {
        problem = error.what();
    }
}

void Editor::save(std::function<void()> then) {
    const std::filesystem::path& file = document_->file();
    question_ = Question::none;
    if (document_->has_comments()) question_ = Question::drop_comments;
    if (is_on_disk(file) && read_file(file) != known_text_) question_ = Question::overwrite;
    if (question_ == Question::none) wanted_save_ = file;
    then_ = std::move(then);
}

void Editor::save_as(const std::filesystem::path& file) {
    check_writable(file);
    wanted_save_ = file;
}

void Editor::leave(std::function<void()> then) {
    then_ = std::move(then);
    if (document_->is_unsaved()) question_ = Question::leave;
}

void Editor::answer(Answer answer) {
    const Question question = std::exchange(question_, Question::none);
    if (answer == Answer::save) {
        save(std::exchange(then_, {}));
    } else if (answer == Answer::no) {
        then_ = {};
        if (question == Question::recover) remove_draft();
    } else if (question == Question::recover) {
        wants_recovering_ = true;
    } else {
        may_lose_edits_ = question == Question::leave;
        wants_reloading_ = question == Question::reload;
        if (question == Question::drop_comments || question == Question::overwrite) {
            wanted_save_ = document_->file();
        }
    }
}

void Editor::write(const std::filesystem::path& file) {
    const bool is_here =
        resolved_path(std::filesystem::absolute(file).parent_path(), ".") == resolved_path(folder(), ".");
    const std::string text = is_here ? scene_text(document_->json())
                                     : scene_text(moved_scene(document_->json(), *world_, folder(), file));
    write_file_atomically(file, text);
    if (owns_draft_) remove_draft();
    if (!is_here) {
        start_on(file, true);
    } else {
        document_->mark_saved(file, known_text_ = text);
        state_of(*world_).source.file = std::filesystem::absolute(file);
        seen_at_ = written_at(file);
        problem.clear();
        note_recent_scene(file);
    }
    notice = "Saved " + file.filename().string();
}

void Editor::finish_file_work() {
    try {
        if (const auto file = std::exchange(wanted_save_, std::nullopt)) write(*file);
        if (question_ == Question::none && then_) {
            const std::function<void()> then = std::exchange(then_, {});
            if (std::exchange(may_lose_edits_, false) || !document_->is_unsaved()) then();
        }
        if (const auto file = std::exchange(wanted_file_, std::nullopt)) start_on(*file, false);
    } catch (const Error& error) {
        then_ = {};
        notice = error.what();
    }
}

void Editor::recover_draft() {
    const std::filesystem::path draft = draft_of(document_->file());
    try {
        const std::string text = read_file(draft);
        Built built = build_text(draft, text, assets_);
        is_editing_ = owns_draft_ = true;
        document_->replace(parse_scene_json(text));
        adopt(std::move(built), true);
    } catch (const InputError& error) {
        notice = std::string("The unsaved changes do not open, and are left as they are: ") + error.what();
    }
}

void Editor::remove_draft() {
    std::error_code none_is_there;
    std::filesystem::remove(draft_of(document_->file()), none_is_there);
    owns_draft_ = true;
}

void Editor::keep_draft() {
    if (std::exchange(drafted_revision_, document_->revision()) == document_->revision() || is_abandoned_) {
        return;
    }
    const std::filesystem::path draft = draft_of(document_->file());
    if (!document_->is_unsaved() || draft.empty()) {
        if (owns_draft_) remove_draft();
        return;
    }
    try {
        std::error_code reported_by_writing;
        std::filesystem::create_directories(draft.parent_path(), reported_by_writing);
        // One that could not be opened is set aside, for the user to mend.
        if (!std::exchange(owns_draft_, true)) {
            std::filesystem::rename(draft, draft.string() + ".old", reported_by_writing);
        }
        write_file_atomically(draft, scene_text(document_->json()));
    } catch (const Error& error) {
        notice = std::string("Unsaved changes would be lost in a crash: ") + error.what();
    }
}

void Editor::abandon() {
    is_abandoned_ = true;
    if (owns_draft_) remove_draft();
}

} // namespace antipode
