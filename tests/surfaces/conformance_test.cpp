#include "support/support.hpp"

#include "cylinder/cylinder.hpp"

namespace antipode::test {
namespace {

class Conformance : public OnSurface {};
INSTANTIATE_TEST_SUITE_P(Every, Conformance, testing::ValuesIn(every_surface()), name_of);

TEST_P(Conformance, KeepsEveryLaw) {
    EXPECT_THAT(conformance_faults(surface()), IsEmpty());
}

TEST_P(Conformance, KeepsEveryLawAtOtherSizes) {
    for (const SurfaceField& field : surface().type().fields) {
        if (!field.choices.empty()) continue;
        for (const Metres length : {field.slider.min, field.slider.max}) {
            EXPECT_THAT(conformance_faults(surface().with(field.name, length)), IsEmpty())
                << field.name << " " << length;
        }
    }
}

TEST(ConformanceFaults, RoundingFarOutOnAHyperbolicSurfaceIsNoFault) {
    for (int radius = 490; radius <= 510; ++radius) {
        EXPECT_THAT(conformance_faults(genus2(radius)), IsEmpty()) << radius;
    }
}

TEST_P(Conformance, PicturesFromEitherSideOfASeamMatch) {
    World world(surface());
    world.set_view({.distance = 1.5 * surface().lap(), .seams = true});
    Dice dice;
    const Image card({2, 2}, {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 0, 255});
    for (int i = 0; i < 16; ++i) {
        world.spawn({.at = dice.place(surface()), .shape = box({3, 6, 2}), .texture = card, .roll = 10});
    }
    Offscreen screen;
    for (const Place& seam : awkward_places()) {
        world.spawn({.at = surface().go(seam, {2, 0, 8}), .shape = cone(2, 5)});
        const auto picture = [&](Metres past, Renderer renderer) {
            world.set_camera({.at = surface().go(seam, {0, 3, past}), .pitch = -10});
            screen.draw(world, {.size = {200, 120}, .views = Views::intrinsic, .renderer = renderer});
            return screen.image();
        };
        for (const Renderer renderer : {Renderer::raster, Renderer::raymarch}) {
            if (renderer == Renderer::raymarch && surface().definition().side_on) continue;
            EXPECT_GT(share_alike(picture(-1e-4, renderer), picture(1e-4, renderer), 8), 0.995);
        }
    }
}

TEST(Conformance, CoversTheWholeCatalogue) {
    const std::vector<NamedSurface> tested = every_surface();
    const Catalogue catalogue;
    for (const SurfaceType& type : catalogue.types()) {
        EXPECT_TRUE(std::ranges::any_of(tested, [&](const NamedSurface& named) {
            return named.surface.type().name == type.name;
        })) << type.name;
    }
}

Surface made_of(const SurfaceDef& definition) {
    return {{"made up", {}, [definition](const SurfaceValues&) { return definition; }}, {}};
}

TEST(Conformance, FindsGluingsThatDoNotTile) {
    SurfaceDef definition = genus2(10).definition();
    for (Isometry& gluing : definition.gluings) {
        gluing.frame = Frame::exp(Curvature::hyperbolic, 0.97 * gluing.frame.log());
    }
    EXPECT_THAT(conformance_faults(made_of(definition)), testing::Contains(HasSubstr("corner")));
}

TEST(Conformance, FindsAnEmbeddingThatTears) {
    SurfaceDef definition = torus(10, 10).definition();
    definition.embedding.point = [](const Vec2& at, Metres height) { return Vec3(at, height); };
    EXPECT_THAT(conformance_faults(made_of(definition)), testing::ElementsAre(HasSubstr("tears")));
}

TEST(Gluings, TheOctagonsSatisfyTheirRelation) {
    const Surface surface = genus2(1);
    const std::vector<Isometry>& g = surface.definition().gluings;
    const Frame word =
        (g[0] * g[1].inverse() * g[2] * g[3].inverse() * g[0].inverse() * g[1] * g[2].inverse() * g[3]).frame;
    EXPECT_LT(word.length() + std::abs(word.twist()), 1e-9);
    EXPECT_NEAR(surface.lap(), 3.057142, 1e-6);
}

TEST(Gluings, ALapMirrorsOrRollsAsDocumented) {
    const auto after_a_lap = [](const Surface& surface) {
        return surface.xy(surface.go(surface.place(XY{0, 3, 2, 90}), {0, 0, 100}));
    };
    using testing::DoubleNear;
    using testing::FieldsAre;
    const auto near = [](double value) { return DoubleNear(value, 1e-9); };
    EXPECT_THAT(after_a_lap(torus(100, 40)), FieldsAre(near(0), near(3), 2, near(90), false, false));
    EXPECT_THAT(after_a_lap(klein(100, 40)), FieldsAre(near(0), near(-3), 2, near(90), true, false));
    EXPECT_THAT(after_a_lap(mobius(100, 40)), FieldsAre(near(0), near(-3), 2, near(90), true, false));
    EXPECT_THAT(after_a_lap(mobius(100, 40, MobiusMode::b)),
                FieldsAre(near(0), near(-3), -2, near(90), true, true));
}

TEST(Gluings, TheProjectivePlaneKeepsToOneHemisphere) {
    const Surface surface = projective_plane(10);
    const LatLon at = surface.lat_lon(surface.place(LatLon{20, 150}));
    EXPECT_NEAR(at.lat, -20, 1e-9);
    EXPECT_NEAR(at.lon, -30, 1e-9);
    EXPECT_TRUE(at.mirrored);
}

TEST(Catalogue, ReadsAndSavesASurfaceFromOutside) {
    const std::string text = R"({"surface": {"type": "cylinder", "radius": 10, "length": 40}})";
    EXPECT_THAT(complaint([&] { parse_scene(text); }), HasSubstr("\"genus2\""));
    Catalogue catalogue = catalogue_with_cylinder();
    const Scratch folder;
    save_scene(parse_scene(text, {}, catalogue), folder / "save.json");
    EXPECT_DOUBLE_EQ(load_scene(folder / "save.json", catalogue).surface().lap(), 20 * pi);
    EXPECT_THAT(complaint([&] { catalogue.add(cylinder_type()); }), HasSubstr("no other surface"));
}

} // namespace
} // namespace antipode::test
