// A game's own values, tags and timers.
#include "support/support.hpp"

namespace antipode::test {
namespace {

using testing::ElementsAre;

World through_a_save(const World& world) {
    const Scratch folder;
    save_scene(world, folder / "save.json");
    return load_scene(folder / "save.json");
}

TEST(Values, OfEveryTypeComeBackFromASave) {
    World world(sphere(50));
    const std::map<std::string, std::vector<int>> rooms{{"hall", {1, 2}}, {"", {}}};
    Entity chest = world.spawn({.name = "chest"});
    chest.set_value("open", true);
    chest.set_value("seed", UINT64_MAX);
    chest.set_value("debt", INT64_MIN);
    chest.set_value("weight", 0.1 + 0.2);
    chest.set_value("a \"b\".c", "é {0} %s");
    chest.set_value("hinge", Vec3(1, 2.5, -3));
    chest.set_value("paint", rgb(0x01fe80));
    chest.set_value("rooms", rooms);
    world.set_value("flags", std::vector{true, false});

    const World loaded = through_a_save(world);
    const Entity again = loaded.find("chest");
    EXPECT_TRUE(again.value("open", false));
    EXPECT_EQ(again.value("seed").as<std::uint64_t>(), UINT64_MAX);
    EXPECT_EQ(again.value("debt").as<std::int64_t>(), INT64_MIN);
    EXPECT_EQ(again.value("weight", 0.0), 0.1 + 0.2);
    EXPECT_EQ(again.value("a \"b\".c", ""), "é {0} %s");
    EXPECT_EQ(again.value("hinge", Vec3(0)), Vec3(1, 2.5, -3));
    EXPECT_EQ(again.value("paint", Color{}), rgb(0x01fe80));
    EXPECT_EQ(again.value("rooms", decltype(rooms){}), rooms);
    EXPECT_THAT(loaded.value("flags").as<std::vector<bool>>(), ElementsAre(true, false));
    EXPECT_EQ(again.value("absent", 7), 7);
}

TEST(Values, ShareTheDataThatADesignerWrote) {
    const World world = parse_scene(R"({"surface": {"type": "sphere", "radius": 50}, "entities": [
        {"name": "door", "data": {"z": 1.50, "lock": {"key": "red", "pins": [3, 4.0]}, "a": null, "gone": 1}}]})");
    Entity door = world.find("door");
    EXPECT_EQ(door.value("lock")["key"].as<std::string>(), "red");
    EXPECT_THAT(door.value("lock")["pins"].as<std::vector<int>>(), ElementsAre(3, 4));
    EXPECT_EQ(door.value("latch")["side"].value_or("left"), "left");
    EXPECT_EQ(door.value("a", 5), 5);
    door.set_value("a", 6);
    door.set_value("gone", {});
    door.set_value("new", false);
    EXPECT_EQ(door.data(), R"({"z":1.50,"lock":{"key":"red","pins":[3,4.0]},"a":6,"new":false})");
    door.set_data(R"({"a": 9})");
    EXPECT_EQ(door.value("a", 0), 9);
    EXPECT_FALSE(door.value("z").exists());
}

TEST(Values, OfTheWrongTypeAreRefusedByName) {
    World world(sphere(50));
    Entity door = world.spawn({.name = "door", .data = R"({"pins": [3, "x"], "width": 2.5, "count": 300})"});
    const std::string before = door.data();
    EXPECT_THAT(complaint([&] { door.value("pins").as<std::vector<int>>(); }),
                HasSubstr(R"("door": data.pins[1]: found "x"; expected a whole number)"));
    EXPECT_THAT(complaint([&] { door.value("width", 1); }), HasSubstr("data.width: found 2.5"));
    EXPECT_THAT(complaint([&] { door.value("count").as<std::uint8_t>(); }), HasSubstr("0 to 255"));
    EXPECT_THAT(complaint([&] { door.value("key").as<bool>(); }), HasSubstr("data.key: found nothing"));
    EXPECT_THAT(complaint([&] { door.set_value("x", std::nan("")); }), HasSubstr("finite"));
    EXPECT_THAT(complaint([&] { door.set_value("\xff", 1); }), HasSubstr("UTF-8"));
    DataValue deep = 1;
    for (std::size_t level = 0; level < limits::nesting; ++level) deep = std::vector<DataValue>(1, deep);
    EXPECT_THAT(complaint([&] { door.set_value("x", deep); }), HasSubstr("nesting"));
    EXPECT_EQ(door.data(), before);

    world.set_data("[1, 2]");
    EXPECT_THAT(complaint([&] { world.set_value("score", 1); }), HasSubstr("an object"));
    EXPECT_EQ(world.data(), "[1, 2]");
}

