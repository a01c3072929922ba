// How the small files in tests/assets/cases are read. Each shows something that readers often get wrong.
#include "assets/model_checks.hpp"

namespace antipode::test {
namespace {

ModelData read_case(const std::string& file) {
    return read_model_data(source_file("tests/assets/cases/" + file));
}

/// The middle in X of each strip of two triangles, in the file's axes.
std::vector<float> strip_middles(const Mesh& mesh) {
    const std::vector<glm::vec3> corners = file_corners(mesh);
    std::vector<float> middles(corners.size() / 6);
    for (std::size_t i = 0; i < corners.size(); ++i) middles[i / 6] += corners[i].x;
    for (float& middle : middles) middle /= 6;
    return middles;
}

TEST(ModelCases, TexturesKeepTheirRotationFilterAndWrap) {
    EXPECT_NEAR(read_case("texture_rotation/xform_rot90.gltf").materials[0].color_map->rotation, 90, 1e-3);
    EXPECT_TRUE(read_case("nearest_filter/nearest2.gltf").materials[0].color_map->pixelated);
    EXPECT_EQ(read_case("mirrored_repeat/mirror_wrap.gltf").materials[0].color_map->wrap_u,
              TextureWrap::mirror);
}

TEST(ModelCases, EachFaceOfAChequerboardHasOneColour) {
    const Mesh mesh = read_case("face_colours/vc.gltf").mesh;
    int reds = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const glm::u8vec4 color = mesh.vertices[mesh.indices[i]].color;
        EXPECT_EQ(color, mesh.vertices[mesh.indices[i / 3 * 3]].color);
        reds += color.r > color.b ? 1 : 0;
    }
    EXPECT_EQ(reds, 48);
}

TEST(ModelCases, AMirroredNodeFacesTheSameWayInItsClip) {
    const ModelData data = read_case("mirrored_node_vanishes_in_clip/mirrored_moving_greenTL.gltf");
    EXPECT_TRUE(all_face(data.mesh, {0, 0, 1}));
    EXPECT_TRUE(all_face(mesh_in_clip(data, 0, 0.5), {0, 0, 1}));
}

TEST(ModelCases, AMeshIsShownForEachSkinAndEachInstance) {
    EXPECT_THAT(strip_middles(read_case("shared_mesh_two_skins/shared_mesh_two_skins.gltf").mesh),
                testing::UnorderedElementsAre(-1, 1));
    EXPECT_THAT(strip_middles(read_case("gpu_instancing_dropped/instancing.gltf").mesh),
                testing::UnorderedElementsAre(-1, 0, 1));
}

TEST(ModelCases, TwoClipsOfOneNameCanBothBePlayed) {
    const ModelData data = read_case("duplicate_clip_names/dupclips.gltf");
    EXPECT_EQ(data.clips.at(0).name, "mixamo.com");
    EXPECT_EQ(data.clips.at(1).name, "clip 2");
    EXPECT_NE(file_corners(mesh_in_clip(data, 0, 0.9)), file_corners(mesh_in_clip(data, 1, 0.9)));
    EXPECT_THAT(data.warnings, one_warning("\"clip 2\""));
}

TEST(ModelCases, LeavesAreMasked) {
    const MaterialDef leaves = read_case("foliage_fades/leaves.gltf").materials.at(0);
    EXPECT_EQ(leaves.alpha_mode, AlphaMode::mask);
    EXPECT_FALSE(leaves.color_map->image.is_opaque());
}

TEST(ModelCases, TrOfOneIsOpaque) {
    const ModelData data = read_case("obj_tr_one_invisible/m.obj");
    EXPECT_EQ(data.materials, std::vector{(MaterialDef{.color = rgb(0xff0000), .two_sided = true})});
    EXPECT_THAT(data.warnings, one_warning("Tr"));
}

TEST(ModelCases, WhatAnObjLacksIsMadeUpFor) {
    const ModelData bare = read_case("obj_missing_mtl/m.obj");
    EXPECT_EQ(bare.materials.at(0).color, rgb(0x999999));
    EXPECT_THAT(bare.warnings, one_warning("gone.mtl"));

    const ModelData moved = read_case("obj_missing_mtl/o_absw.obj");
    EXPECT_EQ(moved.materials.at(0).color_map->image.file().filename(), "a.png");
    EXPECT_THAT(moved.warnings, one_warning("beside the model"));

    const ModelData unmapped = read_case("obj_uv_index_without_vt/m.obj");
    EXPECT_EQ(unmapped.mesh.indices.size(), 3);
    EXPECT_THAT(unmapped.warnings, one_warning("(vt)"));
}

} // namespace
} // namespace antipode::test
