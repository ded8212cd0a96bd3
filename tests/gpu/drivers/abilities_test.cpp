// The renderer on a driver that lacks an ability, or that has a watchdog.
#include "gl/caps.hpp"
#include "gl/reset_watch.hpp"
#include "support/rig.hpp"

namespace tests {
namespace {

using Abilities = GpuTest;

TEST_F(Abilities, AClockThatAnswersZeroIsNoClock) {
    const auto real = std::exchange(glad_glGetQueryObjectui64v, [](GLuint, GLenum, GLuint64* answer) { *answer = 0; });
    const gl::Caps found = gl::Caps::ofDriver([](const char*) -> void* { return nullptr; });
    glad_glGetQueryObjectui64v = real;
    EXPECT_EQ(found.timer, gl::Timer::None);
}

TEST_F(Abilities, EachKindOfTimerTimesNestedDraws) {
    const std::string file = scratch_.write("a.frag", painting("fract(sin(p.xyx * 1e3 + iTime) * 43.0)"));
    for (const gl::Timer kind : {gl::caps().timer, gl::Timer::Elapsed, gl::Timer::None}) {
        if (kind < std::exchange(gl::caps().timer, kind)) continue;
        SCOPED_TRACE(static_cast<int>(kind));
        Rig rig({file, "--solo"});
        double whole = 0;
        gl::GpuTimer timer;
        timer.time(
            [&] {
                rig.renderer.profiler().start();
                rig.moving();
                rig.renderer.profiler().stop();
            },
            [&](double seconds) { whole = 1000 * seconds; });
        timer.wait();
        const double part = rig.renderer.profiler().wait().at("a");
        EXPECT_GT(part, 0);
        EXPECT_GE(whole, part);
    }
}

TEST_F(Abilities, WithoutMultisamplingOnlyTheHallsEdgesDiffer) {
    const auto hall = [&] { return Rig({scratch_.write("a.glsl", kSphere)}).moving(20); };
    const core::Image smooth = hall();
    gl::caps().multisampling = gl::Multisampling::None;
    const double difference = meanDifference(hall(), smooth);
    EXPECT_GT(difference, 0.05);
    EXPECT_LT(difference, 4);
}

TEST_F(Abilities, APhonesLimitsLeaveTheMirrorAndTheHallAsTheyAre) {
    const std::string gallery = scratch_.write(
        "gallery.toml", "exhibit = [{source = 'a.glsl'}]\nmirror = [{position = [1, 2, -5.7], width = 4}]");
    scratch_.write("a.glsl", kSphere);
    const auto hall = [&] { return Rig({gallery, "--eye", "2,1.65,0", "--target", "1,1.8,-6"}).moving(20); };
    const core::Image able = hall();
    gl::caps().multisampling = gl::Multisampling::Renderbuffers;
    gl::caps().clipDistances = gl::caps().filtersFloats = false;
    gl::caps().textureUnits = 16;
    const studio::FileProvider afresh;
    EXPECT_LT(meanDifference(hall(), able), 1);
}

TEST(Strips, ShrinkAtOnceAndGrowBySteps) {
    gl::Strips strips;
    EXPECT_EQ(strips.rowsOfWidth(1280), 12);
    strips.note(1280 * 720, 0.001);
    EXPECT_EQ(strips.rowsOfWidth(1280), 102);
    strips.note(1280 * 720, 1.75);  // 20 rows take 49 ms
    EXPECT_EQ(strips.rowsOfWidth(1280), 20);
    strips.note(1280 * 720, 1000);
    EXPECT_EQ(strips.rowsOfWidth(1280), 2);
}

TEST_F(Abilities, StripsLeaveNoSeamInThePicture) {
    const Words view{scratch_.write("a.frag", painting("fwidth(sin(9.0 * p.y)) * 9.0, p.x * 0.001, 0")), "--solo",
                     "--size", "700x301"};
    gl::caps().software = true;
    const core::Image whole = Rig(view).still();
    gl::caps().software = false;
    EXPECT_EQ(meanDifference(Rig(view).still(), whole), 0);
}

TEST_F(Abilities, ADrawOfUnknownCostIsCutIntoStripsThatCoverItOnce) {
    std::vector<std::pair<int, int>> rows;
    gl::Strips().draw({{5, 3}, {1285, 30}},
                      [&](const gl::Rect& strip) { rows.emplace_back(strip.low.y, strip.high.y); });
    EXPECT_THAT(rows, testing::ElementsAre(std::pair(3, 14), std::pair(14, 26), std::pair(26, 30)));
}

TEST_F(Abilities, AResetSuspectsTheLatestWorksOrTheOneThatWasWaitedFor) {
    static GLenum status = GL_NO_ERROR;
    gl::caps().resetStatus = [] { return std::exchange(status, GL_NO_ERROR); };
    const auto suspectsAfter = [](GLenum verdict, bool isolates) {
        gl::ResetWatch watch;
        watch.isolates = isolates;
        for (const char* work : {"long ago", "before"}) {
            watch.noteDrawOf(work);
            EXPECT_FALSE(watch.poll());
        }
        status = verdict;
        watch.noteDrawOf("last");
        EXPECT_TRUE(watch.poll());
        EXPECT_TRUE(watch.poll()) << "the driver says so only once";
        return watch.suspects();
    };
    EXPECT_THAT(suspectsAfter(0x8253, false), testing::ElementsAre("before", "last"));
    EXPECT_THAT(suspectsAfter(0x8253, true), testing::ElementsAre("last"));
    EXPECT_THAT(suspectsAfter(0x8254, false), testing::IsEmpty());
}

}  // namespace
}  // namespace tests
