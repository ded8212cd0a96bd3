#include "studio/import/collection.hpp"
#include "studio/import/models/model_file.hpp"
#include "studio/layout/layout.hpp"
#include "studio/media/image_file.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

class Model : public testing::Test {
protected:
    show::Model withTexture(const std::string& path) const {
        scratch_.write("a.mtl", "newmtl skin\nmap_Kd " + path + "\n");
        return studio::ModelLoader().load(scratch_.write(
            "a.OBJ", "mtllib a.mtl\r\nusemtl skin\r\nv 0 0 0\r\nv 1 0 0\r\nv 0 1 0\r\nvt 0 0\r\nf 1/1 2/1 3/1\r\n"));
    }

    Scratch scratch_;
};

TEST_F(Model, MissingNormalsAreMadeAndAWindowsPathIsFollowed) {
    scratch_.write("Maps/empty", "");
    studio::saveImage(core::Image({3, 5}, {9, 8, 7, 255}), scratch_ / "Maps/Skin.png");
    const show::Mesh mesh = withTexture(R"(C:\Users\me\maps\skin.PNG)").meshes.at(0);
    EXPECT_TRUE(near(mesh.vertices.at(0).normal, {0, 0, 1}, 1e-6F));
    ASSERT_NE(mesh.material.colourMap, nullptr);
    EXPECT_EQ((*mesh.material.colourMap)().size, glm::ivec2(3, 5));
}

TEST_F(Model, AMissingTextureIsAWarning) {
    testing::internal::CaptureStderr();
    EXPECT_EQ(withTexture("gone.png").meshes.at(0).material.colourMap, nullptr);
    EXPECT_THAT(testing::internal::GetCapturedStderr(),
                HasSubstr("a.OBJ: warning: cannot find the texture \"gone.png\""));
}

TEST_F(Model, NodeTransformsAreAppliedAndEmbeddedTexturesRead) {
    // One triangle, (0, 0, 0), (1, 0, 0), (0, 1, 0), and a BMP of one red pixel.
    const auto file = scratch_.write("a.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "scene": 0,
        "nodes": [{"translation": [0, 0, 5], "children": [1]}, {"scale": [2, 3, 1], "mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness":
            {"baseColorTexture": {"index": 0}, "metallicRoughnessTexture": {"index": 0}}}], "textures": [{"source": 0}],
        "images": [{"uri":
            "data:image/bmp;base64,Qk06AAAAAAAAADYAAAAoAAAAAQAAAAEAAAABABgAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAD/AA=="}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "buffers": [{"byteLength": 36,
            "uri": "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"}]})");
    const show::Model model = studio::ModelLoader().load(file);
    EXPECT_TRUE(near(model.aabb.high, {2, 3, 5}, 1e-5F));
    ASSERT_NE(model.meshes.at(0).material.colourMap, nullptr);
    EXPECT_EQ((*model.meshes[0].material.colourMap)().at(0, 0), glm::u8vec4(255, 0, 0, 255));
    EXPECT_EQ(model.meshes[0].material.roughnessMap, model.meshes[0].material.colourMap);
}

TEST_F(Model, IsFittedToItsPlinthAboutItsUpAxis) {
    scratch_.write("spire.obj", "v 100 0 0\nv 110 0 0\nv 100 20 0\nv 100 0 40\nf 1 2 4\nf 1 3 4\n");
    studio::Gallery gallery =
        studio::collect({scratch_.write("g.toml", "exhibit = [{source = 'spire.obj', up = 'z', size = 2}]")});
    studio::arrange(gallery);
    const studio::Exhibit& spire = gallery.exhibits.at(0);
    EXPECT_TRUE(near(spire.box.halfSize * spire.box.scale, {0.25F, 1, 0.5F}, 1e-5F));
    EXPECT_NEAR(spire.box.toWorld(glm::vec3(spire.objectFromModel() * glm::vec4(100, 0, 40, 1))).y,
                spire.box.inWorld().high.y, 1e-4);
}

std::string ply(int vertices, int faces, const std::string& body) {
    return "ply\nformat ascii 1.0\nelement vertex " + std::to_string(vertices) +
           "\nproperty float x\nproperty float y\nproperty float z\nelement face " + std::to_string(faces) +
           "\nproperty list uchar int vertex_index\nend_header\n" + body;
}

