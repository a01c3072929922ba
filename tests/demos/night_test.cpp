#include "support/support.hpp"

#include "common/lamps.hpp"
#include "courier/round.hpp"

#include <imgui.h>
#include <imgui_internal.h>

namespace antipode::test {
namespace {

bool is_shining(const Entity& lamp) {
    const EntityDef def = lamp.def();
    return (def.light && def.light->intensity > 0) || (def.material && def.material->emissive_strength > 0);
}

/// Shows a game's panel with no window, and clicks the slider of that name, near its left end.
void click_slider(World& world, Game& game, const char* label) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = {400, 400};
    io.Fonts->Build();
    const auto is_over_it = [&] {
        ImGui::NewFrame();
        ImGui::SetNextWindowPos({0, 0});
        ImGui::SetNextWindowSize(io.DisplaySize);
        ImGui::Begin("Panel");
        game.panel(world);
        const bool is_over = ImGui::GetHoveredID() == ImGui::GetID(label);
        ImGui::End();
        ImGui::EndFrame();
        return is_over;
    };
    io.MousePos = {20, 0}; // clear of its handle, which newer releases of Dear ImGui leave where it is
    while (!is_over_it() && io.MousePos.y < io.DisplaySize.y) io.MousePos.y += 5;
    io.MouseDown[0] = true;
    EXPECT_TRUE(is_over_it()) << label;
    ImGui::DestroyContext();
}

TEST(DemoLamps, EachComesOnAtDuskWhereItStands) {
    Game game;
    World world = demos::planet_demo(game);
    const Entity lighthouse = world.find("lighthouse lamp");
    for (const double hour : {12, 22, 9}) {
        world.set_hour_at(lighthouse, hour);
        simulate(world, game, 2 * World::step_duration);
        EXPECT_EQ(is_shining(lighthouse), hour == 22);
        int shining = 0;
        for (const Entity& lamp : world.tagged("lamp")) {
            shining += is_shining(lamp) ? 1 : 0;
            const Degrees sun = world.sun_height(lamp);
            if (std::abs(sun - demos::lighting_up) < 0.1) continue; // it may have crossed in the last step
            EXPECT_EQ(is_shining(lamp), sun < demos::lighting_up) << hour;
        }
        EXPECT_GT(shining, 5) << "it is always night somewhere";
    }
}

TEST(DemoLamps, OneThatWasSavedByDayLightsAsBrightlyAtNight) {
    World world(torus(50, 50));
    world.set_sky(SkyDef{});
    demos::add_lamp(world, {.name = "lamp", .light = LightDef{.intensity = 7}});
    const Scratch folder;
    save_scene(world, folder / "save.json");
    world = load_scene(folder / "save.json");
    EXPECT_FALSE(is_shining(world.find("lamp")));
    world.set_sky(SkyDef{.hour = 23});
    demos::tend_lamps(world);
    EXPECT_EQ(world.find("lamp").def().light.value().intensity, 7);
}

TEST(Planet, TheLighthouseTurnsAndItsBeamShowsAllTheWayRound) {
    Game game;
    World world = demos::planet_demo(game);
    const Entity lamp = world.find("lighthouse lamp");
    const Degrees before = lamp.bearing_to(world.player());
    simulate(world, game, 1);
    EXPECT_NEAR(std::remainder(lamp.bearing_to(world.player()) - before, 360), 30, 0.1);
    EXPECT_LT(lamp.distance_to(world.find("lighthouse")), 1e-6);
    for (int second = 0; second < 12; ++second) {
        simulate(world, game, 1);
        EXPECT_TRUE(lamp.children().at(0).get(&EntityDef::visible)) << second;
    }
}

TEST(Planet, TheHourSliderSetsThePlayersHourAndLightsTheLampsWhilePaused) {
    Game game;
    World world = demos::planet_demo(game);
    world.set_hour_at(world.player(), 12);
    simulate(world, game);
    ASSERT_FALSE(is_shining(world.find("lighthouse lamp")));
    click_slider(world, game, "hour");
    EXPECT_LT(world.hour_at(world.player()), 4);
    EXPECT_TRUE(is_shining(world.find("lighthouse lamp")));
}

TEST(Planet, TheBlockHeightSliderMovesTheBlocksAlone) {
    Game game;
    World world = demos::planet_demo(game);
    const Metres before = world.find("block 1").place().height;
    click_slider(world, game, "block height");
    EXPECT_GT(std::abs(world.find("block 1").place().height - before), 0.2);
    EXPECT_EQ(world.find("block 8").place().height, world.find("block 1").place().height);
    EXPECT_EQ(world.find("walker").place().height, 0);
}

TEST(MobiusDemo, NoBlockComesNearTheCameraAtTheStart) {
    Game game;
    World world = demos::mobius_demo(game);
    const Place eye = ray_under(world, {50, 50}, {100, 100}).from;
    // In this time each flies to where the next began.
    for (int step = 0; step < 100; ++step) {
        simulate(world, game, 0.1);
        for (const char* name : {"block 1", "block 2", "block 3"}) {
            ASSERT_GT(glm::length(world.find(name).to_local(eye)), 5) << name << " at " << world.time();
        }
    }
}

TEST(CourierNight, ARoundRunsFromAfternoonIntoNightAndTheCourierHasALight) {
    World world = demos::courier::make_land();
    demos::courier::Round round = demos::courier::Round::begin(world);
    Game game;
    EXPECT_GT(world.sun_height(world.player()), 10);
    EXPECT_GT(world.hour_at(world.player()), 15);
    EXPECT_FALSE(is_shining(world.find("lantern")));
    world.set_time(150);
    round.update(world, game, World::step_duration);
    EXPECT_LT(world.sun_height(world.player()), -10);
    EXPECT_TRUE(is_shining(world.find("lantern")));
    EXPECT_LT(world.find("lantern").distance_to(world.player()), 3);
}

TEST(CourierNight, ASaveWithNoSkyPlaysOnAtNoon) {
    World world = demos::courier::make_land();
    demos::courier::Round round = demos::courier::Round::begin(world);
    world.set_sky({});
    for (Entity& lamp : world.tagged("lamp")) lamp.destroy();
    const Seconds before = round.time_left;
    Game game;
    round.update(world, game, 1);
    EXPECT_EQ(round.time_left, before - 1);
    EXPECT_FALSE(world.sky());
}

} // namespace
} // namespace antipode::test
