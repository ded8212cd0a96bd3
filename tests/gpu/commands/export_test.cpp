#include <regex>

#include "studio/import/collection.hpp"
#include "studio/import/models/model_file.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

class Export : public testing::Test {
protected:
    studio::Process::Result write(const std::string& name, Words words) const {
        words.insert(words.begin(), {"export", "--resolution", "40", "-o", scratch_ / name});
        return shaderpixel(words);
    }

    show::Model read(const std::string& name) const { return studio::ModelLoader().load(scratch_ / name); }

    Scratch scratch_;
    std::string ball_ = scratch_.write(
        "ball.glsl",
        std::string(kSphere) + "Material material(vec3 p) { return Material(vec3(0.5, 0.2, 0), 1.0, 0.0, vec3(0)); }");
};

TEST_F(Export, AdmeshFindsNothingToMendAndASpheresVolume) {
    if (!isInstalled("admesh")) GTEST_SKIP() << "admesh is not installed";
    for (const Words& work : {Words{"--exhibit", "mandelbox"},
                              {"--exhibit", "sponge"},
                              {"--exhibit", "marble"},
                              {ball_, "--height", "20"}}) {
        ASSERT_EQ(write("mesh.STL", work).status, 0);
        const std::string report = run({"admesh", scratch_ / "mesh.STL"}).out;
        const auto figure = [&](const std::string& name) {
            std::smatch match;
            return std::regex_search(report, match, std::regex(name + " *: *([-.0-9]+)")) ? std::stod(match[1]) : -1;
        };
        for (const char* fault : {"Total disconnected facets", "Degenerate facets", "Edges fixed", "Facets removed",
                                  "Facets added", "Facets reversed", "Backwards edges", "Normals fixed"})
            EXPECT_EQ(figure(fault), 0) << work[1] << ": " << fault;
        if (work[0] == ball_) {
            EXPECT_NEAR(figure("Volume") / 4188.79, 1, 0.01);
        }
    }
}

TEST_F(Export, EachFormatHasItsUnitsItsUpAndItsColours) {
    const std::string egg =
        scratch_.write("egg.glsl", "float sdf(vec3 p) { return length(p * vec3(1, 0.5, 1)) - 0.4; }");
    ASSERT_EQ(write("egg.stl", {egg, "--height", "30"}).status, 0);
    EXPECT_TRUE(near(read("egg.stl").aabb.high, {7.5F, 7.5F, 30}, 0.1F));

    for (const auto& [name, height] : {std::pair("a.ply", 100.F), {"a.obj", 100}, {"a.glb", 0.1F}}) {
        ASSERT_EQ(write(name, {ball_}).status, 0);
        const show::Model model = read(name);
        EXPECT_TRUE(near(model.aabb.high / height, {0.5F, 1, 0.5F}, 0.002F)) << name;
        EXPECT_TRUE(near(model.meshes[0].vertices.back().colour, {0.5F, 0.2F, 0}, 0.005F)) << name;
    }
}

TEST_F(Export, TimeAndParametersShapeItAndLoosePiecesAreReported) {
    const std::string pair = scratch_.write("pair.glsl",
                                            "uniform float r = 0.1;\nfloat sdf(vec3 p) { return min(length(p) - r, "
                                            "length(p - vec3(0.1 * uTime, 0, 0)) - 0.15); }");
    const auto both = write("a.stl", {pair, "--time", "7", "--set", "pair.r=0.3", "--height", "60"});
    EXPECT_THAT(both.err, HasSubstr("2 loose pieces, and the largest has 88."));
    EXPECT_NEAR(read("a.stl").aabb.high.x, 115 / 2.0, 0.5);
    write("a.stl", {pair, "--time", "7", "--set", "pair.r=0.3", "--height", "60", "--largest"});
    EXPECT_NEAR(read("a.stl").aabb.high.x, 30, 0.5);
    EXPECT_EQ(write("a.stl", {pair}).err, "");
}

TEST_F(Export, BadInputAndAFullDiskLeaveTheOldFile) {
    const std::string old = scratch_.write("out/old.stl", "old");
    EXPECT_THAT(write("out/old.stl", {"--exhibit", "cloud"}).err, HasSubstr("only a solid or a glass"));
    EXPECT_THAT(write("out/old.stl", {}).err, HasSubstr("needs --exhibit"));
    EXPECT_THAT(write("out/old.stl", {ball_, "--set", "ball.radius=-1"}).err, HasSubstr("no surface"));
    EXPECT_EQ(write("out/old.fbx", {ball_}).status, 2);
    Words limited{"sh", "-c", "ulimit -f 100; exec \"$@\"", "sh", "env", "MESA_SHADER_CACHE_DISABLE=true"};
    std::ranges::copy(commandLine({"export", ball_, "--resolution", "40", "-o", old}), std::back_inserter(limited));
    EXPECT_THAT(run(limited).err, HasSubstr("old.stl: error: cannot write it"));
    EXPECT_EQ(studio::readText(old, 1), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch_ / "out"), {}), 1);
}

TEST(ExportCommand, TheOnlySolidNeedsNoNameAndSeveralAreNamed) {
    const Scratch scratch;
    scratch.write("ball.glsl", kSphere);
    scratch.write("flat.frag", painting("1, 0, 0"));
    const Words words{"export", scratch / "", "--resolution", "8", "-o", scratch / ".ball.stl"};
    EXPECT_EQ(shaderpixel(words).status, 0);
    scratch.write("orb.glsl", kSphere);
    EXPECT_THAT(shaderpixel(words).err, HasSubstr("one of these: ball, orb\n"));
}

TEST(ExportCommand, WhatItWritesHangsUprightAndInTheWorksColours) {
    const Scratch scratch;
    const std::string work =
        scratch.write("post.glsl",
                      "float sdf(vec3 p) { return length(p - vec3(0, clamp(p.y, -0.6, 0.6), 0)) - 0.2; }\nMaterial "
                      "material(vec3 p) { return Material(vec3(0.6, 0.2, 0.05), 0.5, 0.0, vec3(0)); }");
    for (const std::string name : {"a.stl", "a.ply", "a.obj", "a.glb"}) {
        ASSERT_EQ(shaderpixel({"export", work, "--resolution", "16", "-o", scratch / name}).status, 0);
        const studio::Exhibit hung = studio::collect({scratch / name}).exhibits.at(0);
        EXPECT_TRUE(near(hung.halfSize(), {0.25F, 1, 0.25F}, 0.03F)) << name;
        const show::Mesh& mesh = hung.model->meshes.at(0);
        if (name == "a.stl") continue;
        EXPECT_TRUE(near(mesh.material.colour * mesh.vertices[0].colour, {0.6F, 0.2F, 0.05F}, 0.01F)) << name;
    }
    EXPECT_NEAR(
        studio::collect({scratch.write("g.toml", "exhibit = [{source = 'a.stl', up = 'y'}]")}).exhibits[0].halfSize().z,
        1, 0.01);
}

}  // namespace
}  // namespace tests
