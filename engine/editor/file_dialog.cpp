#include "editor/file_dialog.hpp"

#include "core/checks.hpp"
#include "core/files.hpp"
#include "core/system.hpp"
#include "editor/buttons.hpp"
#include "editor/editor.hpp"
#include "editor/new_scene.hpp"
#include "editor/user_files.hpp"
#include "ui/theme.hpp"

#include <antipode/platform/user_data.hpp>
#include <antipode/shipping/new_game.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace antipode {
namespace {

constexpr std::array export_names{"linux", "windows", "web"};

struct Wording {
    const char* title;
    const char* name;
    const char* button;
};

constexpr std::array<Wording, 4> wordings{{{"New game", "its name", "create"},
                                           {"Open a scene", "file", "open"},
                                           {"Save the scene as", "file", "save"},
                                           {"Export the game", "folder to write", "export"}}};

/// A browser keeps only what lies among the user's data.
std::filesystem::path first_folder(const std::filesystem::path& scene) {
    std::error_code unknown;
    if (!scene.empty()) return std::filesystem::absolute(scene, unknown).parent_path();
    return has_threads() ? std::filesystem::current_path(unknown) : UserData::folder();
}

} // namespace

std::optional<std::filesystem::path> show_recent_scenes(const std::vector<std::filesystem::path>& scenes) {
    std::optional<std::filesystem::path> clicked;
    if (scenes.empty()) note("No scene has been edited yet.");
    for (const std::filesystem::path& scene : scenes) {
        std::error_code none;
        const bool has_draft = std::filesystem::exists(draft_of(scene), none);
        ImGui::PushID(scene.string().c_str());
        const std::string name = (scene.parent_path().filename() / scene.filename()).generic_string();
        if (list_row(has_draft ? name + "  (unsaved changes)" : name, false)) clicked = scene;
        tooltip(scene.string());
        ImGui::PopID();
    }
    return clicked;
}

void FileDialog::open(Purpose purpose, const std::filesystem::path& scene) {
    purpose_ = purpose;
    scene_ = scene;
    problem_ = report_ = name_ = "";
    replaceable_.clear();
    wants_keys_ = true;
    std::filesystem::path folder = first_folder(scene);
    const bool is_a_games_own = scene.filename() == "game.json";
    if (purpose == Purpose::save_as) name_ = scene.filename().string();
    if (purpose == Purpose::create) name_ = "My Game";
    if (purpose == Purpose::export_game) {
        name_ = fmt::format("{}-{}", (is_a_games_own ? folder.filename() : scene.stem()).string(),
                            export_names.at(static_cast<std::size_t>(target_)));
    }
    if (is_a_games_own && (purpose == Purpose::create || purpose == Purpose::export_game)) {
        folder = folder.parent_path();
    }
    go_to(folder);
}

void FileDialog::go_to(const std::filesystem::path& folder) {
    constexpr std::size_t most_listed = 10'000;
    folder_ = resolved_path(folder, ".");
    if (!folder_.has_filename()) folder_ = folder_.parent_path();
    listed_.clear();
    const bool lists_scenes = purpose_ == Purpose::open || purpose_ == Purpose::save_as;
    std::error_code error;
    std::error_code unreadable;
    for (std::filesystem::directory_iterator entry(folder_, error), end;
         entry != end && listed_.size() < most_listed; entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        if (name.starts_with('.')) continue;
        if (entry->is_directory(unreadable)) {
            listed_.push_back(name + "/");
        } else if (lists_scenes && is_scene_file(name)) {
            listed_.push_back(name);
        }
    }
    std::ranges::sort(listed_, {}, [](const std::string& name) {
        return std::pair(!name.ends_with('/'), std::string_view(name));
    });
    if (folder_ != folder_.root_path()) listed_.insert(listed_.begin(), "../");
    problem_ = error ? fmt::format("{}: {}", folder_.string(), error.message()) : "";
}

/// True if a scene is double-clicked.
bool FileDialog::show_folder() {
    settled_text_field("in folder", folder_.string(), "", [&](const std::string& typed) {
        go_to(folder_ / typed);
        return true;
    });
    ImGui::PushStyleColor(ImGuiCol_ChildBg, ImGui::GetStyleColorVec4(ImGuiCol_FrameBg));
    ImGui::PushStyleColor(ImGuiCol_Header, ImGui::GetStyleColorVec4(ImGuiCol_HeaderActive));
    const float height = std::min(em(purpose_ == Purpose::create ? 7 : 11), ImGui::GetIO().DisplaySize.y / 4);
    ImGui::BeginChild("entries", {0, height}, true);
    const std::optional<std::string> clicked = list_rows(listed_, name_);
    ImGui::EndChild();
    ImGui::PopStyleColor(2);
    if (!clicked) return false;
    if (!clicked->ends_with('/')) {
        return std::exchange(name_, *clicked) == *clicked && purpose_ == Purpose::open;
    }
    go_to(folder_ / *clicked);
    if (purpose_ == Purpose::open) name_ = std::ranges::count(listed_, "game.json") > 0 ? "game.json" : "";
    return false;
}

