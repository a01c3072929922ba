#include "scene/samples.hpp"

namespace antipode::test {
namespace {

void expect_the_samples_people(const World& world) {
    const auto shape_of = [&](const char* name) { return world.find(name).get(&EntityDef::shape); };
    EXPECT_EQ(shape_of("plain"), person());
    EXPECT_EQ(shape_of("dressed"), person({.height = 1.5,
                                           .skin = rgb(0x94613f),
                                           .hair = rgb(0x33231b),
                                           .hair_style = HairStyle::curly,
                                           .trousers = rgb(0xd8c8a0),
                                           .shoes = rgb(0xd9482f),
                                           .cap = rgb(0xf6f6f2),
                                           .backpack = rgb(0xffd23f)}));
    EXPECT_EQ(shape_of("giant"), person({.height = 3 * 1.8, .hair_style = HairStyle::bald}));
    EXPECT_EQ(shape_of("bob"), person({.hair_style = HairStyle::bob}));
    EXPECT_EQ(shape_of("ponytail"), person({.hair_style = HairStyle::ponytail}));
    EXPECT_EQ(shape_of("tousled"), person());
    EXPECT_EQ(world.find("dressed").def().animation, Animation{"wave"});
}

TEST(PersonFiles, TheSampleOpensWholeAndSoDoesItsSave) {
    EXPECT_THAT(check_sample_and_its_save("people_v1.json", expect_the_samples_people),
                HasSubstr(R"({"type": "person"})"));
}

TEST(PersonFiles, AMistakeIsNamedByItsKey) {
    const auto answer = [](const std::string& keys) {
        return complaint([&] {
            parse_scene(
                R"({"surface": {"type": "sphere", "radius": 5}, "entities": [{"shape": {"type": "person", )" +
                keys + "}}]}");
        });
    };
    EXPECT_THAT(answer(R"("height": 0)"), HasSubstr("shape.height"));
    EXPECT_THAT(answer(R"("cap": true)"), HasSubstr("shape.cap"));
    EXPECT_THAT(answer(R"("hair_style": "mohawk")"), HasSubstr("\"ponytail\""));
    EXPECT_THAT(answer(R"("radius": 1)"), HasSubstr("unknown key"));
}

} // namespace
} // namespace antipode::test
