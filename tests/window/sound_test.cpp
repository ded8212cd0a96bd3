// Live sound in and the works' own sound out, through SDL's disk audio driver.
#include "studio/files/files.hpp"
#include "support/desktop.hpp"

namespace tests {
namespace {

class Sound : public WindowTest {
protected:
    Sound() {
        // Two minutes of a tone in the middle of bin 100.
        run({"ffmpeg", "-f", "lavfi", "-i", "sine=2153.32:d=120", "-ac", "2", "-f", "s16le",
             "file:" + scratch_ / "in.raw"});
        environment_ = {"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILEIN=" + scratch_ / "in.raw",
                        "SDL_DISKAUDIOFILE=" + scratch_ / "out.raw"};
    }

    std::string ear_ = scratch_.write(
        "ear.frag", "#pragma channel 0 sound\n" + painting("0, texelFetch(iChannel0, ivec2(100, 0), 0).r > 0.85 && "
                                                           "texelFetch(iChannel0, ivec2(20, 0), 0).r < 0.1, 1"));
};

TEST_F(Sound, TheWorksHearTheInputOnlyWhenAsked) {
    open({ear_, "--solo"});
    EXPECT_TRUE(comesToHave({0, 0, 255}));
    close();  // The driver would have said that it was opened.
    messages_ = "in.raw";
    open({ear_, "--solo", "--listen"});
    EXPECT_TRUE(comesToHave({0, 255, 255}));
}

TEST_F(Sound, ASoundPassIsHeard) {
    messages_ = "out.raw";
    // Each pair of samples is 0x4040 and 0x2020.
    open({scratch_.write("a.frag",
                         "vec2 mainSound(float time) { return vec2(16448, 8224) / 32767.0; }\n" + painting("1, 1, 1")),
          "--solo"});
    EXPECT_TRUE(waitFor([&] {
        return std::filesystem::exists(scratch_ / "out.raw") &&
               studio::readBytes(scratch_ / "out.raw", 64).find("@@  @@  @@  ") != std::string::npos;
    }));
}

}  // namespace
}  // namespace tests
