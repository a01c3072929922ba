#include "editor/brush.hpp"

#include "core/color_text.hpp"
#include "editor/grab.hpp"
#include "editor/writing.hpp"
#include "entities/ground_properties.hpp"
#include "world/state.hpp"

#include <antipode/world/scatter.hpp>

#include <glm/geometric.hpp>

#include <random>

namespace antipode {
namespace {

Json stroke_for(const EditorBrush& brush, Metres ground) {
    using enum EditorBrush::Kind;
    Json stroke{{"type", word_for(static_cast<GroundStrokeType>(brush.kind))},
                {"radius", rounded_number(brush.radius)}};
    if (brush.kind == raise || brush.kind == lower) {
        stroke["height"] = rounded_number(brush.strength * brush.radius / 8);
    } else {
        edits::set_unless(stroke, "strength", rounded_number(brush.strength), 1);
    }
    if (brush.kind == level) stroke["height"] = rounded_number(ground);
    if (brush.kind == paint && brush.color) stroke["color"] = color_text(*brush.color);
    stroke["points"] = Json::array();
    return stroke;
}

} // namespace

Range brush_radii(const World& world) {
    const std::optional<Terrain>& terrain = state_of(world).store.terrain();
    const std::shared_ptr<const Relief> relief =
        terrain ? terrain->relief() : std::make_shared<Relief>(world.surface(), Ground());
    const Size nodes = sculpted_nodes(*relief);
    const Vec2 cell = relief->map().extent_in_metres() / Vec2(nodes.width - 1, nodes.height - 1);
    const Metres least = 1.5 * std::max(cell.x, cell.y);
    return {least, std::max(world.surface().lap() / 8, least)};
}

BrushStroke::BrushStroke(Editor& editor, EditorBrush brush, const Place& start)
    : editor_(&editor), brush_(std::move(brush)), last_(editor.world().ground_at(start).place) {
    Document& document = editor.document();
    if (brush_.kind == EditorBrush::Kind::scatter) edits::add_missing_prefabs(document, brush_.prefabs);
    if (brush_.kind <= EditorBrush::Kind::paint) {
        if (!editor.world().ground()) refuse("the brush", "a world with no ground", "a ground to work on");
        const JsonPath strokes{"ground", "strokes"};
        const bool has_two_faces = domain_of(editor.world().surface()).flips_height();
        document.append(strokes,
                        stroke_for(brush_, has_two_faces ? last_.up() * last_.height : last_.height));
        points_ = strokes / std::to_string(document.find(strokes)->size() - 1) / "points";
    }
    dwell();
}

void BrushStroke::dwell() {
    press(last_);
    editor_->follow_edits();
}

void BrushStroke::go_to(const Place& place) {
    constexpr int most_steps = 24; // farther than this, the cursor has slipped over a horizon
    const Surface& surface = editor_->world().surface();
    const Metres stride = brush_.radius / 3;
    const Vec3 way = with_height(horizontal(surface.displacement(last_, place)), 0);
    const int steps = static_cast<int>(std::min(glm::length(way) / stride, most_steps + 1.0));
    if (steps > most_steps) {
        press(last_ = place);
    } else {
        for (int step = 0; step < steps; ++step) {
            press(last_ = surface.go(last_, stride * glm::normalize(way)));
        }
    }
    editor_->follow_edits();
}

void BrushStroke::press(const Place& place) {
    if (brush_.kind == EditorBrush::Kind::scatter) {
        scatter_at(place);
    } else if (brush_.kind == EditorBrush::Kind::erase) {
        erase_at(place);
    } else if (editor_->document().find(points_) != nullptr) { // a stroke that breaks a limit is dropped
        Json point = edits::written_place(editor_->world().surface(), place);
        for (const char* key : {"height", "heading", "mirrored", "flipped"}) point.erase(key);
        editor_->document().append(points_, point);
    }
}

void BrushStroke::scatter_at(const Place& place) {
    const World& world = editor_->world();
    if (editor_->document().find({"prefabs", brush_.prefab}) == nullptr) return;
    std::mt19937 dice(static_cast<std::uint32_t>(editor_->document().revision()));
    const double room = std::min(std::pow(brush_.radius / brush_.spacing, 2), 200.0);
    const Scatter rules{.count = 1 + static_cast<int>(brush_.strength * room),
                        .seed = static_cast<std::uint32_t>(dice()),
                        .around = place,
                        .radius = brush_.radius,
                        .steepest = 40};
    std::vector<Place> taken;
    for (const Place& spot : scatter(world, rules)) {
        const auto is_near = [&](const Place& other) {
            return world.surface().distance(spot, other) < brush_.spacing;
        };
        if (std::ranges::any_of(taken, is_near) || !world.neighbours(spot, brush_.spacing).empty() ||
            !world.overlaps(spot, cylinder(0.3, 2)).empty()) {
            continue;
        }
        taken.push_back(spot);
        const double scale = 0.8 + 0.01 * static_cast<double>(dice() % 41);
        edits::add_plainly(*editor_, {{"prefab", brush_.prefab}, {"scale", rounded_scale(scale)}}, spot);
    }
    editor_->follow_edits();
}

void BrushStroke::erase_at(const Place& place) {
    const Document& document = editor_->document();
    const auto found = [&](bool are_scatters) {
        std::set<Serial> serials;
        for (const Neighbour& near : editor_->world().neighbours(place, brush_.radius)) {
            const bool is_listed = editor_->preview().serial_of(near.entity.id()).has_value();
            const std::optional<Serial> owner =
                editor_->preview().owner_of(editor_->world(), near.entity.id());
            if (!owner || is_listed == are_scatters) continue;
            const Json& entity = document.entity(*owner);
            const bool is_wanted = brush_.prefab.empty() ? entity.contains("prefab") &&
                                                               (are_scatters || !entity.contains("name"))
                                                         : text_in(entity, "prefab") == brush_.prefab;
            if (is_wanted && entity.contains("scatter") == are_scatters) serials.insert(*owner);
        }
        return std::vector(serials.begin(), serials.end());
    };
    for (const Serial serial : found(true)) {
        edits::unpack_scatter(*editor_, serial);
        editor_->notice = "The scatter is now separate entities, so that some can be erased.";
    }
    if (const std::vector<Serial> erased = found(false); !erased.empty()) edits::remove(*editor_, erased);
}

} // namespace antipode
