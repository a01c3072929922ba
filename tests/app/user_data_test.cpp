#include "support/support.hpp"

namespace antipode::test {
namespace {

class Kept : public testing::Test {
protected:
    Kept() {
        setenv("XDG_DATA_HOME", folder.path().c_str(), 1);
        fs::create_directory(folder / "antipode");
    }

    fs::path write(const std::string& bytes) const { return folder.write("antipode/game.json", bytes); }

    Scratch folder;
};

TEST_F(Kept, VersionOneOpensHoweverItWasSaved) {
    const std::string clean = contents(source_file("tests/formats/user_data_v1.json"));
    for (const std::string& bytes : {clean, "\xEF\xBB\xBF" + clean + "\r\n"}) {
        write(bytes);
        UserData data("game");
        EXPECT_EQ(data.number("torus"), 12340);
        EXPECT_EQ(data.text("fire"), "keypad_9");
        EXPECT_EQ(data.number("fire"), std::nullopt);
        EXPECT_EQ(data.take_notice(), "");
    }
}

TEST_F(Kept, TwoProgramsLoseNothingOfEachOthers) {
    UserData first("game");
    UserData second("game");
    first.raise("torus", 500);
    first.set("name", "%s {} é");
    second.raise("torus", 200);
    EXPECT_EQ(UserData("game").number("torus"), 500);
    EXPECT_EQ(UserData("game").text("name"), "%s {} é");
}

TEST_F(Kept, EachDamagedFileIsSetAsideAndReported) {
    int count = 0;
    for (const char* damaged :
         {"", R"({"version": 1, "val)", "[]", R"({"version": 1, "values": {"a": []}})"}) {
        write(damaged);
        UserData data("game");
        const std::string aside = fmt::format("antipode/game.json.damaged-{}", ++count);
        EXPECT_THAT(data.take_notice(), HasSubstr(aside));
        EXPECT_EQ(contents(folder / aside), damaged);
        data.set("a", 1.0);
        EXPECT_EQ(UserData("game").number("a"), 1);
    }
}

TEST_F(Kept, ALaterReleasesFileIsLeftAlone) {
    const std::string later = R"({"version": 2, "tables": []})";
    const fs::path file = write(later);
    UserData data("game");
    data.set("a", 1.0);
    EXPECT_THAT(data.take_notice(), HasSubstr("later release"));
    EXPECT_EQ(data.number("a"), 1);
    EXPECT_EQ(contents(file), later);
}

TEST_F(Kept, AFolderThatCannotBeMadeIsNotFatal) {
    setenv("XDG_DATA_HOME", write("in the way").c_str(), 1);
    UserData data("game");
    data.set("a", 1.0);
    EXPECT_THAT(data.take_notice(), HasSubstr("cannot be written"));
}

TEST_F(Kept, ANameCannotBeAPath) {
    EXPECT_THAT(complaint([] { const UserData data("../game"); }), HasSubstr("letters, digits"));
}

} // namespace
} // namespace antipode::test
