#include "entities/puppet.hpp"

namespace antipode::test {
namespace {

using Track = Rig::Track;

TEST(RigTrack, StepsAndBlendsBetweenUnevenKeysAndHoldsBeyondThem) {
    Track track{.times = {1, 1.5, 4, 4, 5}};
    for (const float value : {10.0F, 20.0F, 70.0F, 0.0F, 8.0F}) track.values.emplace_back(value);
    const std::vector<std::array<float, 3>> times_lines_and_steps{
        {0, 10, 10}, {1, 10, 10}, {1.25, 15, 10}, {1.5, 20, 20}, {3.5, 60, 20},
        {4, 0, 0},   {4.5, 4, 0}, {5, 8, 8},      {9, 8, 8}};
    for (const auto& [time, line, step] : times_lines_and_steps) {
        track.interpolation = Track::Interpolation::linear;
        EXPECT_FLOAT_EQ(track.at(time).y, line) << time;
        track.interpolation = Track::Interpolation::step;
        EXPECT_EQ(track.at(time).y, step) << time;
    }
}

TEST(RigTrack, TurnsAtASteadyRateTheShortWayRound) {
    for (const float angle : {0.0F, 0.01F, 0.19F, 0.21F, 1.0F, 3.0F}) {
        for (const float sign : {1.0F, -1.0F}) {
            const auto turn = [](float by) { return glm::vec4(0, std::sin(by / 2), 0, std::cos(by / 2)); };
            const Track track{
                .target = Track::Target::rotation, .times = {0, 2}, .values = {turn(0), sign * turn(angle)}};
            for (const float t : {0.2F, 0.5F, 0.9F}) {
                EXPECT_LT(glm::distance(track.at(2 * t), turn(t * angle)), 2e-5) << angle << ' ' << t;
            }
        }
    }
}

TEST(RigTrack, FollowsTheSpecificationsCubicSpline) {
    Track track{.interpolation = Track::Interpolation::cubic, .times = {1, 3}};
    for (const float value : {99.0F, 2.0F, 5.0F, -3.0F, 7.0F, 99.0F}) track.values.emplace_back(value);
    for (const double t : {0.0, 0.1, 0.5, 0.8, 1.0}) {
        const double expected = (2 * t * t * t - 3 * t * t + 1) * 2 + 2 * (t * t * t - 2 * t * t + t) * 5 +
                                (-2 * t * t * t + 3 * t * t) * 7 + 2 * (t * t * t - t * t) * -3;
        EXPECT_NEAR(track.at(static_cast<float>(1 + 2 * t)).x, expected, 1e-5) << t;
    }
    EXPECT_EQ(track.at(0).x, 2);
    EXPECT_EQ(track.at(9).x, 7);
}

TEST(RigMix, ANodeThatOneClipLeavesAloneBlendsWithItsRest) {
    const Shape shape = puppet::actor();
    const Rig& rig = prepared_mesh(shape)->rig;
    const auto ahead = [&](const ClipMix& mix, std::size_t node) { return rig.pose(mix).joints[node][3].z; };
    EXPECT_FLOAT_EQ(ahead({{2, 0}, {0, 0, 0.25}}, puppet::hand), 0.75);
    EXPECT_FLOAT_EQ(ahead({{0, 0}, {2, 0, 0.75}}, puppet::hand), 0.75);
    EXPECT_FLOAT_EQ(ahead({{2, 0}, {0, 0}}, puppet::hand), 0);
    EXPECT_FLOAT_EQ(ahead({{1, 0, 0.25}}, puppet::leg), 0.5);
}

TEST(RigMix, MorphsBlendWithTheirRestButALayerLeavesOthersAlone) {
    Rig rig;
    rig.nodes = {{"head"}};
    rig.morphs = {{0.5}, {0}};
    rig.clips = {{{.target = Track::Target::weight, .index = 0, .times = {0}, .values = {glm::vec4(1)}}},
                 {{.target = Track::Target::weight, .index = 1, .times = {0}, .values = {glm::vec4(1)}}}};
    EXPECT_EQ(rig.pose({{0, 0}, {1, 0, 0.5}}).morphs, (std::vector{0.75F, 0.5F}));
    EXPECT_EQ(rig.pose({{0, 0}, {1, 0, 1, 0}}).morphs, (std::vector{1.0F, 1.0F}));
    EXPECT_EQ(rig.pose({{0, 0, 1, 0}, {1, 0, 0.5, 0}}).morphs, (std::vector{0.75F, 0.5F}));
}

} // namespace
} // namespace antipode::test