void FileDialog::show_surface(const Catalogue& catalogue) {
    if (const auto chosen = choice("start with", {"an empty level", "the sample game"}, is_sample_ ? 1 : 0)) {
        is_sample_ = *chosen == 1;
    }
    if (is_sample_) return;
    const std::vector<SurfaceType>& types = catalogue.types();
    if (!surface_) surface_ = first_surface(types.front());
    for (int index = 0; const SurfaceType& type : types) {
        std::string name = type.name;
        std::ranges::replace(name, '_', ' ');
        if (row_button(name, index++ % 4, 4, true, type.name == surface_->type().name)) {
            surface_ = first_surface(type);
        }
    }
    for (const SurfaceField& field : std::vector(surface_->type().fields)) {
        if (!field.choices.empty()) {
            const auto current = std::ranges::find(field.choices, surface_->values().choice(field.name)) -
                                 field.choices.begin();
            if (const auto chosen = choice(field.name, field.choices, static_cast<std::size_t>(current))) {
                surface_ = surface_->with(field.name, field.choices[*chosen]);
            }
        } else if (Metres length = surface_->values().length(field.name);
                   slider(field.name, length, field.slider)) {
            try {
                surface_ = surface_->with(field.name, std::round(length * 10) / 10);
            } catch (const InputError& error) {
                problem_ = error.what();
            }
        }
    }
    note(fmt::format("A lap of it is {:.0f} m.", surface_->lap()));
}

/// True if the user agrees.
bool FileDialog::show_contents(const Catalogue& catalogue) {
    const Wording& wording = wordings.at(static_cast<std::size_t>(*purpose_));
    heading(wording.title);
    if (!report_.empty()) {
        ImGui::TextWrapped("%s", report_.c_str());
        if (row_button("done", 0, 1)) close();
        return false;
    }
    ImGui::PushItemWidth(-em(6.2F));
    bool agrees = show_folder();
    if (std::exchange(wants_keys_, false)) ImGui::SetKeyboardFocusHere();
    agrees = text_field(wording.name, name_) || agrees;
    if (purpose_ == Purpose::create) show_surface(catalogue);
    const std::string ending = export_names.at(static_cast<std::size_t>(target_));
    if (purpose_ == Purpose::export_game && choose("to play on", {"Linux", "Windows", "the web"}, target_) &&
        name_.ends_with(ending)) {
        name_.replace(name_.size() - ending.size(), ending.size(),
                      export_names.at(static_cast<std::size_t>(target_)));
    }
    ImGui::PopItemWidth();
    ImGui::PushTextWrapPos();
    if (!problem_.empty()) ImGui::TextColored(ImColor(ink(rgb(0xff9c8f))), "%s", problem_.c_str());
    ImGui::PopTextWrapPos();
    ImGui::Spacing();
    agrees = row_button(wording.button, 0, 2, !name_.empty(), true) || agrees;
    if (row_button("cancel", 1, 2)) close();
    return agrees && is_open() && !name_.empty();
}

void FileDialog::run_export(const std::filesystem::path& output) {
    const ExportReport report = export_game({.scene = scene_, .target = target_, .output = output});
    report_ = fmt::format(
        "{} is in {}, and takes {:.1f} MB.\n\n{}\n\n{}", report.title, output.string(),
        static_cast<double>(report.bytes) / 1e6,
        target_ == ExportTarget::web
            ? "Upload that folder to any web host."
            : fmt::format("Hand on that whole folder. A player opens {}.", report.start.filename().string()),
        fmt::join(report.warnings, "\n"));
}

void FileDialog::finish(const std::function<void(Purpose, const std::filesystem::path&)>& take) {
    std::filesystem::path path = (folder_ / name_).lexically_normal();
    if (!path.has_filename()) path = path.parent_path();
    std::error_code unreadable;
    const bool is_for_a_file = purpose_ == Purpose::open || purpose_ == Purpose::save_as;
    if (is_for_a_file && std::filesystem::is_directory(path, unreadable)) {
        go_to(path);
        name_ = purpose_ == Purpose::save_as ? scene_.filename().string() : "";
        return;
    }
    if (is_for_a_file && !is_scene_file(path)) path += ".json";
    if (purpose_ == Purpose::export_game) {
        run_export(path);
        return;
    }
    if (purpose_ == Purpose::create) path = is_sample_ ? new_game(path) : new_scene(path, *surface_);
    if (purpose_ == Purpose::open) checked_file_size(path);
    if (purpose_ == Purpose::save_as && std::filesystem::exists(path, unreadable) &&
        std::exchange(replaceable_, path) != path) {
        problem_ = fmt::format("{} is there already. Save again to replace it.", path.filename().string());
        return;
    }
    take(*purpose_, path);
    close();
}

void FileDialog::show(const Catalogue& catalogue,
                      const std::function<void(Purpose, const std::filesystem::path&)>& take) {
    if (is_open() && !ImGui::IsPopupOpen("Files")) ImGui::OpenPopup("Files");
    ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(em(32), ImGui::GetIO().DisplaySize.x), 0});
    if (!ImGui::BeginPopupModal("Files", nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize)) {
        return;
    }
    const bool agrees = is_open() && show_contents(catalogue);
    try {
        if (agrees) finish(take);
    } catch (const Error& error) {
        problem_ = error.what();
    }
    if (!is_open()) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

} // namespace antipode
