#include "studio/files/files.hpp"
#include "support/desktop.hpp"

namespace tests {
namespace {

using Show = WindowTest;

TEST_F(Show, TheTourStartsByKeyAndAMovementKeyTakesOver) {
    scratch_.write("ball.glsl", kSphere);
    const auto file = scratch_.write("g.toml", R"(exhibit = [{source = "ball.glsl"}]
        shot = [{exhibit = "ball", seconds = 600, params.radius = 0.3, path = [{eye = [-4, 0.0769, 0]}]}])");
    open({file});
    ASSERT_TRUE(comesToShow({file}));
    xdotool({"key", "t"});
    EXPECT_TRUE(comesToShow({file, "--tour", "--time", "10"}));
    xdotool({"key", "c"});
    EXPECT_TRUE(comesToShow({file, "--eye", "-2.6,1.65,0", "--target", "0,1.6,0"}));
}

TEST_F(Show, TheMusicIsMutedUntilM) {
    const std::string heard = scratch_ / "heard.raw";
    environment_ = {"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + heard};
    messages_ = "heard.raw";  // SDL's disk driver announces its file
    open({scratch_.write("a.frag", painting("0, 1, 0")), "--solo"});
    ASSERT_TRUE(comesToHave({0, 255, 0}));
    EXPECT_FALSE(std::filesystem::exists(heard));
    xdotool({"key", "m"});
    EXPECT_TRUE(waitFor([&] {
        return std::filesystem::exists(heard) &&
               studio::readBytes(heard, 64).find_first_not_of('\0') != std::string::npos;
    }));
}

TEST_F(Show, WithoutAnAudioDeviceAWorkStillHearsTheFile) {
    const std::string tone = scratch_ / "tone.wav";
    run({"ffmpeg", "-f", "lavfi", "-i", "sine=2153.32:d=60", tone});  // bin 100
    messages_ = "no audio device";
    const std::string code =
        "#pragma channel 0 sound\n" +
        painting("texelFetch(iChannel0, ivec2(300, 0), 0).x, texelFetch(iChannel0, ivec2(100, 0), 0).x, 0");
    open({scratch_.write("a.frag", code), "--solo", "--audio", tone});
    EXPECT_TRUE(comesToHave({0, 249, 0}));
}

}  // namespace
}  // namespace tests
