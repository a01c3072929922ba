#include "app/tour.hpp"

#include "app/tool_window.hpp"
#include "core/checks.hpp"
#include "editor/desk.hpp"
#include "editor/progress.hpp"
#include "editor/user_files.hpp"
#include "ui/theme.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace antipode {

Tour::Tour(const std::vector<Exhibit>& exhibits, const RunOptions& options)
    : exhibits_(exhibits), options_(options), host_(with_tools(options, "Antipode"), {}), gallery_(exhibits) {
    host_.on_new_graphics = [this] { gallery_.forget_pictures(); };
    gallery_.show_buttons = [this] { show_scene_buttons(); };
}

std::unique_ptr<Tour::Visit> Tour::visit_to(const std::string& address) {
    auto visit = std::make_unique<Visit>(Visit{address});
    Game& game = visit->game;
    if (const auto exhibit = std::ranges::find(exhibits_, address, &Exhibit::name);
        exhibit != exhibits_.end()) {
        visit->exhibit.emplace(exhibit->make(game));
        return visit;
    }
    if (!is_scene_file(address)) {
        throw InputError(fmt::format("There is no demo called {}.", in_quotes(address)));
    }
    game.title = std::filesystem::path(address).stem().string();
    game.opened = [&game](World& world) { bind_riding(world, game.input); };
    visit->scene.emplace(address, Catalogue(), [this](Assets& assets, const auto& work) {
        wait_showing_progress([this]() -> Window& { return host_.window(); }, assets, work);
    });
    return visit;
}

void Tour::go_to(const std::string& address) {
    gallery_.problem.clear();
    failed_scene_.clear();
    try {
        std::unique_ptr<Visit> next = address.empty() ? nullptr : visit_to(address);
        const AppOptions app = with_tools(options_, "Antipode");
        const std::string save_name = std::filesystem::path(address).stem().string() + "-save.json";
        host_.start_over(app, {options_.panel, options_.save_file.parent_path() / save_name, true});
        visit_ = std::move(next);
        host_.set_title(visit_ ? title_with_ours(visit_->game) : app.title);
        if (visit_ && visit_->scene) host_.use_editor(std::make_unique<EditorDesk>(*visit_->scene));
    } catch (const InputError& error) {
        (visit_ ? visit_->game.hud.message : gallery_.problem) = error.what();
        if (is_scene_file(address)) failed_scene_ = address;
    } catch (const LoadAbandoned&) {
        return; // the user closed the window
    }
    host_.window().system().go_to_address(visit_ ? visit_->address : "");
}

void Tour::follow_the_user() {
    SystemWindow& system = host_.window().system();
    std::optional<std::string> wanted = system.take_address();
    const std::vector<std::filesystem::path> dropped = std::exchange(host_.window().dropped(), {});
    if (const auto scene = std::ranges::find_if(dropped, is_scene_file); scene != dropped.end()) {
        wanted = scene->string();
    } else if (!dropped.empty() && !failed_scene_.empty()) {
        wanted = failed_scene_;
    } else if (!dropped.empty()) {
        (visit_ ? visit_->game.hud.message : gallery_.problem) =
            fmt::format("{} is not a scene. Drop a .json file, along with the files that it uses.",
                        in_quotes(dropped.front().filename().string()));
    }
    if (!wanted) return;
    host_.may_leave() ? go_to(*wanted) : system.go_to_address(visit_->address);
}

void Tour::show_scene_buttons() {
    if (ImGui::Button("new game")) dialog_.open(FileDialog::Purpose::create, {});
    ImGui::SameLine();
    if (ImGui::Button("open")) dialog_.open(FileDialog::Purpose::open, {});
    ImGui::SameLine();
    if (ImGui::Button("recent")) {
        recent_ = recent_scenes();
        ImGui::OpenPopup("recent scenes");
    }
    ImGui::SetNextWindowSize({em(20), 0});
    if (ImGui::BeginPopup("recent scenes")) {
        to_edit_ = show_recent_scenes(recent_);
        ImGui::EndPopup();
    }
    const auto is_escape = [](const KeyEvent& event) { return event.down && event.button == Button::escape; };
    if (std::ranges::any_of(host_.window().events(), is_escape)) dialog_.close();
    dialog_.show(Catalogue(), [&](FileDialog::Purpose /*purpose*/, const std::filesystem::path& scene) {
        to_edit_ = scene;
    });
}

bool Tour::frame() {
    follow_the_user();
    if (visit_) {
        if (!host_.frame(visit_->world(), visit_->game)) go_to("");
        if (visit_ && visit_->scene && visit_->scene->document().file() != visit_->address) {
            host_.window().system().go_to_address(visit_->address =
                                                      visit_->scene->document().file().string());
        }
        return true;
    }
    Window& window = host_.window();
    if (!window.begin_frame(gallery_.is_complete() ? 0.05 : 0)) return false;
    if (const Exhibit* const chosen = gallery_.frame(window, host_.painter())) go_to(chosen->name);
    if (const auto scene = std::exchange(to_edit_, std::nullopt)) {
        go_to(scene->string());
        if (visit_) visit_->scene->set_editing(true);
    }
    return true;
}

} // namespace antipode
