#include "support/support.hpp"

#include "ui/quality_governor.hpp"

namespace antipode::test {
namespace {

/// A machine whose frames take a fixed time, and more for each pixel.
struct Machine {
    Seconds fixed = 0;
    Seconds low = 0; ///< For all the pixels, at low quality. High quality takes five times as long.
    QualityGovernor governor{};
    RenderOptions options{};
    int changes = 0;

    Seconds frame() const {
        const double pixels = options.resolution * options.resolution;
        return std::max(fixed + low * pixels * (options.quality == Quality::high ? 5 : 1), 1.0 / 60);
    }

    void play(Seconds duration) {
        while (duration > 0) {
            const auto before = std::pair(options.quality, options.resolution);
            governor.add_frame(frame());
            governor.apply(options);
            changes += before == std::pair(options.quality, options.resolution) ? 0 : 1;
            duration -= frame();
        }
    }
};

TEST(AutoQuality, LeavesAFastMachineAloneEvenAfterAPause) {
    Machine machine{.low = 0.001};
    machine.play(5);
    machine.governor.add_frame(3);
    machine.play(60);
    EXPECT_EQ(machine.changes, 0);
}

TEST(AutoQuality, GivesUpNoMoreThanItMustAndThenStays) {
    for (const auto& [low, resolution] :
         std::map<Seconds, double>{{0.025, 1}, {0.05, 0.7}, {0.1, 0.5}, {0.4, 0.25}}) {
        Machine machine{.fixed = 0.004, .low = low};
        machine.play(low * 40 + 5);
        EXPECT_EQ(machine.options.quality, Quality::low);
        EXPECT_EQ(machine.options.resolution, resolution) << low;
        machine.changes = 0;
        machine.play(600);
        EXPECT_EQ(machine.changes, 0) << low;
    }
}

TEST(AutoQuality, KeepsThePictureWhenPixelsAreNotWhatIsSlow) {
    Machine machine{.fixed = 0.1, .low = 0.0005};
    machine.play(600);
    EXPECT_EQ(machine.options.quality, Quality::high);
    EXPECT_LE(machine.changes, 14);
}

TEST(AutoQuality, RecoversWhenTheLoadPasses) {
    Machine machine{.low = 0.1};
    machine.play(20);
    machine.low = 0.002;
    machine.play(60);
    EXPECT_EQ(machine.options.quality, Quality::high);
}

} // namespace
} // namespace antipode::test
