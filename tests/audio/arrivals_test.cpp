// Sound that comes by several geodesics, with its delay, side, spread and Doppler shift.
#include "audio/studio.hpp"

#include "audio/propagation.hpp"
#include "surfaces/domain.hpp"

namespace antipode::test {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;

Sound short_bang() {
    return {Mixer::rate, std::vector<float>(40, 0.2F)};
}

auto after_travelling(Metres distance) {
    return DoubleNear(distance / 343, 2e-4);
}

Vec2 peak_from(const Recording& heard, Metres distance) {
    return heard.part(std::max(distance / 343 - 0.001, 0.0), distance / 343 + 0.002).peak();
}

TEST(Arrivals, OnAPlanetABangComesTheShortWayAndThenTheLongWayFromTheOtherSide) {
    Studio studio(sphere(50));
    const Metres long_way = 100 * pi - 60;
    const CueId bang = studio.audio.play({short_bang(), studio.near({60, 0, 0})}, {.arrivals = 2});
    const Recording heard = studio.record(0.7);
    EXPECT_THAT(heard.onsets(), ElementsAre(after_travelling(60)));
    EXPECT_TRUE(studio.audio.is_playing(bang));
    const Recording later = studio.record(1.3);
    EXPECT_THAT(later.onsets(), ElementsAre(after_travelling(long_way - 0.7 * 343)));
    EXPECT_FALSE(studio.audio.is_playing(bang));

    EXPECT_GT(heard.peak().y, 4 * heard.peak().x);
    EXPECT_GT(later.peak().x, 4 * later.peak().y);
    // Both ways have one sine, so power falls only as the distance.
    EXPECT_NEAR(later.peak().x / heard.peak().y, std::sqrt(60 / long_way), 0.005);
}

TEST(Arrivals, ACueThatDoesNotAskIsHeardOnceAtOnceAndWithNoSpread) {
    std::vector<double> peaks;
    for (const Surface& surface : {torus(4000, 4000), sphere(20), genus2(60)}) {
        Studio studio(surface);
        studio.cues.push_back({short_bang(), studio.near({60, 0, 0})});
        const Recording heard = studio.record(0.5);
        EXPECT_THAT(heard.onsets(), ElementsAre(after_travelling(0)));
        peaks.push_back(heard.loudest());
    }
    EXPECT_THAT(peaks, testing::Each(DoubleNear(peaks[0], 1e-6)));
}

TEST(Arrivals, PowerFollowsTheSpreadOfEachCurvatureAndStaysBoundedAtTheAntipode) {
    const auto peak = [](const Surface& surface, Metres distance) {
        Studio studio(surface);
        studio.audio.play({short_bang(), studio.near({distance, 0, 0})}, {.arrivals = 1});
        return studio.record(0.5).loudest();
    };
    const double flat = peak(torus(4000, 4000), 100);
    EXPECT_NEAR(flat / peak(torus(4000, 4000), 0.5), 0.1, 1e-3);
    EXPECT_NEAR(peak(sphere(50), 100) / flat, std::sqrt(2 / std::sin(2)), 0.01);
    const Surface saddle = genus2(100);
    const double radii = 100 / saddle.geometry().scale;
    EXPECT_NEAR(peak(saddle, 100) / flat, std::sqrt(radii / std::sinh(radii)), 0.01);
    EXPECT_NEAR(sound_spread(sphere(50).geometry(), 50 * pi, 10), 10 / (50 * pi), 1e-12);
}

class SoundWays : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(, SoundWays, testing::ValuesIn(every_surface()), name_of);

std::vector<Metres> lengths_by_brute_force(const Surface& surface, const Place& from, const Place& to) {
    std::vector<Metres> lengths;
    const Metres round = 2 * pi * surface.geometry().scale;
    for (const DomainCopy& copy : domain_of(surface).copies_near(from.frame.position(), 1e9, 300)) {
        const Metres length = surface.geometry().distance(from, copy.cover_from_domain * to);
        lengths.push_back(length);
        for (int lap = 1; surface.has_poles() && lap <= 4; ++lap) {
            lengths.insert(lengths.end(), {lap * round - length, lap * round + length});
        }
    }
    std::ranges::sort(lengths);
    lengths.resize(limits::sound_arrivals);
    return lengths;
}

void expect_shortest_sound_ways(const Surface& surface) {
    Dice dice;
    for (int trial = 0; trial < 50; ++trial) {
        const Place listener = dice.place(surface);
        const Place source = trial == 0 ? listener : dice.place(surface);
        std::vector<Metres> lengths;
        for (const Vec3& way : shortest_sound_ways(surface, listener, source, limits::sound_arrivals)) {
            EXPECT_LT(surface.distance(surface.go(listener, way), source), 1e-5);
            lengths.push_back(glm::length(way));
        }
        EXPECT_THAT(lengths,
                    testing::Pointwise(DoubleNear(1e-5), lengths_by_brute_force(surface, listener, source)));
    }
}

TEST_P(SoundWays, AreTheShortestAndEachLeadsToTheSource) {
    expect_shortest_sound_ways(surface());
}

TEST(Arrivals, AreTheShortestOnThinSurfacesToo) {
    for (const Surface& surface : {klein(7, 100), klein(100, 7), mobius(10, 200), torus(5, 100)}) {
        expect_shortest_sound_ways(surface);
    }
}

TEST_P(SoundWays, ABangAcrossASeamIsHeardThereAndThenFromTheOtherSide) {
    for (const Place& seam : awkward_places()) {
        for (const bool is_mirrored : {false, true}) {
            Studio studio(surface());
            Place facing_along = surface().go(seam, {0, 0, -8}).turned(-90);
            if (is_mirrored) facing_along.frame = facing_along.frame.mirrored();
            studio.listener.place_at(facing_along);
            const Place source = surface().go(seam, {0, 0, 8});
            studio.audio.play({.sound = short_bang(), .at = source, .reach = 30}, {.arrivals = 2});
            const Recording heard = studio.record(0.4);
            const Metres second = 16 + surface().tie_margin(facing_along, source);
            EXPECT_THAT(heard.onsets(), ElementsAre(after_travelling(16), after_travelling(second)));
            const int near_ear = is_mirrored ? 0 : 1;
            EXPECT_GT(peak_from(heard, 16)[near_ear], 4 * peak_from(heard, 16)[1 - near_ear]);
            if (second < surface().lap() - 15) { // not so where another way is shorter than going on round
                EXPECT_GT(peak_from(heard, second)[1 - near_ear], 4 * peak_from(heard, second)[near_ear]);
            }
        }
    }
}

TEST(Arrivals, ThroughAMirroredSeamTheSourceIsOnTheOtherHand) {
    Studio studio(mobius(100, 80));
    const Vec2 along = glm::normalize(studio.world.surface().definition().gluings.at(0).frame.log());
    studio.listener.turn(degrees(std::atan2(along.x, along.y)));
    studio.audio.play({short_bang(), studio.near({35, 0, 30})}, {.arrivals = 2});
    const Recording heard = studio.record(0.4);
    const Metres direct = std::hypot(35, 30);
    const Metres round = std::hypot(35, 70);
    EXPECT_THAT(heard.onsets(), ElementsAre(after_travelling(direct), after_travelling(round)));
    EXPECT_GT(peak_from(heard, direct).y, 1.5 * peak_from(heard, direct).x);
    EXPECT_GT(peak_from(heard, round).x, 1.5 * peak_from(heard, round).y);
}

TEST(Arrivals, AMovingVoiceFallsInPitchOneWayRoundAndRisesTheOther) {
    Studio studio(sphere(50));
    studio.world.spawn({.at = studio.near({60, 0, 0}),
                        .voice = Voice{sine_sound(1000, 0.1), 1, 200},
                        .velocity = {30, 0, 0},
                        .voice_arrivals = 2});
    const Recording heard = studio.record(1.2).part(0.9, 1.2);
    const double receding = 1000.0 * 343 / (343 + 30);
    const double nearing = 1000.0 * 343 / (343 - 30);
    EXPECT_GT(heard.level(receding).y, 0.05);
    EXPECT_GT(heard.level(nearing).x, 0.05);
    EXPECT_LT(heard.level(receding).x + heard.level(nearing).y + heard.level(1000).x, 0.03);
}

TEST(Arrivals, AMovingListenerHearsAShiftButNotAfterAJumpOrOnceTheWorldStandsStill) {
    Studio studio;
    studio.audio.play({sine_sound(1000, 0.1), studio.near({0, 0, 100})}, {.arrivals = 1, .loop = true});
    studio.listener.set(&EntityDef::body, Body::kinematic);
    studio.record(0.4);
    studio.listener.go({0, 0, 20});
    EXPECT_NEAR(studio.record(0.1).hertz(), 1000, 2);
    studio.listener.set_velocity({0, 0, 34.3});
    EXPECT_NEAR(studio.steady().hertz(), 1100, 2);
    studio.mixer.update(studio.world, studio.listener.place());
    EXPECT_NEAR(Recording{studio.mixer.render(0.3)}.hertz(), 1100, 2);
    studio.mixer.update(studio.world, studio.listener.place());
    EXPECT_NEAR(Recording{studio.mixer.render(0.1)}.hertz(), 1000, 2);
}

TEST(Arrivals, AChangeOrAStopTakesAsLongToArriveAsTheSound) {
    Studio studio;
    Entity siren = studio.world.spawn(
        {.at = XY{.y = 171.5}, .voice = Voice{sine_sound(500, 0.1), 1, 200}, .voice_arrivals = 1});
    EXPECT_THAT(studio.record(0.7).onsets(), ElementsAre(DoubleNear(0.5, 0.02)));
    siren.set(&EntityDef::voice_pitch, 2);
    const Recording changed = studio.record(0.7);
    EXPECT_NEAR(changed.part(0, 0.48).hertz(), 500, 1);
    EXPECT_NEAR(changed.part(0.53, 0.7).hertz(), 1000, 2);
    siren.destroy();
    const Recording stopped = studio.record(0.7);
    EXPECT_GT(stopped.part(0.45, 0.48).loudest(), 0.03);
    EXPECT_LT(stopped.part(0.53, 0.7).loudest(), 1e-4);
}

TEST(Arrivals, AVoiceThatPassesTheAntipodeIsNotInterrupted) {
    Studio studio(sphere(20));
    studio.world.spawn({.at = studio.near({20 * pi - 5, 0, 0}),
                        .voice = Voice{Sound(Mixer::rate, std::vector<float>(4410, 0.1F))},
                        .velocity = {10, 0, 0},
                        .voice_arrivals = 2});
    const Recording heard = studio.record(0.8).part(0.3, 0.8);
    for (std::size_t i = 0; i < heard.frames(); ++i) {
        ASSERT_NEAR(heard.frame(i).x + heard.frame(i).y, heard.frame(0).x + heard.frame(0).y, 0.005) << i;
    }
    EXPECT_GT(heard.frame(0).x, 0.02);
}

TEST(Arrivals, ATinyWorldIsNoLouderThanItsArrivalsAndAHugeOneDropsThoseTooLate) {
    for (const Surface& surface : {sphere(0.01), projective_plane(0.01), torus(0.01, 1000), genus2(0.01)}) {
        Studio studio(surface);
        const CueId bang = studio.audio.play({Sound(8000, std::vector<float>(80, 0.01F))}, {.arrivals = 8});
        EXPECT_THAT(studio.record(0.2).loudest(), testing::AllOf(testing::Gt(0.004), testing::Lt(0.1)));
        EXPECT_FALSE(studio.audio.is_playing(bang));
    }
    Studio earth(sphere(6.4e6));
    const CueId bang = earth.audio.play({short_bang(), earth.near({34.3, 0, 0})}, {.arrivals = 8});
    EXPECT_THAT(earth.record(0.3).onsets(), ElementsAre(after_travelling(34.3)));
    EXPECT_FALSE(earth.audio.is_playing(bang));
}

TEST(Arrivals, AmongHundredsOfSoundsEachKeepsItsNearestArrivalAndAllEnd) {
    Studio studio(torus(20, 20));
    Dice dice;
    const Sound murmur = sine_sound(200, 0.5, 1e-4);
    std::vector<Entity> crowd(300);
    for (Entity& one : crowd) {
        one = studio.world.spawn(
            {.at = dice.place(studio.world.surface()), .voice = Voice{murmur}, .voice_arrivals = 8});
    }
    for (int cue = 0; cue < 300; ++cue) {
        studio.audio.play({murmur, dice.place(studio.world.surface())}, {.arrivals = 8});
        studio.cues.push_back({murmur});
    }
    studio.record(0.1);
    studio.audio.play({sine_sound(3000, 0.2), studio.near({1, 0, 0})}, {.arrivals = 1});
    studio.cues.push_back({sine_sound(5000, 0.2)});
    const Recording heard = studio.steady();
    EXPECT_GT(heard.level(3000).y, 0.05);
    EXPECT_GT(heard.level(5000).y, 0.04);
    for (Entity& one : crowd) one.destroy();
    EXPECT_LT(studio.record(0.6).part(0.5, 0.6).loudest(), 1e-7);
}

TEST(Arrivals, AVoiceThatWasOnlyDrownedOutIsNotWaitedFor) {
    Studio studio;
    Entity choir = studio.world.spawn({});
    for (std::size_t i = 0; i < Mixer::most_voices; ++i) {
        studio.world.spawn({.at = choir, .voice = Voice{sine_sound(200, 0.1, 1e-3)}});
    }
    studio.world.spawn(
        {.at = XY{.y = 400}, .voice = Voice{sine_sound(1000, 0.1), 1, 200}, .voice_arrivals = 1});
    EXPECT_LT(studio.record(1.3).part(1.2, 1.3).level(1000).x, 1e-4);
    choir.destroy();
    EXPECT_GT(studio.steady().level(1000).x, 0.02);
}

} // namespace
} // namespace antipode::test
