#include "studio/media/video_reader.hpp"

#include "support/clips.hpp"

namespace tests {
namespace {

int frameAt(studio::VideoReader& video, double time) {
    video.turnTo(time, true);
    return (video.picture().at(16, 8).g + 4) / 8;
}

TEST(VideoReader, GivesTheFrameOfAnyTimeInAnyOrder) {
    const Scratch scratch;
    for (const char* name : {"-a:b.MP4", "c.mkv"}) {
        studio::VideoReader video(countingClip(scratch / name, {"-c:v", "mpeg4", "-q:v", "1", "-bf", "2", "-g", "7"}));
        EXPECT_EQ(video.picture().size, glm::ivec2(32, 16));
        for (const auto& [time, frame] : {std::pair(0.0, 0),
                                          {0.099, 0},
                                          {0.1, 1},
                                          {0.85, 8},
                                          {2.7, 27},
                                          {2.99, 29},
                                          {1.2, 12},
                                          {3.0, 0},
                                          {61.55, 15}})
            EXPECT_EQ(frameAt(video, time), frame) << name << " at " << time;
    }
}

TEST(VideoReader, FollowsAFrameRateThatVaries) {
    const Scratch scratch;
    studio::VideoReader video(
        countingClip(scratch / "a.mkv", {"-c:v", "ffv1", "-vf", "select='not(between(n,5,19))'"}));
    for (const auto& [time, frame] : {std::pair(0.45, 4), {1.9, 4}, {2.0, 20}, {2.55, 25}})
        EXPECT_EQ(frameAt(video, time), frame) << time;
}

TEST(VideoReader, CatchesUpWithoutWaiting) {
    const Scratch scratch;
    studio::VideoReader video(countingClip(scratch / "a.mkv", {"-c:v", "ffv1"}));
    do {
        video.turnTo(2.25, false);
    } while (video.isBehind());
    EXPECT_NEAR(video.picture().at(16, 8).g, 8 * 22, 2);
}

TEST(VideoReader, NamesWhatIsWrong) {
    const Scratch scratch;
    EXPECT_THAT(errorOf([&] { studio::sizeOfVideo(scratch.write("a.mp4", "no")); }),
                HasSubstr("a.mp4: error: ffmpeg finds no video in it"));
    EXPECT_THAT(errorOf([&] { studio::sizeOfVideo(scratch / "b.mp4"); }), HasSubstr("b.mp4: error: cannot read it"));
}

}  // namespace
}  // namespace tests
