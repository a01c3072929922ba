#include "editor/shelf.hpp"

#include "core/files.hpp"
#include "script/game_files.hpp"
#include "shipping/export_folder.hpp"
#include "shipping/file_search.hpp"

#include <algorithm>

namespace antipode {

std::optional<Shelf::Kind> kind_of_asset(const std::filesystem::path& file) {
    switch (shipping::kind_of_file(file)) {
    case shipping::FileKind::model: return Shelf::Kind::model;
    case shipping::FileKind::image: return Shelf::Kind::image;
    case shipping::FileKind::sound: return Shelf::Kind::sound;
    case shipping::FileKind::script: return Shelf::Kind::script;
    default: return std::nullopt;
    }
}

void Shelf::follow(Editor& editor, Seconds now) {
    constexpr Seconds between_looks = 3;
    const std::filesystem::path& game_folder = editor.world().game_def().folder;
    if (now < looked_at_ + between_looks && game_folder == game_folder_) return;
    looked_at_ = now;
    scene_folder_ = resolved_path(editor.folder(), ".");
    game_folder_ = game_folder;
    files_.reset();
    declarations_.clear();
}

void Shelf::search() {
    constexpr int deepest = 5;
    constexpr int most_entries = 4000;
    files_.emplace();
    std::error_code unreadable;
    // Level by level, so that a large folder beside the scene cannot hide the scene's own files.
    std::deque<std::pair<std::filesystem::path, int>> folders{
        {lies_in(scene_folder_, game_folder_) ? game_folder_ : scene_folder_, 0}};
    for (int seen = 0; !folders.empty() && seen < most_entries; folders.pop_front()) {
        const auto [folder, depth] = folders.front();
        if (depth > 0 && std::filesystem::exists(folder / shipping::launch_file, unreadable)) continue;
        for (std::filesystem::directory_iterator entry(folder, unreadable), end;
             entry != end && ++seen < most_entries; entry.increment(unreadable)) {
            const std::filesystem::path& path = entry->path();
            if (path.filename().string().starts_with('.')) continue;
            if (entry->is_directory(unreadable)) {
                if (depth < deepest && !entry->is_symlink(unreadable)) folders.emplace_back(path, depth + 1);
            } else if (const std::optional<Kind> kind = kind_of_asset(path)) {
                files_->at(static_cast<std::size_t>(*kind))
                    .push_back(path.lexically_proximate(locate(*kind, "")).generic_string());
            }
        }
    }
    for (std::vector<std::string>& names : *files_) std::ranges::sort(names);
}

const std::vector<std::string>& Shelf::files(Kind kind) {
    if (!files_) search();
    return files_->at(static_cast<std::size_t>(kind));
}

const scripting::Declaration& Shelf::declaration(const std::string& script) {
    const auto [known, is_new] = declarations_.try_emplace(script);
    try {
        if (is_new) {
            known->second = scripting::declaration_in(scripting::GameFiles(game_folder_).script(script).text);
        }
    } catch (const InputError& error) {
        known->second.about = error.what();
    }
    return known->second;
}

} // namespace antipode
