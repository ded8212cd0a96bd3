// What a glTF's materials ask for, in a plain picture, in shadows and in a photograph.
#include <nlohmann/json.hpp>

#include "studio/import/collection.hpp"
#include "studio/media/image_file.hpp"
#include "support/rig.hpp"

namespace tests {
namespace {

using Json = nlohmann::json;

constexpr glm::ivec3 kRed{1, 0, 0}, kGreen{0, 1, 0}, kBlue{0, 0, 1}, kClear{0};

/// A square from -1 to 1 that faces +Z. It glows with a map of four quarters: red and green above, and blue and a
/// transparent white below. Its second set of coordinates is all in the blue.
class Gltf : public GpuTest {
protected:
    Gltf() {
        core::Image map({16, 16});
        for (int i = 0; i < 256; ++i)
            map.pixels[i] =
                std::array<glm::u8vec4, 4>{{{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {255, 255, 255, 0}}}
                    .at(i % 16 / 8 + i / 128 * 2);
        scratch_.write("a map/é.png", studio::encodeImage(map, "a.png", true));
        std::vector<float> data;
        const std::array<glm::vec2, 6> corners{{{0, 1}, {1, 1}, {1, 0}, {0, 1}, {1, 0}, {0, 0}}};
        for (const glm::vec2 uv : corners)
            data.insert(data.end(), {2 * uv.x - 1, 1 - 2 * uv.y, 0, uv.x, uv.y, 0.25F, 0.75F});
        scratch_.write("a b.bin", {reinterpret_cast<const char*>(data.data()), 4 * data.size()});
    }

    std::string written() const { return scratch_.write("a.gltf", document_.dump()); }
    Json& material() { return document_["materials"][0]; }

    /// The light in the middles of the square's quarters, which must be the same in a photograph.
    std::vector<glm::ivec3> quarters() const {
        std::array<std::vector<glm::ivec3>, 2> seen;
        Rig rig({written(), "--solo", "--eye", "0,0,3", "--size", "48x48"});
        for (std::vector<glm::ivec3>& each : seen) {
            const core::Image picture = rig.still(4);
            for (const glm::vec2 at : {glm::vec2(-0.5F, 0.5F), {0.5F, 0.5F}, {-0.5F, -0.5F}, {0.5F, -0.5F}}) {
                const glm::ivec2 pixel = rig.pixelOf({at, 0});
                each.emplace_back(glm::greaterThan(glm::ivec3(picture.at(pixel.x, pixel.y)), glm::ivec3(170)));
            }
            rig.photo.emplace();
        }
        EXPECT_TRUE(seen[0] == seen[1]) << "in the photograph";
        return seen[0];
    }

    Json document_ =
        Json::parse(R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "extensionsUsed": ["KHR_texture_transform"],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1, "TEXCOORD_1": 2}, "material": 0}]}],
        "materials": [{"emissiveFactor": [1, 1, 1], "emissiveTexture": {"index": 0},
            "pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1], "baseColorTexture": {"index": 0}}}],
        "textures": [{"source": 0, "sampler": 0}], "samplers": [{}], "images": [{"uri": "a%20map/%C3%A9.png"}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 6, "type": "VEC3"},
            {"bufferView": 0, "byteOffset": 12, "componentType": 5126, "count": 6, "type": "VEC2"},
            {"bufferView": 0, "byteOffset": 20, "componentType": 5126, "count": 6, "type": "VEC2"}],
        "bufferViews": [{"buffer": 0, "byteLength": 168, "byteStride": 28}],
        "buffers": [{"byteLength": 168, "uri": "a%20b.bin"}]})");
};

using Quarters = std::vector<glm::ivec3>;
constexpr glm::ivec3 kWhite{1};

