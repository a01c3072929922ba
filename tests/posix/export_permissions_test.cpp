#include "shipping/exporting.hpp"

#include <sys/stat.h>

namespace antipode::test {
namespace {

using ExportPermissions = Exporting;

TEST_F(ExportPermissions, AWebServerCanReadItAllWhateverTheUmask) {
    const mode_t usual = umask(077);
    exported();
    umask(usual);
    for (const char* name : {"out", "out/data"}) {
        EXPECT_EQ(fs::status(folder / name).permissions() & fs::perms::all, static_cast<fs::perms>(0755))
            << name;
    }
    EXPECT_EQ(fs::status(folder / "out/data/game.json").permissions(), static_cast<fs::perms>(0644));
}

} // namespace
} // namespace antipode::test
