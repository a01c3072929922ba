#include "navigation/levels.hpp"

#include "tools/walk_view.hpp"
#include "world/capture.hpp"

namespace antipode::test {
namespace {

/// What the view draws, by where each piece's centre is on the stage.
struct WalkMarks {
    WalkMarks(WalkView& view, Stage& stage, const Entity& selected) {
        Snapshot snapshot = capture(stage.world, 1, false);
        snapshot.drawables.clear();
        view.draw(stage.world, selected, snapshot);
        for (const Drawable& mark : snapshot.drawables) {
            const Vec3 at = stage.origin.to_local(mark.centre);
            if (mark.blends) {
                tiles.push_back(at);
            } else {
                others.emplace_back(mark.color, at);
            }
        }
    }

    bool has_tile_at(const Vec3& at) const {
        return std::ranges::any_of(tiles, [&](const Vec3& tile) { return glm::distance(tile, at) < 0.8; });
    }

    std::vector<Vec3> coloured(Color color) const {
        std::vector<Vec3> found;
        for (const auto& [its_color, at] : others) {
            if (its_color == color) found.push_back(at);
        }
        return found;
    }

    std::vector<Vec3> tiles;
    std::vector<std::pair<Color, Vec3>> others;
};

testing::Matcher<std::vector<Vec3>> has_mark_at(const Vec3& at, Metres within) {
    return testing::Contains(
        testing::Truly([=](const Vec3& mark) { return glm::distance(mark, at) < within; }));
}

class WalkViews : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Every, WalkViews, testing::ValuesIn(walkable_surfaces()), name_of);

TEST_P(WalkViews, TilesLieOnEachFloorInReachAndNowhereElse) {
    Stage stage(surface(), awkward_places().front());
    const Site site{stage};
    site.block({0, 0, Site{stage}.stairs({0, 0, -2}, 2, 2) + 2}, {4, 2, 4});
    Site{stage, {-6, 0, 0}}.room(4, 0);
    site.add({6, 0, 0}, {.shape = cylinder(2, 0.05), .solid = false, .off_limits = true});
    WalkView view;
    const WalkMarks marks(view, stage, stage.add_walker({0, 0, -4}, {}));
    for (const Vec3& at : {Vec3(0, 0, -6), Vec3(0, 1, -0.5), Vec3(0, 2, 3), Vec3(0, 0, 7)}) {
        EXPECT_TRUE(marks.has_tile_at(at)) << at.y << ", " << at.z;
    }
    for (const Vec3& at : {Vec3(0, 0, 3), Vec3(-6, 0, 0), Vec3(-8, 3, 0), Vec3(6, 0, 0)}) {
        EXPECT_FALSE(marks.has_tile_at(at)) << at.x << ", " << at.z;
    }
}

TEST(WalkView, TilesAreThoseOfTheSelectedCharacterAndFollowChanges) {
    Stage stage(plain());
    Site{stage}.room(6, 1.2);
    const Entity player = stage.world.spawn_player(stage.origin.offset({0, 0, -6}));
    const Entity giant = add_person(stage.world, stage.origin.offset({3, 0, -6}), 0.8);
    WalkView view;
    EXPECT_TRUE(WalkMarks(view, stage, {}).has_tile_at({}));
    EXPECT_FALSE(WalkMarks(view, stage, giant).has_tile_at({}));
    EXPECT_TRUE(WalkMarks(view, stage, player).has_tile_at({}));
    const Entity door = stage.add_block({0, 0, -3}, {1.2, 3, 0.3});
    stage.world.simulate(0.6);
    const WalkMarks shut(view, stage, door);
    EXPECT_FALSE(shut.has_tile_at({}));
    EXPECT_TRUE(shut.has_tile_at({0, 0, -5}));
}

TEST(WalkView, EachWalkerHasABallAndAPathInTheColourOfItsState) {
    Stage stage(plain());
    Site{stage, {10, 0, 10}}.room(4, 0);
    stage.add_block({0.5, 0, 5}, {5, 2, 0.2});
    stage.add_walker({}, {}).walk_to(stage.origin.offset({0, 0, 10}));
    stage.add_walker({10, 0, 0}, {}).walk_to(stage.origin.offset({10, 0, 10}));
    stage.add_walker({-10, 0, 0}, {}).walk_to(stage.origin.offset({-10, 0, 0}));
    stage.add_walker({-20, 0, 0}, {});
    stage.world.simulate(2.0 / 60);
    WalkView view;
    const WalkMarks marks(view, stage, {});

    const std::vector<Vec3> walking = marks.coloured(color_of(WalkState::walking));
    EXPECT_THAT(walking, has_mark_at({0, 2.25, 0}, 0.15));
    for (const double z : {2.4, 7.6}) EXPECT_THAT(walking, has_mark_at({-1.2, 0, z}, 0.4)); // round the wall
    const std::vector<Vec3> hopeless = marks.coloured(color_of(WalkState::no_way));
    EXPECT_THAT(hopeless, testing::AllOf(has_mark_at({10, 2.25, 0}, 0.01), has_mark_at({10, 0, 5}, 0.1)));
    const std::vector<Vec3> arrived = marks.coloured(color_of(WalkState::arrived));
    EXPECT_THAT(arrived, testing::AllOf(testing::SizeIs(1), has_mark_at({-10, 2.25, 0}, 0.01)));
    EXPECT_EQ(marks.others.size(), walking.size() + hopeless.size() + arrived.size());
}

TEST(WalkView, ALinkIsDrawnAndLeadsToMoreTiles) {
    Stage stage(plain());
    stage.add_block({0, 0, 6}, {6, 3, 6});
    stage.add({0, 0, 2}, {.link = WalkLink{.type = LinkType::teleport, .offset = {0, 3, 4}}});
    WalkView view;
    const WalkMarks marks(view, stage, stage.add_walker({}, {}));
    EXPECT_TRUE(marks.has_tile_at({1, 3, 7}));
    ASSERT_FALSE(marks.others.empty());
    EXPECT_THAT(marks.coloured(marks.others.front().first), has_mark_at({0, 1.5, 4}, 0.2));
}

} // namespace
} // namespace antipode::test
