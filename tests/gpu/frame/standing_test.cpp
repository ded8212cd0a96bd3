// A visitor who stands at `low` while the clock runs.
#include "support/dark_room.hpp"

namespace tests {
namespace {

class Standing : public DarkRoom {
protected:
    static core::Image play(Rig& rig, int frames) {
        rig.frame.quality = player::kLow;
        for (int i = 1; i < frames; ++i, rig.frame.time += 1 / 60.0) rig.moving();
        return rig.moving();
    }
};

TEST_F(Standing, TheKeptHallFollowsAGlowAndHasItsEdgesBackOnceTheClockStops) {
    scratch_.write("dusk.glsl", R"(float sdf(vec3 p) { return length(p) - 0.5; }
        Material material(vec3 p) { return Material(vec3(0), 1.0, 0.0, uTime < 0.5 ? vec3(0, 0, 9) : vec3(9, 0, 0)); })");
    const Words arguments = room(unlit("dusk.glsl", 3, -3), "1,1.65,0", "3,0.8,-3");
    Rig rig(arguments);
    const glm::ivec2 floor = rig.pixelOf({2.6F, 0, -2.4F});
    const glm::vec3 before = shownAt(play(rig, 25), floor);
    const glm::vec3 after = shownAt(play(rig, 60), floor);
    EXPECT_GT(before.b, before.r + 30);
    EXPECT_GT(after.r, after.b + 30);

    Rig fresh(arguments);
    fresh.frame = rig.frame;
    EXPECT_LT(meanDifference(rig.moving(90), fresh.moving(90)), 0.1);
}

TEST_F(Standing, AWorkThatMovesFastLeavesNoGhost) {
    const auto file = scratch_.write("spot.glsl", R"(float sdf(vec3 p) { return length(p) - 0.9; }
        Material material(vec3 p) { return Material(vec3(0), 1.0, 0.0, vec3(0.3 + 0.25 * sin(9.0 * p.x - 30.0 * uTime))); })");
    Rig rig({file, "--solo", "--size", "320x180"});
    const core::Image moving = play(rig, 30);
    EXPECT_LT(meanDifference(moving, rig.still(4)), 0.85);
}

TEST_F(Standing, AGlassThatStandsStillGetsSharpWhileSomethingMovesElsewhere) {
    scratch_.write("pulse.glsl", "float sdf(vec3 p) { return length(p) - 0.3 - 0.01 * sin(uTime); }");
    const std::string marble = studio::dataFolder() / "shaders/exhibits/marble.glsl";
    Rig rig(room(unlit("pulse.glsl", -2.6F, -2) + unlit(marble, 0, 0), "0,1,3.5", "0,1,0"));
    play(rig, 60);
    const core::Image last = play(rig, 1);
    rig.frame.time += 1 / 60.0;
    EXPECT_LT(meanDifference(play(rig, 1), last), 0.55);
}

TEST_F(Standing, ADiveThatWasPreparedCompilesNoMoreOfItsWork) {
    Rig rig({"--size", "96x54"});
    const size_t mandelbox = rig.loaded.show.find("mandelbox").value_or(0);
    rig.renderer.release(mandelbox);
    rig.renderer.prepare(mandelbox, 0, true);

    static int compiled = 0;
    static const auto source = glad_glShaderSource;
    glad_glShaderSource = [](GLuint shader, GLsizei count, const GLchar* const* texts, const GLint* lengths) {
        compiled += std::string_view(*texts).find("startDive") != std::string_view::npos ? 1 : 0;
        source(shader, count, texts, lengths);
    };
    rig.frame.time = 18;
    rig.frame = rig.frame.on(player::Tour(rig.loaded.show));
    EXPECT_GT(meanLevel(play(rig, 8)), 20);
    glad_glShaderSource = source;
    EXPECT_EQ(compiled, 0);
}

}  // namespace
}  // namespace tests
