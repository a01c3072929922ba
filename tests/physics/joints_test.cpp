#include "physics/stage.hpp"

namespace antipode::test {
namespace {

/// The mean time between the moments at which `value` rises through 0, and its greatest size in the last
/// tenth.
std::pair<Seconds, double> swing_of(World& world, Seconds duration, const std::function<double()>& value) {
    std::vector<Seconds> rises;
    double largest = 0;
    for (const Seconds end = world.time() + duration; world.time() < end;) {
        const double before = value();
        world.step();
        if (before < 0 && value() >= 0) {
            rises.push_back(world.time() - World::step_duration * value() / (value() - before));
        }
        if (world.time() > end - duration / 10) largest = std::max(largest, std::abs(value()));
    }
    return {rises.size() < 2 ? 0 : (rises.back() - rises.front()) / static_cast<double>(rises.size() - 1),
            largest};
}

TEST(Joints, APendulumKeepsItsPeriodAndItsSwing) {
    for (const JointType type : {JointType::ball, JointType::hinge, JointType::rope}) {
        for (const Metres length : {0.25, 2.0, 8.0}) {
            Stage stage(plain());
            const Radians angle = radians(10);
            const Metres radius = length / 20;
            const Vec3 to_pivot = length * Vec3(0, std::cos(angle), -std::sin(angle));
            const Entity bob = stage.add_body(Vec3(0, 10 - radius, 0) - to_pivot, {.shape = ball(radius)});
            stage.world.join(bob, {.type = type, .anchor = to_pivot + Vec3(0, radius, 0), .axis = {1, 0, 0}});
            const auto [period, reach] = swing_of(stage.world, 60, [&] { return stage.where(bob).z; });
            const double inertia = length * length + (type == JointType::rope ? 0 : 0.4 * radius * radius);
            const Seconds expected =
                2 * pi * std::sqrt(inertia / (gravity * length)) * (1 + angle * angle / 16);
            EXPECT_NEAR(period, expected, 0.002 * expected)
                << static_cast<int>(type) << ", " << length << " m";
            EXPECT_NEAR(reach, -to_pivot.z, 0.05 * -to_pivot.z)
                << static_cast<int>(type) << ", " << length << " m";
        }
    }
}

TEST(Joints, AWideSwingLosesLittleInAMinute) {
    Stage stage(plain());
    const Entity bob = stage.add_body({0, 10, 2}, {.shape = ball(0.1)});
    const Joint pivot =
        stage.world.join(bob, {.type = JointType::hinge, .anchor = Vec3(0, 0.1, -2), .axis = {1, 0, 0}});
    const auto [period, reach] = swing_of(stage.world, 60, [&] { return pivot.position() - 90; });
    EXPECT_NEAR(reach, 90, 3);
    EXPECT_NEAR(period, 1.1803 * 2 * pi * std::sqrt(2 / gravity), 0.03);
}

TEST(Joints, ASpringKeepsItsPeriodAndSagsByItsLoad) {
    for (const auto& [mass, stiffness] : {std::pair(0.01, 1.0), {2.0, 50.0}, {1000.0, 4e5}}) {
        for (const JointType type : {JointType::spring, JointType::slider}) {
            Stage stage(plain());
            const Entity weight = stage.add_body({0, 10, 0}, {.shape = box(Vec3(0.2)), .mass = mass});
            stage.world.join(weight, {.type = type, .anchor = Vec3(0, 3, 0), .stiffness = stiffness});
            const Metres sag = mass * gravity / stiffness;
            const auto [period, reach] =
                swing_of(stage.world, 60, [&] { return stage.where(weight).y - 10 + sag; });
            EXPECT_NEAR(period, 2 * pi * std::sqrt(mass / stiffness), 0.001);
            EXPECT_NEAR(reach, sag, 0.01 * sag);
        }
    }
}

TEST(Joints, ADampedOrVeryStiffSpringSettles) {
    for (const auto& [stiffness, damping] : {std::pair(100.0, 10.0), {1e9, 0.0}}) {
        Stage stage(plain());
        const Entity weight = stage.add_body({0, 10, 0}, {.shape = box(Vec3(0.2)), .mass = 2});
        const Joint joint = stage.world.join(weight, {.type = JointType::spring,
                                                      .anchor = Vec3(0, 1.1, 0),
                                                      .stiffness = stiffness,
                                                      .damping = damping});
        stage.world.simulate(6);
        EXPECT_NEAR(joint.position(), 1 + 2 * gravity / stiffness, 0.002);
        EXPECT_NEAR(joint.force(), 2 * gravity, 0.2);
        EXPECT_TRUE(weight.is_asleep());
    }
}

TEST(Joints, ARopeIsSlackUntilItsLength) {
    Stage stage(plain());
    const Entity weight = stage.add_body({0, 10, 0}, {.shape = ball(0.1)});
    Joint line = stage.world.join(weight, {.type = JointType::rope, .anchor = Vec3(0, 1.1, 0), .length = 4});
    stage.world.simulate(0.5);
    EXPECT_NEAR(weight.velocity().y, -0.5 * gravity, 1e-6);
    stage.world.simulate(3);
    EXPECT_TRUE(is_about(stage.where(weight), {0, 7, 0}, 1e-3));
    line.set_length(2);
    stage.world.simulate(4);
    EXPECT_TRUE(is_about(stage.where(weight), {0, 9, 0}, 1e-3));
}

TEST(Joints, ADoorStopsAtItsLimitsAndAMotorWorksIt) {
    Stage stage(sphere(50));
    const Entity post = stage.add_block({-0.6, 0, 0}, {0.2, 2.2, 0.2});
    Entity door = stage.add_body({0, 0.05, 0}, {.shape = box({1, 2, 0.05}), .mass = 20});
    Joint joint = stage.world.join(
        door, post, {.type = JointType::hinge, .anchor = Vec3(-0.5, 1, 0), .limits = Range{-100, 30}});
    stage.world.simulate(2);
    EXPECT_TRUE(door.is_asleep());
    EXPECT_NEAR(joint.force(), 20 * gravity, 0.5);
    EXPECT_NEAR(joint.torque(), 10 * gravity, 0.5);
    door.apply_impulse({0, 0, 400}, {0.4, 0, 0});
    for (int step = 0; step < 120; ++step) {
        stage.world.step();
        ASSERT_GT(joint.position(), -101);
    }
    EXPECT_NEAR(joint.position(), -100, 0.5);
    joint.set_motor(Motor{.speed = 40, .strength = 500});
    stage.world.simulate(2);
    EXPECT_NEAR(joint.position(), -20, 0.5);
    stage.world.simulate(60);
    EXPECT_NEAR(joint.position(), 30, 0.1);
    EXPECT_TRUE(is_about(stage.origin.to_local(door.tilted_offset({-0.5, 1, 0})), {-0.5, 1.05, 0}, 1e-3));
}

TEST(Joints, AMotorIsNoStrongerThanItsStrength) {
    Stage stage(plain());
    const Entity lift = stage.add_body({0, 1, 0}, {.shape = box({1, 0.2, 1}), .mass = 10});
    Joint rail =
        stage.world.join(lift, {.type = JointType::slider, .limits = Range{0, 3}, .motor = Motor{100, 90}});
    const Entity wheel = stage.add_body({5, 1, 0}, {.shape = cylinder(1, 0.2), .mass = 4});
    const Joint axle = stage.world.join(wheel, {.type = JointType::hinge, .motor = Motor{720, 2}});
    stage.world.simulate(2);
    EXPECT_NEAR(rail.position(), 0, 1e-3);
    EXPECT_NEAR(spin_of(wheel).y, 2, 1e-3);
    rail.set_motor(Motor{100, 10 * gravity + 10});
    stage.world.simulate(1);
    EXPECT_NEAR(lift.velocity().y, 1, 1e-3);
    stage.world.simulate(57);
    EXPECT_NEAR(rail.position(), 3, 1e-3);
    EXPECT_NEAR(axle.position(), 720 * (60 - 2 * pi), 5);
}

TEST(Joints, ABallJointKeepsToItsCone) {
    Stage stage(plain());
    const Entity stick = stage.add_body({0, 1, 0}, {.shape = box({0.1, 1, 0.1}), .velocity = {0.3, 0, 0.2}});
    const Joint joint =
        stage.world.join(stick, {.type = JointType::ball, .anchor = Vec3(0), .limits = Range{0, 40}});
    stage.world.simulate(5);
    EXPECT_NEAR(joint.position(), 40, 0.2);
    EXPECT_NEAR(degrees(std::acos(stick.tilted({0, 1, 0}).y)), 40, 0.2);
}

TEST(Joints, AWeldedPairTumblesAsOneAndKeepsItsMomentum) {
    Stage stage(plain());
    stage.world.set_gravity(0);
    stage.world.set_ground(std::nullopt);
    const Entity head = stage.add_body({}, {.shape = box(Vec3(0.5)), .mass = 50});
    Entity handle = stage.add_body({0, 0.2, 1.25}, {.shape = box({0.1, 0.1, 2})});
    stage.world.join(handle, head, {.type = JointType::fixed});
    handle.apply_impulse({20, 5, 0}, {0, 0, 1});
    stage.world.simulate(60);
    EXPECT_TRUE(is_about(stage.origin.to_local(head.tilted_offset({0, 0.25, 1.25})),
                         stage.where(handle) + Vec3(0, 0.05, 0), 0.005));
    EXPECT_TRUE(is_about(50.0 * stage.origin.vector_from(head, head.velocity()) +
                             stage.origin.vector_from(handle, handle.velocity()),
                         {20, 5, 0}, 1e-3));
}

TEST(Joints, OneBreaksOnlyPastItsLimit) {
    for (const JointType type : {JointType::fixed, JointType::ball, JointType::hinge, JointType::rope}) {
        for (const double strength : {0.9, 1.1}) {
            Stage stage(plain());
            const Entity weight = stage.add_body({0, 5, 0}, {.shape = box({1, 1, 1}), .mass = 10});
            const Joint joint = stage.world.join(weight, {.type = type,
                                                          .name = "hook",
                                                          .anchor = Vec3(0, 2, 0),
                                                          .breaking_force = strength * 10 * gravity});
            stage.world.simulate(3);
            EXPECT_EQ(static_cast<bool>(joint), strength > 1);
            EXPECT_NEAR(stage.where(weight).y, joint ? 5 : 0, 0.002);
            ASSERT_EQ(stage.world.broken_joints().size(), joint ? 0 : 1);
            if (joint) continue;
            EXPECT_EQ(stage.world.broken_joints().front().name, "hook");
            EXPECT_EQ(stage.world.broken_joints().front().a, weight);
            EXPECT_THAT(complaint([&] { joint.position(); }), HasSubstr("Joint::position"));
        }
    }
}

TEST(Joints, WhatHangsFromAThingFollowsItAndFallsWithoutIt) {
    Stage stage(sphere(100));
    Entity crane = stage.add_block({0, 8, 0}, {1, 1, 1});
    const Entity load = stage.add_body({0, 4, 0}, {.shape = box({1, 1, 1}), .damping = 1});
    const Joint line = stage.world.join(load, crane, {.type = JointType::rope});
    stage.world.simulate(2);
    ASSERT_TRUE(load.is_asleep());
    crane.drive_to(stage.origin.offset({0, 10, 10}), 5);
    stage.world.simulate(25);
    EXPECT_TRUE(is_about(stage.where(load), {0, 6, 10}, 0.02));
    crane.destroy();
    EXPECT_FALSE(line);
    stage.world.simulate(4);
    EXPECT_NEAR(stage.where(load).y, 0, 0.002);
    EXPECT_THAT(stage.world.joints(), IsEmpty());
}

struct Chain {
    /// From `start` along z. Its first link is held to the world.
    Chain(Stage& stage, const Vec3& start, int count, Metres pitch, JointType type) {
        for (int i = 0; i < count; ++i) {
            const Entity link = stage.add_body(start + Vec3(0, 0, (i + 0.5) * pitch),
                                               {.shape = box(pitch * Vec3(0.2, 0.2, 0.8))});
            JointDef def{.type = type, .anchor = pitch * Vec3(0, 0.1, -0.5), .axis = {1, 0, 0}};
            if (type == JointType::rope) {
                def = {.type = JointType::rope,
                       .anchor = pitch * Vec3(0, 0.1, -0.6),
                       .end = pitch * Vec3(0, 0.1, -0.4)};
            }
            i == 0 ? stage.world.join(link, def) : stage.world.join(link, links.back(), def);
            links.push_back(link);
        }
    }

