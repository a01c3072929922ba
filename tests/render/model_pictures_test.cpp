// The cases of tests/assets/cases as they are drawn: by each renderer, and on the globe.
#include "physics/stage.hpp"

#include "assets/person.hpp"
#include "assets/prepared_mesh.hpp"

namespace antipode::test {
namespace {

struct WayOfDrawing {
    std::string name;
    RenderOptions options;
};

std::ostream& operator<<(std::ostream& out, const WayOfDrawing& way) {
    return out << way.name;
}

char letter_for(Color color) {
    const auto [least, most] = std::minmax({color.r, color.g, color.b});
    if (most - least < 30) return '-';
    const auto is_full = [&](int channel) { return channel > 0.8 * most; };
    if (least > 0.3 * most) return '?';
    if (is_full(color.r)) return is_full(color.g) ? 'y' : 'r';
    return is_full(color.g) ? 'g' : 'b';
}

class ModelPictures : public testing::TestWithParam<WayOfDrawing> {
protected:
    /// Stands a model before the camera, or on the globe leans it to face that view's.
    Entity show(const std::string& file, const std::string& clip = "") {
        const bool on_globe = GetParam().options.views == Views::extrinsic;
        world = World(sphere(on_globe ? 30 : 3000));
        world.set_view({.distance = on_globe ? 50.0 : 5000.0});
        world.set_camera({.at = world.place(XY{0, on_globe ? -8.0 : -20.0, on_globe ? 0.1 : 8})});
        Entity entity = world.spawn({.at = XY{0, 0, 2, 180},
                                     .shape = model(source_file("tests/assets/cases/" + file), 6),
                                     .pitch = on_globe ? 45.0 : 0.0});
        if (!clip.empty()) entity.set(&EntityDef::animation, Animation{.clip = clip, .loop = false});
        return entity;
    }

    Image draw(Pass pass) {
        RenderOptions options = GetParam().options;
        options.pass = pass;
        screen.draw(world, options);
        return screen.image();
    }

    /// The colours at the middles of a grid over what is drawn, by their first letters: grey is "-", a
    /// mixture "?" and a gap " ". Each row ends with "/".
    std::string reading(int columns, int rows) {
        const Image ids = draw(Pass::id);
        const Image picture = draw(Pass::color);
        Vec2 low(1e9);
        Vec2 high(0);
        for (int i = 0; i < ids.size().width * ids.size().height; ++i) {
            const glm::ivec2 at(i % ids.size().width, i / ids.size().width);
            if (id_at(ids, at.x, at.y) != 2) continue;
            low = glm::min(low, Vec2(at));
            high = glm::max(high, Vec2(at + 1));
        }
        std::string text;
        for (int i = 0; i < columns * rows && low.x < high.x; ++i) {
            const glm::ivec2 cell(i % columns, i / columns);
            const glm::ivec2 at(glm::mix(low, high, (Vec2(cell) + 0.5) / Vec2(columns, rows)));
            text += id_at(ids, at.x, at.y) == 2 ? letter_for(picture.pixel(at.x, at.y)) : ' ';
            if (cell.x + 1 == columns) text += '/';
        }
        return text;
    }

