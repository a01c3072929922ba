#include "billiards/hand.hpp"

#include "arcade/arenas.hpp"

namespace demos::billiards {
namespace {

/// As the board's own right and up.
void slide_white(Match& match, const Vec2& step) {
    const Surface& table = match.field.surface;
    const Place from = upright(table, match.white()->puck.place);
    // It hops over a ball or a pocket that is in its way.
    for (int tries = 0; tries < 40 && step != Vec2(0); ++tries) {
        const Metres hop = 0.5 * tries;
        const Place to = table.go(from, with_height(step + hop * glm::normalize(step), 0));
        // A pole is the edge of the map. Beyond it, the same key would lead straight back.
        const bool crosses_pole =
            is_whole_sphere(table) && glm::dot(upright(table, to).frame.forward(), to.frame.forward()) < 0;
        if (crosses_pole || match.place_white(to)) return;
    }
}

void point_at(Scene& scene, const Chart& chart, const Vec2& point) {
    if (scene.match.phase == Phase::placing) {
        if (const std::optional<Place> place = chart.place_at(point)) {
            scene.match.place_white(scene.match.room_near(Suit::white, *place));
        }
        return;
    }
    const std::optional<Vec2> way = chart.way_from(scene.match.white()->puck.place, point);
    if (way && glm::length(*way) > ball_radius) scene.shot.aim = bearing_of(*way);
}

} // namespace

void Hand::bind(Game& game) {
    struct Action {
        const char* name;
        const char* label;
        std::vector<Binding> bindings;
    };
    using enum Button;
    const std::vector<Action> actions{
        {"aim_left", "aim left", {left, left_stick_left}},
        {"aim_right", "aim right", {right, left_stick_right}},
        {"harder", "more power", {up, left_stick_up}},
        {"softer", "less power", {down, left_stick_down}},
        {"finely", "adjust finely", {shift, pad_left_bumper}},
        {"tip_up", "strike higher", {w, pad_up}},
        {"tip_left", "strike to the left", {a, pad_left}},
        {"tip_down", "strike lower", {s, pad_down}},
        {"tip_right", "strike to the right", {d, pad_right}},
        {"tip_centre", "strike the centre", {x, pad_x}},
        {"shoot", "shoot, or place the white", {space, enter, mouse_right, pad_a}},
    };
    game.input.unbind_all();
    game.input.bind("point", {mouse_left});
    game.has_touch_controls = false;
    game.arcade = {"billiards", {}};
    for (const auto& [name, label, bindings] : actions) {
        game.input.bind(name, bindings);
        game.arcade->controls.push_back({name, label});
    }
}

std::vector<Hint> Hand::hints(const Input& input, Phase phase) {
    if (phase == Phase::placing) {
        return {{"Click", "move the white"},
                hint_for(input, {"aim_left", "aim_right", "harder", "softer"}, "slide it"),
                hint_for(input, {"shoot"}, "place it")};
    }
    return {{"Click", "aim"},
            hint_for(input, {"aim_left", "aim_right"}, "turn"),
            hint_for(input, {"shoot"}, "shoot"),
            hint_for(input, {"harder", "softer"}, "power"),
            hint_for(input, {"tip_up", "tip_left", "tip_down", "tip_right"}, "spin")};
}

void Hand::play(Scene& scene, const Input& input, const std::array<Shown, 2>& shown, Seconds duration) {
    use_keys(scene, input, duration);
    const bool is_done = use_pointer(scene, input, shown) || input.pressed("shoot");
    // A view that slid under the cursor would drag the white along with it.
    scene.holds_view = !is_done && scene.match.phase == Phase::placing && drag_ && drag_->view == 1;
    if (!is_done) return;
    if (scene.match.phase == Phase::placing) {
        scene.match.finish_placing();
        scene.line_up();
    } else {
        scene.match.shoot(scene.shot);
    }
}

void Hand::use_keys(Scene& scene, const Input& input, Seconds duration) {
    const Seconds push = duration * (input.held("finely") ? 0.2 : 1);
    const Vec2 arrows(input.axis("aim_left", "aim_right"), input.axis("softer", "harder"));
    if (scene.match.phase == Phase::placing) {
        slide_white(scene.match, 28 * push * arrows);
        return;
    }
    Shot& shot = scene.shot;
    // A tap is a fine turn, and a held key soon swings the cue round.
    turning_for_ = arrows.x == 0 ? 0 : turning_for_ + duration;
    const Degrees rate = std::min(4 + 170 * turning_for_ * turning_for_, 110.0);
    shot.aim += scene.handedness() * arrows.x * radians(rate) * push;
    shot.power = std::clamp(shot.power + 0.5 * push * arrows.y + 0.04 * input.mouse().wheel, 0.0, 1.0);
    const Vec2 shift(scene.handedness() * input.axis("tip_left", "tip_right"),
                     input.axis("tip_down", "tip_up"));
    if (shift != Vec2(0)) shot.tip = playable(shot.tip + 0.9 * push * shift);
    if (input.pressed("tip_centre")) shot.tip = {};
}

bool Hand::use_pointer(Scene& scene, const Input& input, const std::array<Shown, 2>& shown) {
    const std::array pixels{input.mouse().position, input.mouse().second_position};
    const auto point_in = [&](std::size_t view) { return shown.at(view).canvas.at_pixel(*pixels.at(view)); };
    if (const std::size_t view = pixels[0] ? 0 : 1; input.pressed("point") && pixels.at(view)) {
        const std::optional<Dashboard>& dashboard = shown.at(view).dashboard;
        drag_ = {view, dashboard ? dashboard->part_at(point_in(view)) : std::nullopt};
        dragged_to_.reset();
        if (drag_->part == Dashboard::Part::button) return true;
    }
    if (!input.held("point")) drag_.reset();
    if (!drag_ || !pixels.at(drag_->view)) return false;
    // A cursor that rests leaves the aim alone, though the view under it may still be gliding.
    if (dragged_to_ == pixels.at(drag_->view)) return false;
    dragged_to_ = pixels.at(drag_->view);

    const auto& [canvas, chart, dashboard] = shown.at(drag_->view);
    const Vec2 point = point_in(drag_->view);
    if (!drag_->part) {
        if (chart) point_at(scene, *chart, point);
    } else if (dashboard && drag_->part == Dashboard::Part::tip) {
        scene.shot.tip = dashboard->tip_at(point) * Vec2(scene.handedness(), 1);
    } else if (dashboard && drag_->part == Dashboard::Part::power) {
        scene.shot.power = dashboard->power_at(point);
    }
    return false;
}

} // namespace demos::billiards
