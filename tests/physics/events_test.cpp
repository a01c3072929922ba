// The beginnings and ends of contacts, and triggers with many visitors.
#include "physics/stage.hpp"

#include "physics/step.hpp"
#include "world/state.hpp"

#include <map>

namespace antipode::test {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::SizeIs;

class Events : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Every, Events, testing::ValuesIn(every_surface()), name_of);

/// Follows a world's events as a game would, and fails at one that is out of turn.
class ContactLedger {
public:
    void play(World& world, Seconds duration) {
        for (int step = 0; step < std::lround(duration / World::step_duration); ++step) {
            world.step();
            for (const Contact& contact : world.contacts()) {
                EXPECT_TRUE(open_.insert(std::minmax({contact.mover.id(), contact.other.id()})).second);
                ++begun;
            }
            for (const auto& [mover, other] : world.ended_contacts()) {
                EXPECT_EQ(open_.erase(std::minmax({mover.id(), other.id()})), 1U);
                ++ended;
            }
        }
    }

    bool holds(const Entity& a, const Entity& b) const {
        return open_.contains(std::minmax({a.id(), b.id()}));
    }

    int begun = 0;
    int ended = 0;

private:
    std::set<std::pair<EntityId, EntityId>> open_;
};

/// A ball, a character or a projectile, just over a point.
Entity add_faller(Stage& stage, Body body, const Vec3& at) {
    if (body == Body::character) return stage.add_walker(at + Vec3(0, 0.05, 0), Vec3(0));
    return stage.add(at + Vec3(0, 0.05, 0), {.shape = ball(0.3), .body = body});
}

constexpr std::array fallers{Body::dynamic, Body::character, Body::projectile};

/// Each ends the contact of an entity with another.
const std::map<std::string, std::function<void(Stage&, Entity&)>> ways_to_part{
    {"destroyed", [](Stage&, Entity& entity) { entity.destroy(); }},
    {"moved",
     [](Stage& stage, Entity& entity) { entity.move_to(stage.world.place(stage.origin.offset({0, 5, 6}))); }},
    {"not solid", [](Stage&, Entity& entity) { entity.set(&EntityDef::solid, false); }},
    {"a trigger", [](Stage&, Entity& entity) { entity.set(&EntityDef::trigger, true); }},
    {"on no layer", [](Stage&, Entity& entity) { entity.set(&EntityDef::collides_with, Layers::none()); }}};

World saved_and_loaded(const World& world) {
    const Scratch folder;
    save_scene(world, folder / "save.json");
    return load_scene(folder / "save.json", catalogue_with_cylinder());
}

TEST_P(Events, AProjectilesContactGivesItsPointAndImpulse) {
    for (const Place& seam : awkward_places()) {
        Stage stage(surface(), seam);
        stage.world.set_gravity(0);
        const Entity wall = stage.add_block({0, 0, 0.6}, {3, 3, 1});
        const Entity bullet = stage.add({0, 1, -3}, {.shape = ball(0.25),
                                                     .body = Body::projectile,
                                                     .velocity = {0, 0, 10},
                                                     .mass = 2,
                                                     .restitution = 0.5});
        stage.world.simulate(1);
        ASSERT_THAT(stage.world.contacts(), ElementsAre(FieldsAre(bullet, wall, testing::_)));
        const Contact& contact = stage.world.contacts().front();
        EXPECT_TRUE(is_about(contact.point, {0, 0.25, 0.25}, 1e-4));
        EXPECT_NEAR(contact.impulse, 2 * (10 + 5), 1e-3);
        EXPECT_TRUE(is_about(stage.origin.to_local(contact.place), {0, 1.25, 0.1}, 1e-4));
        EXPECT_THAT(stage.world.ended_contacts(), ElementsAre(FieldsAre(bullet, wall)));
    }
}

TEST(Contacts, AProjectilesImpulseIsTheMomentumThatItsTargetGains) {
    Stage stage;
    stage.world.set_gravity(0);
    const Entity target = stage.add({0, 1, 2}, {.shape = ball(0.5), .body = Body::dynamic, .mass = 6});
    stage.add({0, 1.4, 0},
              {.shape = ball(0.1), .body = Body::projectile, .velocity = {0, 0, 200}, .mass = 0.1});
    stage.world.step();
    ASSERT_THAT(stage.world.contacts(), SizeIs(1));
    EXPECT_GT(target.velocity().z, 3);
    EXPECT_NEAR(stage.world.contacts().front().impulse, 6 * target.velocity().z, 1e-6);
}