TEST_F(Gltf, EachMapHasItsOwnTransformWrappingAndSetOfCoordinates) {
    EXPECT_TRUE(quarters() == (Quarters{kRed, kGreen, kBlue, kWhite}));
    Json& transform = material()["emissiveTexture"]["extensions"]["KHR_texture_transform"];
    transform = {{"rotation", glm::half_pi<double>()}, {"offset", {0, 1}}};
    EXPECT_TRUE(quarters() == (Quarters{kBlue, kRed, kWhite, kGreen})) << "the picture turns clockwise";
    transform = {{"offset", {1, 1}}};
    document_["samplers"][0] = {{"wrapS", 33648}, {"wrapT", 33071}};
    EXPECT_TRUE(quarters() == (Quarters{kWhite, kBlue, kWhite, kBlue})) << "mirrored across, and clamped below";
    material()["emissiveTexture"] = {{"index", 0}, {"texCoord", 1}};
    EXPECT_TRUE(quarters() == Quarters(4, kBlue));
}

TEST_F(Gltf, AMaskCutsAwayAndABlendLetsThrough) {
    material()["alphaMode"] = "MASK";
    EXPECT_TRUE(quarters() == (Quarters{kRed, kGreen, kBlue, kClear}));
    material()["alphaMode"] = "BLEND";
    material()["pbrMetallicRoughness"]["baseColorFactor"][3] = 0.25;
    Rig rig({written(), "--solo", "--eye", "0,0,3", "--size", "48x48"});
    EXPECT_NEAR(rig.expose().lightAt(rig.pixelOf({-0.5F, 0.5F, 0})).r, 0.25, 0.02);
    const glm::ivec2 at = rig.pixelOf({-0.5F, 0.5F, 0});
    const int plain = rig.still(4).at(at.x, at.y).r;
    rig.photo.emplace();
    EXPECT_NEAR(rig.still(256).at(at.x, at.y).r, plain, 15);
}

TEST_F(Gltf, ACutOutHoldsInItsShadow) {
    material()["alphaMode"] = "MASK";
    document_["nodes"][0]["rotation"] = {-0.70710678, 0, 0, 0.70710678};
    written();
    // It lies flat, halfway from its light to the floor, so its transparent quarter lets a spot through at (0.5, 0,
    // 0.5).
    Rig rig({scratch_.write("g.toml",
                            "room = [{daylight = 0}]\nexhibit = [{source = 'a.gltf', position = [0, 1.5, 0], turn = 0, "
                            "size = 1, light = [0, 3, 0], plinth = false, placard = false}]"),
             "--eye", "0,1.2,1.6", "--target", "0,0,0"});
    const float side = rig.loaded.show.exhibits[0].box.scale;
    for (int photo = 0; photo < 2; ++photo) {
        const core::Image picture = rig.still(16);
        const auto levelAt = [&](float x) {
            return picture.at(rig.pixelOf({x, 0, side}).x, rig.pixelOf({x, 0, side}).y).r;
        };
        EXPECT_GT(levelAt(side), levelAt(-side) + 40) << photo;
        rig.photo.emplace().bounces = 1;
    }
}

TEST_F(Gltf, WhatIsNotDrawnIsNamed) {
    document_["extensionsUsed"].push_back("KHR_materials_sheen");
    document_["meshes"][0]["primitives"][0]["targets"] = {{{"POSITION", 0}}};
    testing::internal::CaptureStderr();
    studio::collect({written()});
    EXPECT_THAT(testing::internal::GetCapturedStderr(),
                HasSubstr("a.gltf: note: it is drawn without KHR_materials_sheen, its morph targets\n"));
    document_["extensionsRequired"] = {"EXT_meshopt_compression"};
    EXPECT_THAT(studio::collect({written()}).exhibits[0].error,
                HasSubstr("it needs the extension EXT_meshopt_compression"));
}

TEST_F(Gltf, APlysVertexColoursAreSrgb) {
    const std::filesystem::path folder = studio::dataFolder() / "tests/cases/ply-vertex-colours";
    EXPECT_LT(
        meanDifference(Rig({folder / "scan.ply", "--solo"}).still(), Rig({folder / "twin.gltf", "--solo"}).still()),
        0.2);
}

}  // namespace
}  // namespace tests
