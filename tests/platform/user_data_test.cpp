#include "support/support.hpp"

#include <thread>

namespace antipode::test {
namespace {

class Kept : public testing::Test {
protected:
    Kept() {
        keep_data_under(folder.path());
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
        EXPECT_THAT(data.take_notice(), HasSubstr(fs::path(aside).make_preferred().string()));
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
    keep_data_under(write("in the way"));
    UserData data("game");
    data.set("a", 1.0);
    EXPECT_THAT(data.take_notice(), HasSubstr("cannot be written"));
}

TEST_F(Kept, ANameCannotBeAPath) {
    EXPECT_THAT(complaint([] { const UserData data("../game"); }), HasSubstr("letters, digits"));
}

TEST_F(Kept, WritersAtTheSameMomentLoseNoKey) {
    constexpr int keys_each = 40;
    const auto write_keys = [](char prefix) {
        UserData data("game");
        for (int key = 0; key < keys_each; ++key) data.set(fmt::format("{}{}", prefix, key), 1.0);
    };
    {
        const std::jthread first(write_keys, 'a');
        const std::jthread second(write_keys, 'b');
    }
    const UserData data("game");
    for (int key = 0; key < keys_each; ++key) {
        EXPECT_TRUE(data.number(fmt::format("a{}", key)) && data.number(fmt::format("b{}", key))) << key;
    }
}

TEST_F(Kept, AValueOfAnotherTypeIsCopiedAsideBeforeItIsReplaced) {
    write(R"({"version": 1, "values": {"best": "9000", "name": "Ada"}})");
    UserData data("game");
    data.raise("best", 5);
    EXPECT_THAT(data.take_notice(), testing::AllOf(HasSubstr("\"best\""), HasSubstr("damaged-1")));
    EXPECT_THAT(contents(folder / "antipode/game.json.damaged-1"), HasSubstr("9000"));
    EXPECT_EQ(UserData("game").text("name"), "Ada");

    data.set("best", "none");
    EXPECT_EQ(data.take_notice(), "") << "a game may change the type of what it wrote itself";
}

TEST_F(Kept, OneBadValueDoesNotCostTheOthers) {
    write(R"({"version": 1, "values": {"a": null, "best": 70}})");
    EXPECT_EQ(UserData("game").number("best"), 70);
    EXPECT_EQ(UserData("game").take_notice(), "");
}

TEST_F(Kept, OnAFreshProfileAGameCanSaveBesideIt) {
    keep_data_under(folder / "new/profile");
    const fs::path save = UserData("game").file().parent_path() / "save.json";
    save_scene(World(sphere(9)), save);
    EXPECT_TRUE(fs::exists(save));
}

} // namespace
} // namespace antipode::test
