#include "assets/model_checks.hpp"

namespace antipode::test {
namespace {

class Obj : public testing::Test {
protected:
    static constexpr std::string_view triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";

    ModelData read(std::string_view text) const { return read_model_data(folder.write("sample.obj", text)); }
    ModelData read_after_triangle(std::string_view more) const {
        return read(std::string(triangle).append(more));
    }
    ModelData with_material(const std::string& statements) const {
        folder.write("my look.mtl", "\xEF\xBB\xBFnewmtl old oak \r\n" + statements);
        return read_after_triangle("mtllib my look.mtl\nusemtl old oak\nf 1 2 3");
    }
    void save_pixel(const std::string& name, const std::vector<std::uint8_t>& rgba) const {
        Image({1, 1}, rgba).save(folder / name);
    }

    static double area_of(const Mesh& mesh) {
        const std::vector<glm::vec3> at = file_corners(mesh);
        double area = 0;
        for (std::size_t i = 0; i < at.size(); i += 3) {
            area += glm::length(glm::cross(at[i + 1] - at[i], at[i + 2] - at[i])) / 2;
        }
        return area;
    }

    Scratch folder;
};

TEST_F(Obj, ATriangleIsGreyTwoSidedAndFlat) {
    for (const char* const face : {"f 1 2 3", "f -3 -2 -1 # the last three", "\tf\t1 \\\r\n 2 3\r"}) {
        const ModelData data = read_after_triangle(face);
        EXPECT_TRUE(has_corners(data.mesh, plain_corners));
        EXPECT_TRUE(all_face(data.mesh, {0, 0, 1}));
        EXPECT_EQ(data.materials, std::vector{(MaterialDef{.color = rgb(0x999999), .two_sided = true})});
        EXPECT_THAT(data.warnings, IsEmpty());
    }
}

TEST_F(Obj, ReadsNormalsAndTurnsTextureCoordinatesOver) {
    const MeshVertex vertex =
        read_after_triangle("vt 0.5 0.25\nvn 1 0 2\nf 1/1/1 2/1/1 3/-1/-1").mesh.vertices[2];
    EXPECT_EQ(vertex.uv, glm::vec2(0.5, 0.75));
    EXPECT_EQ(vertex.normal, glm::vec3(-1, 0, 2));
}

TEST_F(Obj, AConcaveFaceKeepsItsOutlineFromAnyFirstCorner) {
    for (const char* const face : {"f 1 2 3 4", "f 2 3 4 1", "f 3 4 1 2", "f 4 1 2 3"}) {
        const Mesh mesh = read(std::string("v 0 0 0\nv 4 0 0\nv 1 1 0\nv 0 4 0\n") + face).mesh;
        EXPECT_TRUE(all_face(mesh, {0, 0, 1}));
        EXPECT_EQ(area_of(mesh), 4);
    }
}

TEST_F(Obj, AFaceMayHaveHundredsOfCorners) {
    // A saw 300 m long: a blade 1 m high, under 150 teeth that are 2 m wide and 4 m high.
    std::string text = "v 0 -1 0\nv 300 -1 0\n";
    for (int x = 300; x >= 0; --x) text += fmt::format("v {} {} 0\n", x, x % 2 * 4);
    text += "f";
    for (int i = 1; i <= 303; ++i) text += fmt::format(" {}", i);
    const Mesh mesh = read(text).mesh;
    EXPECT_EQ(mesh.indices.size(), 3 * 301);
    EXPECT_EQ(area_of(mesh), 300 + 150 * 4);
}

TEST_F(Obj, ReadsAMaterialWhoseColourVertexColoursReplace) {
    const ModelData data = read(obj_sample);
    MaterialDef brass{.color = rgb(0xff8000),
                      .metallic = 1,
                      .roughness = 0.5,
                      .emissive = rgb(0x0000ff),
                      .opacity = 0.5,
                      .alpha_mode = AlphaMode::blend,
                      .two_sided = true};
    EXPECT_EQ(data.materials.at(0), brass);
    brass.color = {};
    const MeshVertex& painted = data.mesh.vertices[data.mesh.indices.at(6)];
    EXPECT_EQ(data.materials.at(painted.material), brass);
    EXPECT_EQ(painted.color, glm::u8vec4(255, 0, 0, 255));
    EXPECT_THAT(data.material_names, testing::Each("brass"));
    EXPECT_EQ(read("v 0 0 0 0 128 255\nv 1 0 0\nv 0 1 0\nf 1 2 3").mesh.vertices[0].color,
              glm::u8vec4(0, 128, 255, 255));
}

TEST_F(Obj, ReadsMapsWithTheirOptions) {
    fs::create_directory(folder / "maps");
    save_pixel("maps/a b.png", {10, 0, 0, 100});
    save_pixel("flat.png", {128, 128, 255, 255});
    save_pixel("grey.png", {60, 60, 60, 255});
    const ModelData data =
        with_material("Kd 1 0 0\nMAP_KD -s 2 4 1 -o 0.5 0.25 0 -clamp on maps\\a b.png\nmap_d maps\\a b.png\n"
                      "map_Bump -bm 3 flat.png\nmap_Pr grey.png\nmap_Pm flat.png\nmap_Ke grey.png\n");
    const MaterialDef& material = data.materials[0];
    const TextureMap& map = material.color_map.value();
    EXPECT_EQ(map, (TextureMap{map.image, {2, 4}, {0.5, -3.25}, 0, TextureWrap::clamp, TextureWrap::clamp}));
    EXPECT_EQ(material.color, Color{});
    EXPECT_EQ(material.alpha_mode, AlphaMode::mask);
    EXPECT_EQ(material.normal_map->image.pixel(0, 0).b, 255);
    EXPECT_EQ(material.normal_scale, 3);
    EXPECT_EQ(material.metallic_roughness_map->image.pixel(0, 0), (Color{255, 60, 128}));
    EXPECT_TRUE(material.metallic == 1 && material.emissive_map && material.emissive == Color{});
    EXPECT_THAT(data.warnings, IsEmpty());
}

TEST_F(Obj, AMapsOptionsMayLeaveOutTheirLaterNumbers) {
    save_pixel("2  b.png", {10, 0, 0, 255});
    EXPECT_EQ(with_material("map_Kd -s 2 4 -o 0.5 -clamp on 2  b.png").materials[0].color_map.value().scale,
              Vec2(2, 4));
    save_pixel("c.png", {10, 0, 0, 255});
    EXPECT_EQ(with_material("map_Kd -s 3 c.png").materials[0].color_map.value().scale, Vec2(3, 1));
}

TEST_F(Obj, TakesTrAsTransparencyAndPrBeforeNs) {
    EXPECT_EQ(with_material("Tr 0.25").materials[0].opacity, 0.75);
    EXPECT_EQ(with_material("d 0.5\nTr 1").materials[0].opacity, 0.5);
    EXPECT_EQ(with_material("Pr 0.25\nNs 250").materials[0].roughness, 0.25);
    EXPECT_EQ(with_material("Ks 0 0 0\nNs 250").materials[0].roughness, 1);
}

TEST_F(Obj, WarnsOfWhatItLeavesOut) {
    save_pixel("grey.png", {200, 200, 200, 255});
    EXPECT_THAT(with_material("bump grey.png").warnings, one_warning("holds heights"));
    EXPECT_THAT(with_material("norm lost.png").warnings, one_warning("lost.png"));
    EXPECT_THAT(with_material("map_Ks grey.png").warnings, one_warning("\"map_ks\" is ignored"));
    EXPECT_THAT(with_material("map_d grey.png").warnings, one_warning("\"map_d\" is ignored"));
    EXPECT_THAT(read_after_triangle("f 1 2 3\nl 1 2").warnings, one_warning("lines"));
    EXPECT_THAT(read_after_triangle("f 1//1 2//1 3//1").warnings, one_warning("(vn)"));
    EXPECT_THAT(read_after_triangle("usemtl oak\nf 1 2 3").warnings,
                one_warning("\"oak\" is in no MTL file"));
}

TEST_F(Obj, DamageIsNamedWithItsLine) {
    const auto refusal = [&](std::string_view more) { return complaint([&] { read_after_triangle(more); }); };
    EXPECT_THAT(refusal("\nf 1 2 4"), HasSubstr("line 5: found vertex 4; expected one of the 3"));
    EXPECT_THAT(refusal("f 0 1 2"), HasSubstr("line 4: found vertex 0"));
    EXPECT_THAT(refusal("f -4 1 2"), HasSubstr("line 4: found vertex -4"));
    EXPECT_THAT(refusal("f 1 2 x"), HasSubstr("line 4: found \"1 2 x\""));
    EXPECT_THAT(refusal("v 1 nan 0"), HasSubstr("line 4: found \"1 nan 0\""));
    EXPECT_THAT(complaint([&] { with_material("map_Kd lost.png"); }), HasSubstr("lost.png"));
    std::string vast = "f";
    for (std::size_t i = 0; i < limits::mesh_triangles + 3; ++i) vast += " 9";
    EXPECT_THAT(refusal(vast), HasSubstr("triangles: found 1000001 or more"));
}

} // namespace
} // namespace antipode::test