TEST_P(Events, AContactEndsOnceHoweverItEndsAndNotWithSleep) {
    for (const Body body : fallers) {
        for (const auto& [way, part] : ways_to_part) {
            for (const bool changes_the_block : {false, true}) {
                SCOPED_TRACE(
                    fmt::format("body {}, {}, block: {}", static_cast<int>(body), way, changes_the_block));
                Stage stage(surface(), awkward_places().back());
                Entity block = stage.add_block({0, 0, 0.1}, {2, 2, 2});
                Entity faller = add_faller(stage, body, {0, 2, 0.1});
                ContactLedger ledger;
                ledger.play(stage.world, 1.5);
                ASSERT_TRUE(ledger.holds(block, faller));
                EXPECT_EQ(faller.is_asleep(), body == Body::dynamic);
                part(stage, changes_the_block ? block : faller);
                ledger.play(stage.world, World::step_duration);
                EXPECT_EQ(ledger.ended, 1);
                ledger.play(stage.world, 0.2);
                EXPECT_EQ(ledger.begun, 1);
                EXPECT_EQ(ledger.ended, 1);
            }
        }
    }
}

TEST(Contacts, ThatEndJustBeforeASaveAreReportedAfterIt) {
    for (const Body body : fallers) {
        for (const auto& [way, part] : ways_to_part) {
            for (const bool changes_the_block : {false, true}) {
                SCOPED_TRACE(
                    fmt::format("body {}, {}, block: {}", static_cast<int>(body), way, changes_the_block));
                Stage stage;
                Entity block = stage.add_block({0, 0, 0}, {2, 2, 2});
                Entity faller = add_faller(stage, body, {0, 2, 0});
                stage.world.simulate(1.5);
                World resting = saved_and_loaded(stage.world);
                resting.simulate(0.2);
                EXPECT_THAT(resting.ended_contacts(), IsEmpty());

                part(stage, changes_the_block ? block : faller);
                World resumed = saved_and_loaded(saved_and_loaded(stage.world));
                resumed.simulate(0.2);
                EXPECT_THAT(resumed.contacts(), IsEmpty());
                ASSERT_THAT(resumed.ended_contacts(), SizeIs(1));
                const auto& [mover, other] = resumed.ended_contacts().front();
                EXPECT_EQ(mover && other, way != "destroyed");
                EXPECT_TRUE(mover.id() != EntityId{} && other.id() != EntityId{});
            }
        }
    }
}

TEST_P(Events, EachBeginningInAJumbleHasOneEnd) {
    for (const Place& seam : awkward_places()) {
        Stage stage(surface(), seam);
        Dice dice;
        std::vector<Entity> all{stage.add_block({0, 0, 0}, {2, 0.5, 2})};
        for (std::size_t i = 0; i < 12; ++i) {
            all.push_back(
                add_faller(stage, fallers.at(i % 3), {0, dice.between(1, 6), dice.between(-1.5, 1.5)}));
        }
        ContactLedger ledger;
        ledger.play(stage.world, 1.5);
        for (auto way = ways_to_part.begin(); !all.empty(); all.pop_back()) {
            way->second(stage, all.back());
            if (++way == ways_to_part.end()) way = ways_to_part.begin();
            ledger.play(stage.world, 0.05);
            if (all.back()) all.back().destroy();
        }
        ledger.play(stage.world, World::step_duration);
        EXPECT_GE(ledger.begun, 12);
        EXPECT_EQ(ledger.ended, ledger.begun);
    }
}

TEST(Contacts, EndOnceWhenBothPartiesGoTogether) {
    Stage stage;
    Entity lower = stage.add_crate({0, 0, 0});
    Entity upper = stage.add_crate({0, 1, 0});
    ContactLedger ledger;
    ledger.play(stage.world, 1);
    EXPECT_TRUE(ledger.holds(lower, upper) && ledger.holds(lower, Entity()));
    lower.destroy();
    upper.destroy();
    ledger.play(stage.world, 0.1);
    EXPECT_EQ(ledger.ended, 2);
}

TEST(Contacts, GoOnIfABodyIsSolidAgainBeforeTheNextStep) {
    Stage stage;
    Entity crate = stage.add_crate({0, 0, 0});
    stage.world.simulate(1);
    for (const bool solid : {false, true}) crate.set(&EntityDef::solid, solid);
    stage.world.step();
    EXPECT_THAT(stage.world.contacts(), IsEmpty());
    EXPECT_THAT(stage.world.ended_contacts(), IsEmpty());
}

