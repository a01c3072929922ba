#include "script/scripted.hpp"

namespace antipode::test {
namespace {

TEST(FedButtons, APressFromAnUpdateReachesTheControllerAndTheNextUpdateOnce) {
    ScriptedGame played;
    played.open(R"(
        local step = 0
        function update()
          step = step + 1
          if input:pressed("jump") then print(step) end
          if step == 10 then input:feed("space", 1) end
          if step == 12 then input:feed("space", 0) end
        end)",
                R"(, "player": "me", "entities": [)" + scripted_player + "}]");
    played.step(30);
    EXPECT_THAT(played.printed, testing::ElementsAre("11"));
    EXPECT_GT(played.world.player().place().height, 0.5);
    EXPECT_FALSE(played.game.input.held("jump"));
}

TEST(FedButtons, BetweenUpdatesTheyActAtOnce) {
    ScriptedGame played;
    played.open("");
    played.lua(R"(input:feed("w", 0.75))");
    EXPECT_EQ(played.game.input.amount("forward"), 0.75);
}

} // namespace
} // namespace antipode::test
