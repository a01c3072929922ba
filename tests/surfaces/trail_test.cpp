#include "support/support.hpp"

namespace antipode::test {
namespace {

TEST(Trail, JoinsWhatGoesStraightAndBreaksAtABendOrAJump) {
    const Surface bottle = klein(100, 100);
    Trail trail({.longest = 50});
    Place place = bottle.place(XY{.x = 45, .y = 10, .heading = 90});
    Seconds now = 0;
    const auto go = [&](const Vec3& step, int times) {
        for (int i = 0; i < times; ++i) trail.extend(bottle, place = bottle.go(place, step), ++now);
    };
    go({}, 1);
    EXPECT_THAT(trail.pieces(), IsEmpty());
    go({0, 0, 1}, 10); // through the mirroring seam
    go({1, 0, 0}, 4);
    go({30, 0, 0}, 1);
    go({0.2, 0, 0}, 5);
    ASSERT_EQ(trail.pieces().size(), 3);
    EXPECT_NEAR(trail.length(), 10 + 4 + 0.8, 1e-9);
    EXPECT_TRUE(same_place(bottle, bottle.go(trail.pieces()[0].from, trail.pieces()[0].step),
                           trail.pieces()[1].from));

    trail.forget_before(12);
    EXPECT_NEAR(trail.length(), 4.8, 1e-9);
    for (int i = 0; i < 3; ++i) trail.forget_oldest();
    go({0.2, 0, 0}, 1);
    EXPECT_NEAR(trail.length(), 0.4, 1e-9);
}

} // namespace
} // namespace antipode::test
