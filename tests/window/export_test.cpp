// The game that `antipode new` writes, as a player on Linux gets it.
#include "window/desktop.hpp"

#include <sstream>

namespace antipode::test {
namespace {

class ExportForLinux : public Desktop {
protected:
    /// Leaves the program "moved here/zoë-s-100-game", and nothing that it was made from.
    void export_with(const std::string& program) const {
        const Outcome outcome = shell(fmt::format(R"sh(set -e
            '{0}' new mine
            sed -i "s/\"title\": *\"[^\"]*\"/\"title\": \"Zoë's 100% Game\"/" mine/game.json
            '{0}' export mine/game.json --to linux -o first
            mv first 'moved here'
            rm -r mine)sh",
                                                  program),
                                      folder.path());
        ASSERT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_EQ(outcome.err, "");
    }
};

TEST_F(ExportForLinux, IsWonAfterItHasBeenMoved) {
    export_with(ANTIPODE_PROGRAM);
    const Outcome outcome = shell(R"sh(
        here=$PWD
        (cd / && exec "$here/moved here/zoë-s-100-game") & trap "kill $!; wait" EXIT
        window=$(timeout 100 xdotool search --sync --onlyvisible --name '^Zo.*s 100% Game$') || exit
        xdotool windowmove $window 0 0 windowsize $window 480 300 mousemove 5 5
        xprop -id $window -len 8 -f _NET_WM_ICON 32c _NET_WM_ICON
        xdotool key --repeat 3 --repeat-delay 1000 Return keydown w
        for try in $(seq 200); do
            sleep 1
            grep -qs best_time zoë-s-100-game/*.json && exit
        done
        false)sh",
                                  folder.path());
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr("_NET_WM_ICON(CARDINAL) ="));
    EXPECT_FALSE(fs::exists(folder / "antipode"));
    EXPECT_EQ(
        shell("find . -name '.*.json' -o -name '*.d.lua' -o -name '*schema*'", folder / "moved here").out,
        "");
}

TEST_F(ExportForLinux, FromAnInstallationBringsAllButTheSystemsOwnLibraries) {
    ASSERT_EQ(shell(fmt::format("cmake --install '{}' --component program --prefix installed",
                                fs::path(ANTIPODE_PROGRAM).parent_path().string()),
                    folder.path())
                  .status,
              0);
    export_with("installed/bin/antipode");
    const fs::path moved = folder / "moved here";
    EXPECT_THAT(shell("readelf -d zo*", moved).out, HasSubstr("rpath: [$ORIGIN/lib]\n"));
    const std::string loaded = shell("ldd \"$PWD\"/zo*", moved).out;
    const std::string licences = contents(moved / "licences.txt");
    std::istringstream needed(
        shell(R"(readelf -d zo* lib/* | sed -n 's/.*(NEEDED).*\[\(.*\)\]/\1/p' | sort -u)", moved).out);
    int bundled = 0;
    for (std::string library; needed >> library;) {
        if (fs::exists(moved / "lib" / library)) {
            ++bundled;
            EXPECT_THAT(loaded, HasSubstr("moved here/lib/" + library));
        } else {
            EXPECT_THAT(library, testing::ContainsRegex("^(ld-linux.*|lib(c|m|dl|rt|pthread|gcc_s|X11|xcb|"
                                                        "wayland-.*|EGL|GL|asound|pulse|jack))[.]so"));
        }
    }
    EXPECT_GT(bundled, 0);
    for (const std::string part :
         {"= Antipode =", "= imgui =", "= libstdc++", "Lua.org", "GNU LESSER", "Apache License"}) {
        EXPECT_NE(licences.find(part), std::string::npos) << part;
    }
    EXPECT_EQ(licences.find("was not found"), std::string::npos);

    const Outcome alone = shell("mv launch.txt .. && ./zo*", moved);
    EXPECT_THAT(alone, testing::FieldsAre(2, "", HasSubstr("launch.txt: cannot be read")));
}

} // namespace
} // namespace antipode::test