    World world{plain()};
    Offscreen screen;
};

INSTANTIATE_TEST_SUITE_P(
    Ways, ModelPictures,
    testing::Values(WayOfDrawing{"raster", {{160, 160}, Views::intrinsic}},
                    WayOfDrawing{"low", {{160, 160}, Views::intrinsic, Renderer::raster, Quality::low}},
                    WayOfDrawing{"raymarch", {{160, 160}, Views::intrinsic, Renderer::raymarch}},
                    WayOfDrawing{"globe", {{320, 320}, Views::extrinsic}}),
    [](const auto& each) { return each.param.name; });

TEST_P(ModelPictures, TexturesAreTurnedFilteredAndWrappedAsTheFileSays) {
    show("texture_rotation/xform_rot90.gltf");
    EXPECT_EQ(reading(2, 2), "br/yg/");
    show("nearest_filter/nearest2.gltf");
    EXPECT_EQ(reading(6, 2), "rrrggg/bbbyyy/");
    show("mirrored_repeat/mirror_wrap.gltf");
    EXPECT_EQ(reading(4, 4), "rggr/byyb/byyb/rggr/");
    show("face_colours/vc.gltf");
    EXPECT_EQ(reading(4, 4), "rbrb/brbr/rbrb/brbr/");
}

TEST_P(ModelPictures, NodesSkinsAndInstancesAllShow) {
    show("mirrored_node_vanishes_in_clip/mirrored_moving_greenTL.gltf", "a");
    world.simulate(0.5);
    EXPECT_EQ(reading(2, 2), "gr/yb/");
    show("shared_mesh_two_skins/shared_mesh_two_skins.gltf");
    EXPECT_EQ(reading(5, 1), "r   r/");
    show("gpu_instancing_dropped/instancing.gltf");
    EXPECT_EQ(reading(5, 1), "r r r/");
}

TEST_P(ModelPictures, EachOfTwoClipsOfOneNameHasItsOwnPose) {
    std::vector<Image> poses;
    for (const char* clip : {"mixamo.com", "clip 2"}) {
        show("duplicate_clip_names/dupclips.gltf", clip);
        world.simulate(0.9);
        poses.push_back(draw(Pass::id));
    }
    EXPECT_LT(id_agreement(poses[0], poses[1]), 0.5);
}

TEST_P(ModelPictures, AnObjShowsWhateverItLacks) {
    show("obj_tr_one_invisible/m.obj");
    EXPECT_EQ(reading(1, 1), "r/");
    show("obj_missing_mtl/m.obj");
    EXPECT_EQ(reading(1, 1), "-/");
    show("obj_missing_mtl/o_absw.obj");
    EXPECT_EQ(reading(2, 2), "rg/by/");
    show("obj_uv_index_without_vt/m.obj");
    EXPECT_THAT(reading(4, 4), testing::AllOf(testing::StartsWith("  "), testing::EndsWith("--/")));
}

TEST_P(ModelPictures, FoliageCoversAsMuchNearAndFar) {
    for (const double scale : {1.0, 0.3, 0.1}) {
        Entity card = show("foliage_fades/leaves.gltf");
        card.set(&EntityDef::shape, card.def().shape->scaled(scale / 2));
        const Image ids = draw(Pass::id);
        card.set(&EntityDef::color, rgb(0));
        const Image black = draw(Pass::color);
        card.set(&EntityDef::visible, false);
        const Image bare = draw(Pass::color);
        double cover = 0;
        int pixels = 0;
        for (int i = 0; i < ids.size().width * ids.size().height; ++i) {
            const glm::ivec2 at(i % ids.size().width, i / ids.size().width);
            if (id_at(ids, at.x, at.y) != 2) continue;
            cover += 1 - black.grey(at.x, at.y) / bare.grey(at.x, at.y);
            ++pixels;
        }
        EXPECT_NEAR(cover / pixels, 0.28, 0.05 + 0.5 / std::sqrt(pixels)) << scale;
    }
}

/// A model that stands still in the pose that another has at a moment of a clip.
Shape statue_of(const Shape& shape, std::size_t clip, Seconds time) {
    const PreparedMesh& model = *prepared_mesh(shape);
    ModelData data;
    data.mesh = model.unit;
    data.materials = model.materials;
    for (MaterialDef& material : data.materials) material.color = {}; // the vertices have it
    model.rig.deform(model.rig.pose({{clip, time}}), {}, data.mesh.vertices);
    return model_shape(std::move(data)).scaled(shape.scale());
}

using Skinning = OnSurface;
INSTANTIATE_TEST_SUITE_P(Surfaces, Skinning, testing::ValuesIn(named({sphere(4), klein(16, 14)})), name_of);

TEST_P(Skinning, APoseLooksLikeItsStatueInEveryImage) {
    const Shape figure = drawn_shape(person());
    Offscreen screen;
    for (const Views views : {Views::intrinsic, Views::extrinsic}) {
        const auto picture = [&](bool is_statue) {
            Stage stage(surface(), awkward_places().back());
            stage.world.set_view({.distance = 40});
            stage.world.set_camera({.at = stage.world.place(stage.origin.offset({0, 2.2, -3}))});
            for (const std::size_t clip : {1U, 2U, 6U}) {
                EntityDef def{.shape = is_statue ? statue_of(figure, clip, 0.2) : figure,
                              .color = rgb(0xff0000)};
                if (!is_statue) def.animation = {.clip = figure.clips()[clip].name, .start = -0.2};
                stage.add({0.5 * static_cast<double>(clip) - 1.5, 0, 0}, def, 120);
            }
            screen.draw(stage.world, {{320, 240}, views, Renderer::raster, Quality::low});
            return screen.image();
        };
        EXPECT_GT(share_alike(picture(false), picture(true), 24), 0.995);
    }
}

TEST(Morphs, AMorphShowsAndEachEntityHasItsOwnWeight) {
    ModelData data;
    data.materials.resize(1);
    data.clips = {{"grow", 1}};
    data.rig.nodes.resize(1);
    data.rig.joints.resize(1);
    data.rig.morphs = {{.shifts = {{1, {0, 2, 0}}}}};
    data.rig.clips = {
        {{.target = Rig::Track::Target::weight, .times = {0, 1}, .values = {glm::vec4(0), glm::vec4(1)}}}};
    for (const glm::vec3 corner : {glm::vec3(1, 0, 0), glm::vec3(0, 1, 0), glm::vec3(-1, 0, 0)}) {
        data.rig.bindings.push_back({corner, {0, 0, 1}, {0, 0, 0, 0}, {1, 0, 0, 0}});
    }
    data.mesh = {std::vector<MeshVertex>(3), {0, 1, 2}};
    data.rig.deform(data.rig.pose({}), {}, data.mesh.vertices);
    const Shape sail = model_shape(std::move(data));

    Stage stage(plain());
    stage.world.set_camera({.at = stage.world.place(XY{0, -6, 1.5})});
    for (const double weight : {0.0, 0.5, 1.0}) {
        stage.add({4.4 * weight - 2.2, 0, 0},
                  {.shape = sail, .animation = Animation{.clip = "grow", .loop = false, .start = -weight}});
    }
    Offscreen screen;
    screen.draw(stage.world, {.size = {160, 160}, .views = Views::intrinsic, .pass = Pass::id});
    const Image ids = screen.image();
    std::array<double, 6> pixels{}; // for the sky, the ground, the origin and the three sails
    for (int i = 0; i < 160 * 160; ++i) ++pixels.at(static_cast<std::size_t>(id_at(ids, i % 160, i / 160)));
    EXPECT_NEAR(pixels[4] / pixels[3], 2, 0.1);
    EXPECT_NEAR(pixels[5] / pixels[3], 3, 0.15);
}

} // namespace
} // namespace antipode::test
