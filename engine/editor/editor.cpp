// How the editor's world follows its document.
#include "editor/editor.hpp"

#include "core/files.hpp"
#include "editor/user_files.hpp"
#include "editor/writing.hpp"
#include "scene/load.hpp"
#include "scene/warnings.hpp"
#include "world/state.hpp"
#include "world/viewpoint.hpp"

#include <glm/geometric.hpp>

namespace antipode {
namespace {

/// Over the ground, or over the water if that is higher.
Metres height_in_air(const World& world, const Place& place) {
    return edits::clearance_of(world, place) - world.ground_at(place).water_depth;
}

/// An eye that new ground would bury, or nearly, goes back to the height in the air that it had `before`.
Place unburied(const World& world, const Place& eye, Metres before) {
    const Metres now = height_in_air(world, eye);
    const bool is_buried = before > 0 && now < std::min(before, 1.5) - 1e-3;
    return is_buried ? world.surface().go(eye, {0, before - now, 0}) : eye;
}

/// The user knows an entity by its name, and not as entities[8].
std::string with_entity_named(const std::string& message, const Document& document) {
    constexpr std::string_view start = "entities[";
    const std::size_t end = message.find("].");
    if (!message.starts_with(start) || end == std::string::npos) return message;
    const Json* const name =
        document.find({"entities", message.substr(start.size(), end - start.size()), "name"});
    return name != nullptr && name->is_string()
               ? in_quotes(name->get<std::string>()) + ", " + message.substr(end + 2)
               : message;
}

} // namespace

bool is_scene_file(const std::filesystem::path& file) {
    return lower_case_extension(file).starts_with(".json");
}

Editor::Editor(const std::filesystem::path& file, Catalogue catalogue, Waiter waiter)
    : catalogue_(std::move(catalogue)), waiter_(std::move(waiter)) {
    start_on(file, false);
    has_new_world_ = has_new_file_ = false;
}

Editor::Built Editor::build(const Json& json, Assets& assets) {
    std::optional<World> world;
    Population population;
    waiter_(assets, [&] { world = read_scene(json, catalogue_, assets, &population); });
    return {std::move(*world), std::move(population)};
}

Editor::Built Editor::build_text(const std::filesystem::path& file, const std::string& text, Assets& assets) {
    Json json;
    return prefix_errors(file.string() + ": ", [&] {
        waiter_(assets, [&] { json = parse_scene_json(text); });
        return build(json, assets);
    });
}

void Editor::tell_of_warnings() {
    std::vector<std::string> warnings;
    warn_of_models(state_of(*world_).store, warnings);
    for (const std::string& warning : warnings) {
        if (std::ranges::count(warnings_, warning) == 0) notice = warning;
    }
    warnings_ = std::move(warnings);
    files_warned_of_ = assets_.files().size();
}

/// The user stays where they are, unless they are playing and the start has been moved.
void Editor::adopt(Built built, bool keeps_view) {
    World& world = built.world;
    state_of(world).source.file = std::filesystem::absolute(document_->file());
    const World& before = keeps_view && own_world_->is_of(*world_) ? *world_ : world;
    const Surface& surface = world.surface();
    const auto carried = [&](const Place& place) {
        return corresponding_place(before.surface(), surface, place);
    };
    const Place start = viewer_place(world);
    const bool keeps_start =
        &before != &world && glm::length(surface.displacement(start, carried(start_))) < 1e-3;
    start_ = start;
    Camera camera = world.camera();
    if (is_editing_ || (keeps_start && !world.player())) {
        const Viewpoint viewpoint = window_viewpoint(before);
        camera.at = unburied(world, carried(viewpoint.eye), height_in_air(before, viewpoint.eye));
        camera.pitch = viewpoint.pitch;
        camera.light = viewpoint.light;
        world.set_player({});
    } else if (keeps_start && before.player() &&
               !world.game_def().script) { // which may build round the player
        world.player().move_to(carried(before.player().place()));
    }
    world.set_camera(camera);
    if (is_editing_ && is_always_day_) world.set_sky({});
    written_ = built_ = {surface, world.view()};
    world_ = std::move(world);
    own_world_.emplace(*world_);
    preview_ = Preview(std::move(built.population), document_->serials());
    document_->take_touched();
    touched_ = {};
    has_new_world_ = true;
    was_editing_ = is_editing_;
    tell_of_warnings();
}

void Editor::take_sliders() {
    if (!own_world_->is_of(*world_)) return;
    const auto& [surface, view] = *written_;
    if (world_->surface().values() != surface.values()) {
        edits::change_surface(*document_, surface, world_->surface());
    }
    if (world_->view() != view) edits::change_view(*document_, view, world_->view());
    written_ = {world_->surface(), world_->view()};
}

void Editor::set_editing(bool editing) {
    take_sliders();
    is_editing_ = editing;
    touched_.is_whole = true;
    if (editing) note_recent_scene(document_->file());
}

void Editor::set_always_day(bool is_day) {
    is_always_day_ = is_day;
    touched_.paths.insert({"sky"});
}

std::optional<Serial> Editor::primary() const {
    const bool has_one = !selection.empty() && document_->has(selection.back()) && live(selection.back());
    return has_one ? std::optional(selection.back()) : std::nullopt;
}

void Editor::follow_in_place(const Waiter& waiter) {
    World& world = *world_;
    const Place eye = free_eye(world);
    const Metres eye_height = height_in_air(world, eye);
    // The scene's own camera rises too, as a part of the edit that would bury it.
    const Json* const authored = document_->find({"camera", "at"});
    std::optional<Place> start;
    if (authored != nullptr && touched_.has("ground") && !touched_.has("camera") &&
        document_->has_open_edits()) {
        start = edits::read_place(*authored, world.surface());
    }
    const Metres start_height = start ? height_in_air(world, *start) : 0;

    waiter(assets_, [&] { preview_.follow(world, *document_, assets_, touched_); });
    touched_ = {};
    if (is_always_day_ && world.sky()) world.set_sky({});
    Camera camera = world.camera();
    camera.at = unburied(world, eye, eye_height);
    world.set_camera(camera);
    if (const Metres height = start ? unburied(world, *start, start_height).height : 0;
        start && height != start->height) {
        document_->edit({"camera", "at", "height"}) = rounded_number(height);
    }
    written_->view = built_->view = world.view();
    if (assets_.files().size() != files_warned_of_) tell_of_warnings();
}

void Editor::make_world_follow(bool is_between_frames) {
    touched_.add(document_->take_touched());
    if (touched_.empty()) return;
    if (is_editing_ && Preview::can_follow(touched_)) {
        follow_in_place(is_between_frames ? waiter_ : at_once);
    } else if (is_between_frames) {
        adopt(build(document_->json(), assets_), true);
    }
}

/// Sliders that were moved in play stay where they are, to be taken again.
void Editor::give_up() {
    touched_ = {};
    is_editing_ = was_editing_; // a world that has been played cannot be edited
    written_ = built_;
    if (!is_editing_) return;
    if (world_->surface().values() != built_->surface.values()) world_->set_surface(built_->surface);
    world_->set_view(built_->view);
}

void Editor::catch_up(bool is_between_frames) {
    try {
        make_world_follow(is_between_frames);
    } catch (const InputError& error) {
        notice = "That cannot be done. " + with_entity_named(error.what(), *document_);
        once_followed_ = {};
        document_->revert();
        try {
            make_world_follow(is_between_frames);
        } catch (const InputError&) { // the fault is not the edit's: perhaps a file has gone
            give_up();
        }
    }
    std::erase_if(selection, [&](Serial serial) { return !document_->has(serial); });
}

void Editor::settle() {
    document_->checkpoint();
    if (!is_editing_ || !preview_.is_unsettled()) return;
    try {
        waiter_(assets_, [&] { preview_.settle(*world_, *document_, assets_); });
    } catch (const InputError& error) {
        notice = error.what();
    }
}

bool Editor::refresh(bool is_settled) {
    if (std::exchange(wants_reloading_, false)) load_file(false);
    if (std::exchange(wants_recovering_, false)) recover_draft();
    if (is_editing_ && is_settled) take_sliders();
    catch_up(true);
    if (once_followed_) {
        std::exchange(once_followed_, {})();
        catch_up(true);
    }
    if (is_settled) settle();
    finish_file_work(); // only now, so that a broken edit is never written
    return std::exchange(has_new_world_, false);
}

} // namespace antipode
