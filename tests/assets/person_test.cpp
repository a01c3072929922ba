#include "support/support.hpp"

#include "assets/person.hpp"
#include "assets/prepared_mesh.hpp"

namespace antipode::test {
namespace {

/// In the entity's axes, at a moment of a clip.
std::vector<MeshVertex> person_at(const std::string& clip, Seconds time) {
    static const Shape figure = drawn_shape(person());
    const Rig& rig = prepared_mesh(figure)->rig;
    const auto number = std::ranges::find(figure.clips(), clip, &Clip::name) - figure.clips().begin();
    std::vector<MeshVertex> vertices(rig.bindings.size());
    rig.deform(rig.pose({{static_cast<std::size_t>(number), time}}), {}, vertices);
    return vertices;
}

MeshVertex lowest_of(const std::vector<MeshVertex>& vertices) {
    return std::ranges::min(vertices, {}, [](const MeshVertex& vertex) { return vertex.position.y; });
}

TEST(Person, IsACylinderWithClips) {
    const Shape shape = person();
    EXPECT_EQ(shape.type(), ShapeType::cylinder);
    EXPECT_EQ(shape.kind(), "person");
    EXPECT_EQ(shape.size(), cylinder(0.35, 1.8).size());
    EXPECT_EQ(shape.middle(), 0.9);
    EXPECT_EQ(shape.mesh(), nullptr);
    EXPECT_TRUE(shape.file().empty());
    std::set<std::string> names;
    for (const Clip& clip : shape.clips()) names.insert(clip.name);
    EXPECT_THAT(names, testing::ElementsAre("fall", "idle", "jump", "run", "sit", "walk", "wave"));
    EXPECT_EQ(drawn_shape(cylinder(0.35, 1.8)), cylinder(0.35, 1.8));
    EXPECT_EQ(person_def(cylinder(0.35, 1.8)), std::nullopt);
}

TEST(Person, ScalesByItsHeightWithinLimits) {
    const Shape child = person({.cap = rgb(0x102030)}).scaled(0.5);
    EXPECT_EQ(person_def(child), (PersonDef{.height = 0.9, .cap = rgb(0x102030)}));
    EXPECT_EQ(child.size(), Vec3(0.35, 0.9, 0.35));
    EXPECT_NEAR(drawn_shape(child).size().y, 0.9, 0.01);
    EXPECT_NEAR(drawn_shape(person({.height = 0.01})).size().y, 0.01, 1e-4);
    EXPECT_THAT(complaint([] { person({.height = -1}); }), HasSubstr("height"));
    EXPECT_THAT(complaint([] { person().scaled(1e4); }), HasSubstr("scale"));
}

TEST(Person, EqualLooksShareAMeshThatGoesWithTheLastOfThem) {
    std::weak_ptr<const PreparedMesh> shared;
    {
        const Shape tall = person({.height = 2, .hair = rgb(0x123456)});
        shared = prepared_mesh(drawn_shape(tall));
        EXPECT_EQ(prepared_mesh(drawn_shape(person({.hair = rgb(0x123456)}))), shared.lock());
        EXPECT_NE(prepared_mesh(drawn_shape(person({.hair = rgb(0x123457)}))), shared.lock());
    }
    EXPECT_TRUE(shared.expired());
}

TEST(Person, EveryLookDiffersAndFitsItsCylinder) {
    using enum HairStyle;
    std::set<std::size_t> counts;
    for (const PersonDef& def : {PersonDef{},
                                 {.hair_style = bob},
                                 {.hair_style = ponytail},
                                 {.hair_style = curly},
                                 {.hair_style = bald},
                                 {.cap = Color{}},
                                 {.hair_style = curly, .backpack = Color{}}}) {
        const Shape figure = drawn_shape(person(def));
        counts.insert(figure.mesh()->indices.size() / 3);
        EXPECT_TRUE(std::ranges::all_of(figure.mesh()->positions, [](const Vec3& at) {
            return at.y > -1e-4 && at.y <= 1.8 && glm::length(horizontal(at)) <= 0.35;
        }));
    }
    EXPECT_THAT(counts, testing::SizeIs(7));
    EXPECT_THAT(counts, testing::Each(testing::AllOf(testing::Ge(1800), testing::Le(2800))));
}

TEST(Person, FeetStayPlantedAtEachGaitsSpeedAndTheLeftLandsFirst) {
    for (const auto& [clip, speed, stance] : {std::tuple{"walk", 1.5, 0.42}, {"run", 5.0, 0.125}}) {
        EXPECT_LT(lowest_of(person_at(clip, stance / 2)).position.x, 0) << clip;
        const Seconds step = stance / 8;
        for (int i = 0; i < 8; ++i) {
            const std::vector<MeshVertex> before = person_at(clip, step * i);
            const std::vector<MeshVertex> after = person_at(clip, step * (i + 1));
            double least_slip = 1;
            for (std::size_t v = 0; v < before.size(); ++v) {
                const Vec3 moved(after[v].position - before[v].position);
                if (before[v].position.y < 0.01) {
                    least_slip = std::min(least_slip, std::abs(moved.z + speed * step));
                }
            }
            EXPECT_LT(least_slip, 0.005) << clip << i;
            EXPECT_NEAR(lowest_of(before).position.y, 0, 0.015) << clip << i;
        }
    }
}

TEST(Person, AllClipsButJumpEndAsTheyStart) {
    const Shape figure = person();
    for (const Clip& clip : figure.clips()) {
        const bool loops = std::ranges::equal(person_at(clip.name, 0), person_at(clip.name, clip.duration),
                                              [](const MeshVertex& a, const MeshVertex& b) {
                                                  return glm::distance(a.position, b.position) < 1e-3;
                                              });
        EXPECT_EQ(loops, clip.name != "jump") << clip.name;
    }
}

class PersonPicture : public testing::Test {
protected:
    PersonPicture() { world.set_camera({.at = world.place(XY{.y = -2, .height = 0.9})}); }

    Image picture() {
        screen.draw(world, {.size = {200, 200}, .views = Views::intrinsic, .quality = Quality::low});
        return screen.image();
    }

    Offscreen screen;
    World world{torus(500, 500)};
    Entity character = world.spawn_character(XY{.heading = 180});
};

TEST_F(PersonPicture, TheEntitysColourReachesTheShirtAlone) {
    EXPECT_EQ(character.def().shape, person());
    const Image before = picture();
    character.set(&EntityDef::color, rgb(0x0000ff));
    const Image after = picture();
    EXPECT_GT(after.pixel(100, 85).b, after.pixel(100, 85).r + 80);
    EXPECT_GT(before.pixel(100, 85).r, before.pixel(100, 85).b + 80);
    const Color face = after.pixel(106, 47);
    EXPECT_EQ(face, before.pixel(106, 47));
    EXPECT_GT(face.r, face.b);
    EXPECT_EQ(after.pixel(108, 125), before.pixel(108, 125));
}

TEST_F(PersonPicture, WithATextureItIsDrawnAsItsCylinder) {
    const Image figure = picture();
    character.set(&EntityDef::texture, Image::load(source_file("assets/smiley.png")));
    const Image textured = picture();
    character.set(&EntityDef::shape, cylinder(0.35, 1.8));
    EXPECT_EQ(share_alike(textured, picture(), 0), 1);
    EXPECT_LT(share_alike(figure, picture(), 0), 0.95);
}

} // namespace
} // namespace antipode::test
