#include "physics/stage.hpp"

#include "world/state.hpp"

namespace antipode::test {
namespace {

TEST(Properties, AreReadAndChangedOneAtATime) {
    World world(sphere(50));
    Entity crate = world.spawn({.name = "crate", .shape = box({1, 1, 1})});
    world.spawn({.name = "taken"});
    crate.set(&EntityDef::color, rgb(0xffcc00));
    crate.set(&EntityDef::mass, 12);
    crate.set(&EntityDef::name, "box");
    crate.set(&EntityDef::at, LatLon{10, 20, 5});
    crate.set(&EntityDef::body, Body::dynamic);
    EXPECT_EQ(crate.get(&EntityDef::color), rgb(0xffcc00));
    EXPECT_EQ(crate.get(&EntityDef::friction), 0.5);
    EXPECT_EQ(crate.def().mass, 12);
    EXPECT_EQ(world.find("box"), crate);
    EXPECT_FALSE(world.find("crate"));
    EXPECT_EQ(std::get<Place>(crate.get(&EntityDef::at)).height, 5);

    EXPECT_THAT(complaint([&] { crate.set(&EntityDef::mass, 0); }), HasSubstr("mass: found 0"));
    EXPECT_THAT(complaint([&] { crate.set(&EntityDef::name, "taken"); }), HasSubstr("duplicate"));
    EXPECT_THAT(complaint([&] { crate.set(&EntityDef::animation, Animation{"run"}); }),
                HasSubstr("no clips"));
    EXPECT_THAT(complaint([&] { world.spawn_player().set(&EntityDef::body, Body::fixed); }),
                HasSubstr("player"));
    EXPECT_EQ(crate.def().mass, 12);

    world.simulate(3);
    ASSERT_TRUE(crate.is_asleep());
    crate.set(&EntityDef::color, Color{});
    crate.set_value("hits", 1);
    EXPECT_TRUE(crate.is_asleep());
    crate.set(&EntityDef::gravity_scale, -1);
    world.simulate(1);
    EXPECT_NEAR(crate.place().height, 9.81 / 2, 1e-3);
}

TEST(Properties, TakeMemoryOnlyInTheEntitiesThatUseThem) {
    World world(sphere(50));
    const auto components_of = [&](const EntityDef& def) {
        const auto& parts = state_of(world).store[world.spawn(def).id()].parts;
        return std::apply([](const auto*... part) { return ((part != nullptr ? 1 : 0) + ...); }, parts);
    };
    EXPECT_EQ(components_of({}), 0);
    EXPECT_EQ(components_of({.shape = ball(1), .color = Color{}}), 1);
    EXPECT_EQ(components_of({.name = "a", .shape = ball(1), .friction = 1}), 3);
}

TEST(Traps, EditMovesWhatItIsToldToOrChangesNothing) {
    World world(sphere(50));
    Entity cart = world.spawn({.at = LatLon{5, 5}});
    Entity lamp = world.spawn({.at = cart.offset({0, 2, 0})});
    lamp.edit([](EntityDef& def) { def.opacity = 0.5; });
    EXPECT_EQ(lamp.parent(), cart);
    lamp.edit([&](EntityDef& def) { def.mass = 2, lamp.set_value("lit", true); });
    EXPECT_TRUE(lamp.value("lit", false));
    lamp.edit([](EntityDef& def) { std::get<Offset>(def.at).local.y = 3; });
    EXPECT_EQ(lamp.place().height, 3);
    EXPECT_THAT(complaint([&] { cart.edit([&](EntityDef& def) { def.mass = 5, def.at = lamp; }); }),
                HasSubstr("cycle"));
    EXPECT_THAT(complaint([&] { cart.edit([&](EntityDef& def) { def.mass = 0, def.at = XY{}; }); }),
                HasSubstr("mass"));
    EXPECT_EQ(cart.def().mass, 1);
    EXPECT_NEAR(cart.lat_lon().lat, 5, 1e-12);
    lamp.edit([](EntityDef& def) { def.at = LatLon{40, 0}; });
    EXPECT_FALSE(lamp.parent());
    EXPECT_NEAR(lamp.lat_lon().lat, 40, 1e-12);
}

TEST(Traps, TheTwinOfANamedEntityHasNoName) {
    World world(sphere(50));
    Entity guard = world.spawn({.name = "guard", .shape = ball(1), .mass = 80, .tags = {"enemy"}});
    EntityDef def = guard.def();
    const Entity twin = world.spawn(def);
    EXPECT_EQ(twin.name(), "");
    EXPECT_EQ(twin.def().mass, 80);
    EXPECT_EQ(world.tagged("enemy").size(), 2);
    EXPECT_EQ(world.find("guard"), guard);
    guard.destroy();
    EXPECT_EQ(world.spawn(def).name(), "guard");
    EXPECT_EQ(world.spawn(def).name(), "");
    def.name = world.spawn({.name = "captain"}).name();
    EXPECT_THAT(complaint([&] { world.spawn(def); }), HasSubstr("duplicate"));
}

TEST(Traps, ABadHandleIsToldApartAndTheCallIsNamed) {
    World world(sphere(50));
    Entity enemy = world.spawn({.name = "enemy"});
    Entity nameless = world.spawn({.at = enemy});
    enemy.destroy();
    Entity hero = world.spawn({});
    EXPECT_THAT(complaint([&] { enemy.turn(1); }),
                HasSubstr(R"(Entity::turn: found "enemy", which has been destroyed)"));
    EXPECT_THAT(complaint([&] { nameless.go({}); }),
                HasSubstr("Entity::go: found an entity that has been destroyed"));
    EXPECT_THAT(complaint([&] { world.find("enmy").heading(); }),
                HasSubstr("Entity::heading: found a null handle"));
    EXPECT_THAT(complaint([] { Entity().edit([](EntityDef&) {}); }),
                HasSubstr("Entity::edit: found a null handle"));
    EXPECT_THAT(complaint([&] { hero.face(enemy); }),
                HasSubstr(R"(Entity::face, as its location: found "enemy")"));
    EXPECT_THAT(complaint([&] { world.spawn_at(Entity(), {}); }),
                HasSubstr("World::spawn_at, as its location: found a null"));
    EXPECT_THAT(complaint([&] { world.neighbours(enemy, 1); }), HasSubstr("World::neighbours"));
    EXPECT_EQ(world.entity(hero.id()), hero);
    EXPECT_FALSE(world.entity(enemy.id()));
    EXPECT_FALSE(world.entity({UINT32_MAX, 1}));
}

TEST(Store, KeepsItsListsInOrderThroughAnyChurn) {
    World world(torus(100, 100));
    const Entity root = world.spawn({});
    std::vector<Entity> living{root};
    std::vector<Entity> children;
    std::set<EntityId> marked;
    Dice dice;
    for (int turn = 0; turn < 3000; ++turn) {
        const double roll = dice.between(0, 1);
        Entity chosen = living[static_cast<std::size_t>(dice.between(0, static_cast<double>(living.size())))];
        if (roll < 0.4 || chosen == root) {
            living.push_back(world.spawn({}));
        } else if (roll < 0.6) {
            std::erase(living, chosen);
            std::erase(children, chosen);
            chosen.destroy();
        } else if (roll < 0.8) {
            marked.erase(chosen.id()) > 0 ? chosen.remove_tag("a")
                                          : (marked.insert(chosen.id()), chosen.add_tag("a"));
        } else {
            std::erase(children, chosen) > 0 ? chosen.detach()
                                             : (children.push_back(chosen), chosen.attach_to(root));
        }
        if (dice.between(0, 1) > (turn < 1000 ? 0.3 : 0.005)) continue;
        std::vector<Entity> tagged = living;
        std::erase_if(tagged, [&](const Entity& entity) { return !marked.contains(entity.id()); });
        ASSERT_TRUE(world.entities() == living && world.tagged("a") == tagged && root.children() == children)
            << turn;
    }
}

} // namespace
} // namespace antipode::test
