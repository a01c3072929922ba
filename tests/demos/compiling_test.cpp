// Compiling a shader stalls a browser for a long time, so it belongs in the first frame.
#include "support/support.hpp"

#include "demos.hpp"
#include "render/gl.hpp"

namespace antipode::test {
namespace {

/// A program takes the next free name, so the living ones are among the first.
int living_programs() {
    int count = 0;
    for (GLuint name = 1; name < 2000; ++name) count += glIsProgram(name);
    return count;
}

class Compiling : public testing::TestWithParam<const char*> {};

TEST_P(Compiling, IsOverAfterTheFirstFrameThoughTheViewerTurnsAndADayPasses) {
    const std::vector<Exhibit> exhibits = demos::exhibits();
    Game game;
    World world = std::ranges::find(exhibits, GetParam(), &Exhibit::name)->make(game);
    Offscreen screen;
    const RenderOptions options{{96, 48}, Views::both, Renderer::raster, Quality::low};
    screen.draw(world, options);
    const int at_first = living_programs();
    EXPECT_GT(at_first, 3);
    for (const Command& command : game.commands) {
        if (command.key == 'B' || command.key == 'X') command.action(world); // they make bursts
    }
    for (int frame = 0; frame < 12; ++frame) {
        world.player().turn(30);
        if (world.sky()) world.set_hour_at(world.player(), 2 * frame);
        simulate(world, game, 0.15);
        screen.draw(world, options);
    }
    EXPECT_EQ(living_programs(), at_first);
}

INSTANTIATE_TEST_SUITE_P(Demos, Compiling, testing::Values("planet", "courier", "projective", "playground"),
                         [](const auto& demo) { return std::string(demo.param); });

} // namespace
} // namespace antipode::test
