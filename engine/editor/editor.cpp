#include "editor/editor.hpp"

#include "core/file_system.hpp"
#include "core/files.hpp"
#include "scene/load.hpp"
#include "scene/warnings.hpp"
#include "world/state.hpp"
#include "world/viewpoint.hpp"

#include <glm/geometric.hpp>

namespace antipode {

bool is_scene_file(const std::filesystem::path& file) {
    return lower_case_extension(file).starts_with(".json");
}

Editor::Editor(const std::filesystem::path& file, Catalogue catalogue, Waiter waiter)
    : catalogue_(std::move(catalogue)), waiter_(std::move(waiter)), file_(std::filesystem::absolute(file)),
      assets_(file.parent_path()), known_text_(read_file(file)), seen_at_(written_at(file)) {
    world_ = build_text(file, known_text_);
    own_world_.emplace(*world_);
    waiter_(assets_, [&] { document_.emplace(file, known_text_); });
    built_revision_ = document_->revision();
    written_ = built_ = {world_->surface(), world_->view()};
    start_ = viewer_place(*world_);
}

World Editor::build(const Json& json) {
    std::optional<World> world;
    waiter_(assets_, [&] { world = read_scene(json, catalogue_, assets_); });
    state_of(*world).source.file = file_;
    return std::move(*world);
}

World Editor::build_text(const std::filesystem::path& file, const std::string& text) {
    Json json;
    return prefix_errors(file.string() + ": ", [&] {
        waiter_(assets_, [&] { json = parse_scene_json(text); });
        return build(json);
    });
}

/// The user stays where they are, unless they are playing and the start has been moved.
void Editor::tell_of_models(const World& world) {
    std::vector<std::string> warnings;
    warn_of_models(state_of(world).store, warnings);
    for (const std::string& warning : warnings) {
        if (std::ranges::count(model_warnings_, warning) == 0) notice = warning;
    }
    model_warnings_ = std::move(warnings);
}

void Editor::adopt(World world) {
    tell_of_models(world);
    if (!own_world_->is_of(*world_)) *world_ = world.clone(); // nothing carries over from another scene
    const Surface& surface = world.surface();
    const auto carried = [&](const Place& place) {
        return corresponding_place(world_->surface(), surface, place);
    };
    const Place start = viewer_place(world);
    const bool keeps_start =
        glm::length(surface.displacement(start, carried(std::exchange(start_, start)))) < 1e-3;
    Camera camera = world.camera();
    if (is_editing_ || (keeps_start && !world.player())) {
        const Viewpoint viewpoint = window_viewpoint(*world_);
        camera.at = carried(viewpoint.eye);
        camera.pitch = viewpoint.pitch;
        camera.light = viewpoint.light;
        world.set_player({});
    } else if (keeps_start && world_->player() &&
               !world.game_def().script) { // which may build round the player
        world.player().move_to(carried(world_->player().place()));
    }
    world.set_camera(camera);
    written_ = built_ = {surface, world.view()};
    *world_ = std::move(world);
    own_world_.emplace(*world_);
    built_revision_ = document_->revision();
    has_new_world_ = true;
    was_editing_ = is_editing_;
    if (authored() == nullptr) selected.reset();
}

void Editor::take_sliders() {
    if (!own_world_->is_of(*world_)) return;
    const auto& [surface, view] = *written_;
    if (world_->surface().values() != surface.values()) {
        edits::change_surface(document_->edit(), surface, world_->surface());
    }
    if (world_->view() != view) edits::change_view(document_->edit(), view, world_->view());
    written_ = {world_->surface(), world_->view()};
}

/// Sliders that were moved in play stay where they are, to be taken again.
void Editor::drop_edit() {
    document_->revert();
    built_revision_ = document_->revision();
    has_new_model_ = false;
    is_editing_ = was_editing_; // a world that has been played cannot be edited
    if (authored() == nullptr) selected.reset();
    written_ = built_;
    if (!is_editing_) return;
    if (world_->surface().values() != built_->surface.values()) world_->set_surface(built_->surface);
    world_->set_view(built_->view);
}

void Editor::set_editing(bool editing) {
    take_sliders();
    is_editing_ = editing;
    brush.reset();
    built_revision_ = 0;
}

bool Editor::refresh(bool is_settled) {
    if (std::exchange(wants_reloading_, false)) load_file(false);
    if (is_editing_ && is_settled) take_sliders();
    if (built_revision_ != document_->revision()) {
        try {
            adopt(build(document_->json()));
        } catch (const InputError& error) {
            notice = error.what();
            drop_edit();
        }
    }
    if (std::exchange(has_new_model_, false)) {
        fit_new_model();
    } else if (is_settled) {
        document_->checkpoint();
    }
    if (std::exchange(wants_saving_, false)) write(); // only now, so that a broken edit is never written
    return std::exchange(has_new_world_, false);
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
            question = Question::reload;
            return;
        }
        World world = build_text(file, takes_text ? text : json_text(document_->json()));
        if (takes_text) {
            document_->reload(known_text_ = text);
            notice = "Reloaded " + file.filename().string();
        }
        adopt(std::move(world));
        problem.clear();
    } catch (const InputError& error) {
        problem = error.what();
    }
}