TEST_F(Model, SharedVerticesAreSmoothAcrossAGentleEdgeAndSplitAtASharpOne) {
    for (const float drop : {0.2F, 1.F}) {
        const std::string roof = ply(4, 2, fmt::format("0 0 0\n0 0 1\n1 {0} 0\n-1 {0} 0\n3 0 1 2\n3 1 0 3\n", -drop));
        const show::Mesh mesh = studio::ModelLoader().load(scratch_.write("roof.ply", roof)).meshes.at(0);
        const glm::vec3 slope = glm::normalize(glm::vec3(drop, 1, 0));
        EXPECT_TRUE(near(mesh.vertices[mesh.indices[0]].normal, drop < 1 ? glm::vec3(0, 1, 0) : slope, 1e-5F));
        EXPECT_TRUE(near(mesh.vertices[mesh.indices[2]].normal, slope, 1e-5F));
        EXPECT_EQ(mesh.vertices.size(), drop < 1 ? 4U : 6U);
    }
}

TEST_F(Model, AFaceWithoutCornersIsRefused) {
    EXPECT_THAT(studio::Exhibit::namedIn(scratch_.write("a.ply", ply(3, 1, "0 0 0\n1 0 0\n0 1 0\n0\n")))[0].error,
                HasSubstr("no corners"));
}

TEST_F(Model, AFaceThatNamesAMissingVertexIsRefused) {
    EXPECT_THAT(studio::Exhibit::namedIn(scratch_.write("a.ply", ply(3, 1, "0 0 0\n1 0 0\n0 1 0\n3 0 1 3\n")))[0].error,
                HasSubstr("a vertex that is missing"));
}

TEST_F(Model, EachInstanceCountsTowardsTheLimit) {
    scratch_.write("a.bin", std::string(size_t{36} * 10'000, '\0'));
    std::string nodes = R"({"mesh": 0})";
    std::string roots = "0";
    for (int i = 1; i <= 1000; ++i) {
        nodes += R"(, {"mesh": 0})";
        roots += fmt::format(", {}", i);
    }
    const auto file = scratch_.write("a.gltf", R"({"asset": {"version": "2.0"}, "scene": 0,
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 30000, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 360000}], "buffers": [{"byteLength": 360000, "uri": "a.bin"}],
        "scenes": [{"nodes": [)" + roots + R"(]}], "nodes": [)" +
                                                   nodes + "]}");
    EXPECT_THAT(studio::Exhibit::namedIn(file)[0].error, HasSubstr("10 million"));
}

TEST_F(Model, TheMiddleOfAWideFanIsSmooth) {
    constexpr int kBlades = 2000;
    std::string cone = "v 0 0.1 0\n";
    for (int i = 0; i < kBlades; ++i)
        cone += fmt::format("v {} 0 {}\n", std::sin(i * 6.2831853 / kBlades), std::cos(i * 6.2831853 / kBlades));
    for (int i = 0; i < kBlades; ++i) cone += fmt::format("f 1 {} {}\n", i + 2, (i + 1) % kBlades + 2);
    const show::Mesh mesh = studio::ModelLoader().load(scratch_.write("cone.obj", cone)).meshes.at(0);
    EXPECT_TRUE(near(mesh.vertices[mesh.indices[0]].normal, {0, 1, 0}, 0.005F));
}

TEST_F(Model, IsReadAgainOnlyWhenOneOfItsFilesHasChanged) {
    const auto paints = scratch_.write("paints.mtl", "newmtl skin\nKd 0.5 0 0\n");
    const auto file = scratch_.write("a.obj", "mtllib paints.mtl\nusemtl skin\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    const studio::Exhibit first = studio::Exhibit::namedIn(file)[0];
    EXPECT_TRUE(first.files().contains(paints));
    EXPECT_EQ(studio::Exhibit::namedIn(file)[0].model, first.model);
    scratch_.write("paints.mtl", "newmtl skin\nKd 0 0.25 0\n");
    EXPECT_TRUE(near(studio::Exhibit::namedIn(file)[0].model->meshes.at(0).material.colour, {0, 0.25F, 0}, 1e-6F));
}

TEST_F(Model, PointsAloneAreRefused) {
    EXPECT_THAT(studio::Exhibit::namedIn(scratch_.write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\np 1 2 3\n"))[0].error,
                HasSubstr("no triangles"));
}

}  // namespace
}  // namespace tests