    std::vector<Entity> links;
};

TEST(Joints, ASwingingChainHoldsAHeavyWeight) {
    for (const JointType type : {JointType::ball, JointType::hinge, JointType::rope}) {
        for (const auto& [pitch, mass] : {std::pair(0.05, 10.0), {0.5, 1.0}, {0.5, 100.0}, {0.5, 1000.0}}) {
            Stage stage(plain());
            Chain chain(stage, {0, 20, 0}, 15, pitch, type);
            chain.links.back().set(&EntityDef::mass, mass);
            Metres farthest = 0;
            Metres highest = 0;
            for (int step = 0; step < 600; ++step) {
                stage.world.step();
                farthest = std::max(farthest, glm::distance(stage.where(chain.links.back()), Vec3(0, 20, 0)));
                Metres centre = 0;
                for (const Entity& link : chain.links) {
                    centre += link.get(&EntityDef::mass) * (stage.where(link).y - 20) / (14 + mass);
                }
                highest = std::max(highest, centre);
            }
            const auto label = fmt::format("type {}, {} m, {} kg", static_cast<int>(type), pitch, mass);
            EXPECT_NEAR(farthest, 14.5 * pitch, 0.03 * 15 * pitch) << label;
            EXPECT_LT(highest, 0.01 * pitch) << label;
        }
    }
}

TEST(Joints, ALightHubHoldsOutAHeavyArm) {
    const std::array<JointDef, 3> elbows{
        {{.type = JointType::fixed},
         {.type = JointType::hinge, .anchor = Vec3(-1.5, 0.1, 0), .axis = {0, 0, 1}, .motor = Motor{0, 1e4}},
         {.type = JointType::hinge,
          .anchor = Vec3(-1.5, 0.1, 0),
          .axis = {0, 0, 1},
          .limits = Range{0, 40}}}};
    for (const Kilograms mass : {0.1, 1.0, 5.0}) {
        for (const JointDef& elbow : elbows) {
            Stage stage(plain());
            const Entity hub = stage.add_body({0, 5, 0}, {.shape = box(Vec3(0.2)), .mass = mass});
            const Entity arm = stage.add_body({1.5, 5, 0}, {.shape = box({3, 0.2, 0.2}), .mass = 100});
            stage.world.join(hub, {.type = JointType::hinge});
            stage.world.join(arm, hub, elbow);
            stage.world.simulate(2);
            EXPECT_TRUE(arm.is_asleep()) << mass;
            EXPECT_TRUE(is_about(stage.where(arm), {1.5, 5, 0}, 0.01)) << mass;
        }
    }
}

TEST(Joints, AWeldedBeamAndAChainWithATonneOnItHoldTheirShapes) {
    Stage stage(plain());
    Entity tip;
    for (int i = 0; i < 15; ++i) {
        const Entity next = stage.add_body({i, 5, 3}, {.shape = box({1, 0.3, 0.3}), .mass = 10});
        tip ? stage.world.join(next, tip, {}) : stage.world.join(next, {});
        tip = next;
    }
    Entity weight;
    for (int i = 0; i < 15; ++i) {
        const Entity next = stage.add_body({0, 20 - 0.5 * i, 0},
                                           {.shape = box({0.1, 0.5, 0.1}), .mass = i < 14 ? 1.0 : 1000});
        const JointDef link{.type = JointType::ball, .anchor = Vec3(0, 0.5, 0)};
        weight ? stage.world.join(next, weight, link) : stage.world.join(next, link);
        weight = next;
    }
    stage.world.simulate(2);
    EXPECT_TRUE(tip.is_asleep() && weight.is_asleep());
    EXPECT_TRUE(is_about(stage.where(tip), {14, 5, 3}, 0.03));
    EXPECT_TRUE(is_about(stage.where(weight), {0, 13, 0}, 0.01));
}

TEST(Joints, ABridgeOfPlanksOnShortRopesComesToRestUnderALoad) {
    for (const Kilograms load : {1.0, 70.0, 600.0}) {
        Stage stage(plain());
        std::vector<Entity> planks;
        for (int i = 0; i < 12; ++i) {
            const Entity plank =
                stage.add_body({0, 4, 0.5 * i}, {.shape = box({1.5, 0.08, 0.4}), .mass = 6, .damping = 0.5});
            for (const Metres x : {-0.7, 0.7}) {
                const JointDef tie{.type = JointType::rope,
                                   .anchor = Vec3(x, 0.04, -0.3),
                                   .end = Vec3(x, 0.04, -0.2),
                                   .length = 0.11};
                i == 0 ? stage.world.join(plank, tie) : stage.world.join(plank, planks.back(), tie);
                if (i == 11) {
                    stage.world.join(
                        plank,
                        {.type = JointType::rope, .anchor = Vec3(x, 0.04, 0.3), .end = Vec3(x, 0.04, 0.2)});
                }
            }
            planks.push_back(plank);
        }
        const Entity crate = stage.add_body(
            {0.2, 4.1, 2.75}, {.shape = box({0.6, 0.3, 0.8}), .mass = load, .friction = 1, .damping = 0.5});
        stage.world.simulate(30);
        EXPECT_TRUE(crate.is_asleep()) << load << " kg";
        EXPECT_NEAR(stage.where(crate).y, 3.5, 0.2) << load << " kg";
        for (const Joint& tie : stage.world.joints()) {
            ASSERT_LT(tie.position(), 0.11 + 0.001 + 5e-6 * load) << load << " kg";
        }
    }
}

TEST(Joints, AChainRightRoundAPlanetStaysWhole) {
    const std::vector<std::tuple<Surface, Metres, Degrees>> laps{{sphere(5), 10 * pi, 0.0},
                                                                 {projective_plane(8), 8 * pi, 0.0},
                                                                 {klein(30, 20), 30.0, 90.0},
                                                                 {klein(30, 20), 20.0, 0.0}};
    for (const auto& [surface, lap, heading] : laps) {
        World world(surface);
        const Place ahead = world.place(XY{.height = 0.5, .heading = heading});
        constexpr int count = 40;
        const Metres pitch = lap / count;
        std::vector<Entity> links;
        links.reserve(count);
        for (int i = 0; i < count; ++i) {
            links.push_back(world.spawn({.at = surface.go(ahead, {0, 0, i * pitch}),
                                         .shape = box({0.2, 0.2, 0.9 * pitch}),
                                         .body = Body::dynamic}));
        }
        for (std::size_t i = 0; i < count; ++i) {
            world.join(links[i], links[(i + 1) % count],
                       {.type = JointType::ball, .anchor = Vec3(0, 0.1, pitch / 2)});
        }
        links.front().apply_impulse({10, 30, 0});
        world.simulate(60);
        for (std::size_t i = 0; i < count; ++i) {
            const Entity& next = links[(i + 1) % count];
            EXPECT_LT(glm::distance(links[i].to_local(next.tilted_offset({0, 0.1, -pitch / 2})),
                                    links[i].tilted_offset({0, 0.1, pitch / 2}).local),
                      0.002)
                << i;
            EXPECT_LT(glm::length(links[i].velocity()), 0.05);
        }
    }
}

TEST(Joints, BadOnesAreRefusedByName) {
    Stage stage(plain());
    const Entity a = stage.add_crate({});
    const Entity b = stage.add_crate({2, 0, 0});
    stage.world.join(a, b, {.name = "weld"});
    const auto refusal = [&](const Entity& other, const JointDef& def) {
        return complaint([&] { stage.world.join(a, other, def); });
    };
    EXPECT_THAT(refusal(a, {}), HasSubstr("the same body"));
    EXPECT_THAT(refusal({}, {}), HasSubstr("null handle"));
    EXPECT_THAT(refusal(b, {.name = "weld"}), HasSubstr("weld"));
    EXPECT_THAT(refusal(b, {.type = JointType::hinge, .axis = {}}), HasSubstr("axis"));
    EXPECT_THAT(refusal(b, {.type = JointType::rope, .motor = Motor{1, 1}}), HasSubstr("motor"));
    EXPECT_THAT(refusal(b, {.type = JointType::hinge, .limits = Range{10, -10}}), HasSubstr("limits"));
    EXPECT_THAT(refusal(b, {.type = JointType::spring, .stiffness = -1}), HasSubstr("stiffness"));
    EXPECT_THAT(refusal(b, {.anchor = Vec3(NAN)}), HasSubstr("anchor"));
    EXPECT_EQ(stage.world.joints().size(), 1);
}

TEST(Joints, OnesThatContradictEachOtherThrowNothingAway) {
    Stage stage(plain());
    const Entity block = stage.add_crate({0, 3, 0});
    stage.world.join(block, {.type = JointType::rope, .anchor = Vec3(-3, 0.5, 0), .length = 1});
    stage.world.join(block, {.type = JointType::rope, .anchor = Vec3(3, 0.5, 0), .length = 1});
    Entity moved = stage.add_crate({10, 3, 0});
    stage.world.join(moved, {.type = JointType::hinge});
    moved.go({0, 0, 6});
    stage.world.simulate(10);
    EXPECT_LT(glm::distance(stage.where(block), Vec3(0, 3, 0)), 2.1);
    EXPECT_TRUE(is_about(stage.where(moved), {10, 3, 0}, 1e-3));
}

class JointsOn : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Every, JointsOn, testing::ValuesIn(every_surface()), name_of);

TEST_P(JointsOn, AChainSwingsAcrossASeamAsItDoesInTheOpen) {
    const auto swing = [](const Location& at) {
        Stage stage(surface(), at);
        const Chain chain(stage, {0, 3, -0.7}, 4, 0.4, JointType::hinge);
        stage.world.join(chain.links.back(),
                         {.type = JointType::spring, .anchor = Vec3(0, 1, 1), .stiffness = 10});
        stage.world.simulate(2);
        return stage.where(chain.links.back());
    };
    for (const Place& place : awkward_places()) {
        EXPECT_TRUE(is_about(swing(place), swing(surface().go(place, {0, 0, -10})), 1e-6));
    }
}

} // namespace
} // namespace antipode::test