void Editor::save(bool is_sure) {
    const std::filesystem::path& file = document_->file();
    const bool is_there = written_at(file) != std::filesystem::file_time_type::min();
    question = Question::none;
    if (!is_sure && document_->has_comments()) question = Question::drop_comments;
    if (!is_sure && is_there && read_file(file) != known_text_) question = Question::overwrite;
    if (question != Question::none) return;
    if (is_editing_) take_sliders();
    wants_saving_ = true;
}

void Editor::write() {
    const std::filesystem::path& file = document_->file();
    try {
        known_text_ = document_->save();
    } catch (const Error& error) {
        notice = error.what();
        return;
    }
    seen_at_ = written_at(file);
    problem.clear();
    notice = "Saved " + file.filename().string();
}

const Json* Editor::authored() const {
    const Json& scene = document_->json();
    const bool is_listed = selected && scene.contains("entities") && *selected < scene["entities"].size();
    return is_listed ? &scene["entities"][*selected] : nullptr;
}

Entity Editor::live() {
    return authored() != nullptr ? entity_numbered(*world_, *selected) : Entity();
}

void Editor::add(const std::string& kind, const Json& entity, const Place& place) {
    selected = edits::add(document_->edit(), kind, entity, world_->surface(), place);
}

void Editor::add_file(const std::filesystem::path& file, const Place& place) {
    std::error_code reported_by_loading;
    const std::filesystem::path folder = std::filesystem::absolute(document_->file()).parent_path();
    const std::string path = std::filesystem::proximate(file, folder, reported_by_loading).generic_string();
    check_utf8("the file's name", path);
    if (!is_editing_) set_editing(true);
    const std::string type = lower_case_extension(file);
    if (type == ".png" || type == ".jpg" || type == ".jpeg") {
        (authored() != nullptr ? edit_selected() : document_->edit()["ground"])["texture"] = path;
        return;
    }
    add(file.stem().string(), {{"shape", {{"type", "model"}, {"file", path}}}}, place);
    has_new_model_ = true;
}

/// Many files are not in metres, and some are centred on their origin.
void Editor::fit_new_model() {
    const Shape shape = live().def().shape.value();
    const Metres longest = std::max({shape.size().x, shape.size().y, shape.size().z});
    const double scale = Range{0.1, 30}.contains(longest) ? 1 : 2 / longest;
    if (scale != 1) edits::resize(edit_selected(), scale);
    const Metres sunk = scale * (shape.size().y / 2 - shape.middle());
    if (sunk > 0.2 * scale * shape.size().y) {
        edit_selected()["at"]["height"] = rounded_number(live().place().up() * sunk);
    }
}

void Editor::duplicate() {
    if (!live()) return;
    const Metres width = live().def().shape ? live().def().shape->size().x : 2;
    drag_to(world_->place(live().offset({1.2 * width, 0, 0})));
    const Entity moved = live();
    selected = edits::duplicate(document_->edit(), *selected);
    edits::take_place(edit_selected(), *world_, moved);
}

void Editor::remove() {
    if (authored() != nullptr) edits::remove(document_->edit(), *std::exchange(selected, std::nullopt));
}

void Editor::drag_to(const Place& foot) {
    Entity entity = live();
    const EntityDef def = entity.def();
    const Place from = entity.place();
    if (!def.bone.empty()) return; // its offset is in the bone's axes, and the inspector sets that
    if (const auto* offset = std::get_if<Offset>(&def.at)) {
        entity.move_to(entity.parent().offset(
            with_height(horizontal(entity.parent().to_local(foot)), offset->local.y), offset->turn));
        return;
    }
    const Surface& surface = world_->surface();
    const Metres clearance = from.up() * (from.height - world_->ground_at(from).place.height);
    const Place to = surface.go(from, with_height(horizontal(surface.displacement(from, foot)), 0));
    entity.move_to(surface.go(world_->ground_at(to).place, {0, clearance, 0}));
}

void Editor::finish_drag() {
    if (live()) edits::take_place(edit_selected(), *world_, live());
}

void Editor::keep_camera() {
    Json& camera = document_->edit()["camera"];
    edits::write_place(camera["at"], world_->surface(), free_eye(*world_));
    camera["pitch"] = rounded_number(world_->camera().pitch, 10);
}

} // namespace antipode
