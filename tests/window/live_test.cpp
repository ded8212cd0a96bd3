// Editing while the window is open. Scratch::write saves by renaming, as many editors do.
#include <fstream>

#include "studio/media/image_file.hpp"
#include "support/desktop.hpp"
#include "support/drop.hpp"

namespace tests {
namespace {

using Live = WindowTest;

TEST_F(Live, AShaderItsIncludeAndItsTextureShowWhenSaved) {
    const auto paint = [&](glm::u8vec4 colour) {
        studio::saveImage(core::Image({4, 4}, colour), scratch_ / "works/a.png");
    };
    const std::string head = "#include \"parts/red.glsl\"\n#pragma channel 0 \"a.png\"\n";
    scratch_.write("works/parts/red.glsl", "const float RED = 0.2;");
    paint({0, 51, 0, 255});
    const auto file = scratch_.write("works/a.frag", head + painting("RED, texture(iChannel0, p).g, 0"));
    open({file, "--solo", "--paused", "--time", "0.6"});
    ASSERT_TRUE(comesToHave({51, 51, 0}));
    scratch_.write("works/a.frag", head + painting("RED, texture(iChannel0, p).g, iTime"));
    EXPECT_TRUE(comesToHave({51, 51, 153}));
    std::ofstream(scratch_ / "works/parts/red.glsl") << "const float RED = 0.8;";
    EXPECT_TRUE(comesToHave({204, 51, 153}));
    paint({0, 255, 0, 255});
    EXPECT_TRUE(comesToHave({204, 255, 153}));
}

TEST_F(Live, ABrokenSaveKeepsTheLastGoodPicture) {
    const auto file = scratch_.write("works/a.frag", painting("0, 0, 1"));
    open({file, "--solo"});
    ASSERT_TRUE(comesToHave({0, 0, 255}));
    const auto showsError = [](const core::Image& shown) {
        return shown.at(20, 16).b < 60 && shown.at(100, 190).b == 255;
    };
    for (const std::string& broken : {painting("0, 1, 0").substr(0, 45), "\n" + painting("nonsense"), std::string()}) {
        std::ofstream(file) << broken;
        EXPECT_TRUE(eventually(showsError)) << broken;
        std::ofstream(file) << painting("0, 0, 1");
        EXPECT_TRUE(comesToHave({0, 0, 255}, {20, 16}));
    }
    std::filesystem::remove(file);
    EXPECT_TRUE(eventually(showsError));
    scratch_.write("works/a.frag", painting("0, 1, 0"));
    EXPECT_TRUE(comesToHave({0, 255, 0}, {20, 16}));
    messages_ = "a.frag:2: error:";
}

TEST_F(Live, TheCameraAndTheLightOutlastAChangeToTheGalleryFile) {
    scratch_.write("works/ball.glsl", kSphere);
    const auto file = scratch_.write("works/g.toml", R"(exhibit = [{source = "ball.glsl"}])");
    const Words view{file, "--eye", "0,1.65,3", "--target", "0,1.65,0"};
    open(view);
    ASSERT_TRUE(comesToShow(view));
    xdotool({"key", "g", "sleep", "0.5", "key", "g"});
    Words lit = view;
    lit.insert(lit.end(), {"--light", "0.7,2.25,2.8"});
    scratch_.write("works/g.toml", R"(room = [{colour = "#2050c0"}]
                                      exhibit = [{source = "ball.glsl", params.radius = 0.4}])");
    EXPECT_TRUE(comesToShow(lit));
    scratch_.write(
        "works/ball.glsl",
        std::string(kSphere) + "Material material(vec3 p) { return Material(vec3(0), 1., 0., vec3(0, 1, 0)); }");
    xdotool({"key", "r"});
    EXPECT_TRUE(comesToShow(lit));
}

TEST_F(Live, AFileJoinsWhenDroppedOrSavedInTheFolder) {
    scratch_.write("works/ball.glsl", kSphere);
    const std::string folder = scratch_ / "works";
    open({folder});
    ASSERT_TRUE(comesToShow({folder}));
    const auto file = scratch_.write("elsewhere/a b.frag", painting("0, 1, 0"));
    dropFile(display_, file);
    EXPECT_TRUE(comesToShow({folder, file, "--exhibit", "a b"}));
    scratch_.write("works/blue.frag", painting("0, 0, 1"));  // it comes first, and so takes that place
    EXPECT_TRUE(comesToHave({0, 0, 255}, {240, 120}));
}

TEST_F(Live, AnEffectIsEditedAndCycled) {
    const auto file = scratch_.write("works/a.frag", painting("1, 0.5, 0"));
    const auto effect = scratch_.write("works/turn.frag", painting("texture(iChannel0, p / iResolution.xy).brg"));
    open({file, "--solo", "--paused", "--post", effect});
    ASSERT_TRUE(comesToHave({0, 255, 128}));
    scratch_.write("works/turn.frag", painting("texture(iChannel0, p / iResolution.xy).gbr"));
    EXPECT_TRUE(comesToHave({128, 0, 255}));
    for (const char* name : {"film", "ink", "tube"}) {
        xdotool({"key", "x"});
        EXPECT_TRUE(comesToShow({file, "--solo", "--post", name}, 0.5)) << name;
    }
    xdotool({"key", "x"});
    EXPECT_TRUE(comesToShow({file, "--solo"}, 0.5));
}

}  // namespace
}  // namespace tests