TEST(Contacts, OfAWeightlessArrowLastUntilItsTargetGoes) {
    for (const auto& [way, part] : ways_to_part) {
        Stage stage;
        stage.world.set_gravity(0);
        Entity target = stage.add_block({0, 0, 2}, {2, 2, 1});
        const Entity arrow =
            stage.add({0, 1, 0}, {.shape = ball(0.05), .body = Body::projectile, .velocity = {0, 0, 30}});
        stage.add({5, 1, 0}, {.shape = ball(0.05), .body = Body::projectile, .velocity = {0, -30, 0}});
        stage.world.simulate(1);
        EXPECT_THAT(stage.world.contacts(), SizeIs(2));
        EXPECT_THAT(stage.world.ended_contacts(), IsEmpty());
        part(stage, target);
        stage.world.simulate(1);
        EXPECT_THAT(stage.world.ended_contacts(), ElementsAre(FieldsAre(arrow, target))) << way;
    }
}

TEST(Contacts, AtSeveralPointsAreOneWithTheWholeImpulse) {
    Stage stage;
    const EntityId barge = stage.add_crate({0, 0, 0}).id();
    const EntityId first = stage.add_crate({5, 0, 0}).id();
    const EntityId second = stage.add_crate({9, 0, 0}).id();
    Store& store = state_of(stage.world).store;
    Step step{store, {0, false}, World::step_duration};
    const Vec3 up(0, 1, 0);
    step.report(store[barge], {{barge, second, up, {-1, 0, 0}, 1},
                               {barge, first, up, {0, 0, 0}, 7},
                               {barge, second, {1, 0, 0}, {9, 9, 9}, 2},
                               {barge, second, up, {1, 0, 0}, 3}});
    EXPECT_THAT(step.events.contacts, ElementsAre(FieldsAre(barge, first, up, Vec3(0), 7),
                                                  FieldsAre(barge, second, up, Vec3(0.5, 0, 0), 6)));

    // The pair lasts until neither lists the other.
    step.report(store[first], {{first, barge}});
    step.report(store[barge], {{barge, second}});
    EXPECT_THAT(step.events.endings, IsEmpty());
    step.report(store[first], {});
    EXPECT_THAT(step.events.endings, SizeIs(1));
    EXPECT_THAT(step.events.contacts, SizeIs(2));
}

TEST(Contacts, InACloneNameItsOwnEntities) {
    Stage stage;
    Entity crate = stage.add_crate({0, 0, 0});
    stage.world.simulate(1);
    crate.set_velocity({0, 5, 0});
    stage.world.simulate(0.2);
    state_of(stage.world).crushes.push_back({crate, crate});
    World copy = stage.world.clone();
    const Entity twin = copy.entity(crate.id());
    EXPECT_THAT(copy.ended_contacts(), ElementsAre(FieldsAre(twin, Entity())));
    EXPECT_THAT(copy.crushes(), ElementsAre(FieldsAre(twin, twin)));
    copy.step();
    EXPECT_THAT(copy.ended_contacts(), IsEmpty());
    EXPECT_THAT(copy.crushes(), IsEmpty());
}

TEST_P(Events, ATriggerKeepsCountOfACrowdThroughASave) {
    Stage stage(surface(), awkward_places().back());
    stage.world.set_gravity(0);
    const Entity zone = stage.add({0, 0, 0}, {.name = "zone", .shape = box({4, 40, 4}), .trigger = true});
    std::vector<Entity> crowd;
    for (int i = 0; i < 300; ++i) {
        const auto [level, file] = std::div(i, 10);
        crowd.push_back(
            stage.add({0, 1 + level, 0.3 * file - 1.4}, {.shape = box(Vec3(0.1)), .body = Body::dynamic}));
    }
    stage.world.simulate(0.1);
    EXPECT_THAT(stage.world.trigger_events(), SizeIs(300));
    EXPECT_EQ(zone.touching(), crowd);

    crowd[7].destroy();
    ways_to_part.at("moved")(stage, crowd[100]);
    World resumed = saved_and_loaded(stage.world);
    for (World* const world : {&stage.world, &resumed}) {
        world->simulate(0.1);
        EXPECT_THAT(
            world->trigger_events(),
            testing::AllOf(SizeIs(2), testing::Each(FieldsAre(world->find("zone"), testing::_, false))));
        EXPECT_THAT(world->find("zone").touching(), SizeIs(298));
        EXPECT_THAT(world->ended_contacts(), IsEmpty());
    }
}

} // namespace
} // namespace antipode::test
