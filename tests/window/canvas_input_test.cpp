#include "support/desktop.hpp"

namespace tests {
namespace {

using CanvasControls = WindowTest;

TEST_F(CanvasControls, AClickOnAHungCanvasDrivesItsMouse) {
    const auto file = scratch_.write("a.frag", painting("iMouse.xy / iResolution.xy, iMouse.z > 0. ? 1. : .5"));
    open({file, "--eye", "0,1.95,-4.12", "--target", "0,1.95,-5.62"});
    ASSERT_TRUE(comesToHave({0, 0, 128}, {240, 135}));
    // The canvas is 2.05 m wide and 1.5 m away, so it spans 354 pixels by 199.
    xdotool({"mousemove", "328", "185", "sleep", "0.3", "mousedown", "1"});
    EXPECT_TRUE(comesToHave({191, 63, 255}, {240, 135}));
    xdotool({"mousemove", "151", "85", "sleep", "0.3", "mouseup", "1"});
    EXPECT_TRUE(comesToHave({63, 191, 128}, {240, 135}));
}

TEST_F(CanvasControls, SandboxFollowsThePointerWithoutAClick) {
    open({scratch_.write("a.frag", "uniform vec2 mouse; void main() { gl_FragColor = vec4(mouse, 1, 1); }"), "--solo"});
    ASSERT_TRUE(eventually([](const core::Image& shown) { return shown.at(9, 9).b == 255; }));
    xdotool({"mousemove", "96", "54"});
    EXPECT_TRUE(comesToHave({51, 204, 255}));
}

TEST_F(CanvasControls, ItGetsTheKeyboardOnlyWhileInspected) {
    open({scratch_.write(
        "a.frag", "#pragma channel 0 keyboard\n#define KEY(code, row) texelFetch(iChannel0, ivec2(code, row), 0).x\n" +
                      painting("KEY(37, 0), KEY(90, 2), 1"))});
    ASSERT_TRUE(comesToHave({0, 0, 255}, {240, 120}));
    xdotool({"key", "z", "key", "e", "key", "F1"});
    ASSERT_TRUE(comesToHave({0, 0, 255}, {470, 5}));
    xdotool({"key", "z", "keydown", "Left"});
    EXPECT_TRUE(comesToHave({255, 255, 255}));
    xdotool({"keyup", "Left", "key", "Escape"});
    EXPECT_TRUE(comesToHave({0, 255, 255}, {240, 120}));
}

TEST_F(CanvasControls, AFailedWorkShowsItsErrorAndItsNeighbourStillRuns) {
    const Words paths{scratch_.write("a.frag", painting("0, 1, 0")), input("endless-loop.frag")};
    const Words view{paths[0], paths[1], "--eye", "0,1.65,2", "--target", "0,1.65,-5"};
    messages_ = "endless-loop.frag:4: error: this loop does not end";
    open(view);
    EXPECT_TRUE(comesToHave({0, 255, 0}, {105, 125}));
    const auto isCoral = [](glm::u8vec4 pixel) { return pixel.r > 110 && pixel.r > pixel.g + 30 && pixel.b > 60; };
    EXPECT_TRUE(eventually([&](const core::Image& shown) {
        return std::any_of(&shown.at(350, 121), &shown.at(400, 121), isCoral) ||
               std::any_of(&shown.at(350, 124), &shown.at(400, 124), isCoral);
    }));
}

}  // namespace
}  // namespace tests