TEST(Tags, ListEntitiesInTheOrderOfTheirSpawning) {
    World world(sphere(50));
    Entity first = world.spawn({.name = "first"});
    Entity second = world.spawn({.tags = {"enemy", "flying", "enemy"}});
    Entity third = world.spawn({.name = "third", .tags = {"enemy"}});
    first.add_tag("enemy");
    first.add_tag("enemy");
    third.set(&EntityDef::name, "last");
    EXPECT_THAT(world.tagged("enemy"), ElementsAre(first, second, third));
    second.remove_tag("enemy");
    EXPECT_TRUE(second.has_tag("flying"));
    EXPECT_FALSE(second.has_tag("enemy"));
    second.destroy();
    EXPECT_THAT(world.tagged("flying"), IsEmpty());
    const World loaded = through_a_save(world);
    EXPECT_THAT(loaded.tagged("enemy"), ElementsAre(loaded.find("first"), loaded.find("last")));
    EXPECT_THAT(complaint([&] { world.spawn({.tags = std::vector<std::string>(65, "a")}); }),
                HasSubstr("at most 64"));
}

TEST(Timers, RingOnTheStepThatTheyAreDueForAnHour) {
    World world(sphere(50));
    world.set_time(1e6);
    world.start_timer("wave", 2, 0.5);
    int rings = 0;
    for (int step = 1; step <= 60 * 3600; ++step) {
        world.step();
        const bool rang = world.timer_rang("wave");
        ASSERT_EQ(rang, step >= 120 && step % 30 == 0) << step;
        rings += rang ? 1 : 0;
    }
    EXPECT_EQ(rings, 7197);
}

TEST(Timers, AreGivenToEveryCopyThatASceneMakes) {
    World world = parse_scene(R"({"surface": {"type": "sphere", "radius": 50},
        "prefabs": {"nest": [{"tags": ["timed"], "timers": {"hatch": {"wait": 2}}}]},
        "entities": [{"prefab": "nest", "tags": ["timed"], "scatter": {"count": 3}, "timers": {"hatch": {"wait": 2}}}]})");
    world.simulate(2);
    EXPECT_EQ(
        std::ranges::count_if(world.tagged("timed"), [](Entity each) { return each.timer_rang("hatch"); }),
        6);
}

TEST(Timers, KeepTheirTimeAndTheirUnheardRingsThroughASave) {
    World world(sphere(50));
    Entity bomb = world.spawn({.name = "bomb"});
    bomb.start_timer("fuse", 5);
    world.start_timer("heard", 1);
    world.start_timer("unheard", 1, 0.75);
    world.start_timer("stopped", 1);
    world.stop_timer("stopped");
    world.simulate(2);
    world.set_time(0);
    EXPECT_TRUE(world.timer_rang("heard"));

    World loaded = through_a_save(world);
    EXPECT_FALSE(loaded.timer_rang("heard") || loaded.timer_rang("stopped"));
    EXPECT_TRUE(loaded.timer_rang("unheard") && loaded.timer_rang("unheard"));
    EXPECT_FALSE(loaded.timer_rang("unheard"));
    EXPECT_NEAR(loaded.time_left("unheard"), 0.5, 1e-9);
    EXPECT_NEAR(loaded.find("bomb").time_left("fuse"), 3, 1e-9);
    loaded.simulate(3);
    EXPECT_EQ(loaded.find("bomb").time_left("fuse"), 0);
    EXPECT_TRUE(loaded.find("bomb").timer_rang("fuse"));
    EXPECT_FALSE(loaded.find("bomb").timer_rang("fuse"));
    EXPECT_THAT(complaint([&] { world.start_timer("x", 1, -1); }), HasSubstr("then_every"));
}

} // namespace
} // namespace antipode::test
