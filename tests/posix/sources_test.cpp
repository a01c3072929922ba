// Checks of the demos' and examples' sources, which need a shell.
#include "support/support.hpp"

namespace antipode::test {
namespace {

TEST(Demos, CourierUsesOnlyWhatIsStable) {
    const Outcome found =
        shell("grep -rnE 'experimental|arcade|Canvas|Screen|ImGui|nlohmann' demos/courier examples/recipes",
              source_file(""));
    EXPECT_EQ(found.status, 1) << found.out << found.err;
}

TEST(Demos, UseThePublicHeadersAlone) {
    const Outcome found = shell(
        R"(grep -rnE '#include "(core|geometry|surfaces|entities|physics|view|world|scene|render|game|platform|ui|tools|editor|app)/' demos examples)",
        source_file(""));
    EXPECT_EQ(found.status, 1) << found.out << found.err;
}

TEST(Docs, WhatThePageOnEntitiesSaysIsSo) {
    EXPECT_EQ(shell("examples/example_entities", fs::path(ANTIPODE_PROGRAM).parent_path()).status, 0);
}

} // namespace
} // namespace antipode::test
