#include "tools/teaching.hpp"

#include "world/viewpoint.hpp"

namespace antipode {

void Teaching::toggle_trails() {
    trails = trails ? std::nullopt : std::optional(Trails());
}

void Teaching::toggle_walks() {
    walks = walks ? std::nullopt : std::optional(WalkView());
}

void Teaching::toggle_arrow(const World& world) {
    arrow = arrow ? std::nullopt : std::optional(CarriedArrow(viewer_place(world)));
}

void Teaching::toggle_seams(World& world) {
    View view = world.view();
    view.seams = !view.seams;
    world.set_view(view);
}

void Teaching::after_step(const World& world) {
    if (trails) trails->record(world);
    if (arrow) arrow->carry_to(world.surface(), viewer_place(world));
}

void Teaching::draw(World& world, const Entity& selected, Snapshot& snapshot) {
    if (walks) walks->draw(world, selected, snapshot);
    const Place& viewer = snapshot.viewpoint.subject;
    std::vector<Line> lines;
    if (trails) trails->draw(lines);
    triangle.draw(snapshot.surface, viewer, lines);
    if (std::optional<CarriedArrow> drawn = arrow) {
        drawn->carry_to(snapshot.surface, viewer);
        drawn->draw(snapshot.surface, lines);
    }
    for (const Line& line : lines) add_stroke(snapshot, line);
}

void Teaching::forget_world() {
    if (trails) trails.emplace();
    if (walks) walks.emplace();
    triangle = {};
    arrow.reset();
}

} // namespace antipode
