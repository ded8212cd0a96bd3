// Pictures and videos as works and as channels, and the sound that a work makes.
#include "studio/media/image_file.hpp"
#include "studio/media/track_file.hpp"
#include "support/clips.hpp"
#include "support/rig.hpp"

namespace tests {
namespace {

class Media : public GpuTest {
protected:
    /// No two of its pixels are alike.
    std::string picture(const std::string& name) {
        for (int i = 0; i < 60 * 20; ++i) pattern_.pixels[i] = {4 * (i % 60), 12 * (i / 60), i * 37 % 256, 255};
        studio::saveImage(pattern_, scratch_ / name);
        return scratch_ / name;
    }

    core::Image pattern_{{60, 20}};
};

TEST_F(Media, APictureHangsAtItsAspectWithItsValues) {
    const std::string file = picture("Été.PNG");
    EXPECT_EQ(meanDifference(Rig({file, "--solo", "--size", "60x20"}).still(), pattern_), 0);
    Rig tall({file, "--solo", "--size", "60x40"});
    EXPECT_EQ(tall.still().at(7, 13), pattern_.at(7, 3));
    EXPECT_EQ(tall.still().at(7, 9), glm::u8vec4(0, 0, 0, 255));
    const studio::Exhibit& work = tall.loaded.gallery.exhibits[0];
    EXPECT_EQ(work.title, "Été");
    EXPECT_FLOAT_EQ(work.box.halfSize.x / work.box.halfSize.y, 3);
}

TEST_F(Media, AFoldersPicturesHangOnlyWhenAskedFor) {
    picture("photo.png");
    picture("texture.png");
    scratch_.write("a.frag", "#pragma channel 0 \"texture.png\"\n" + painting("1, 1, 1"));
    EXPECT_EQ(shaderpixel({"list", scratch_ / ""}).out, "a                canvas   a\n");
    EXPECT_EQ(shaderpixel({"list", scratch_ / "", "--pictures"}).out,
              "a                canvas   a\nphoto            canvas   photo\n");
    EXPECT_THAT(shaderpixel({"list", scratch_.write("bad.jpg", "no")}).err,
                HasSubstr("bad.jpg: error: not a whole image"));
}

TEST_F(Media, AVideoIsAWorkAndAChannelInStepWithTheClock) {
    const std::string clip = countingClip(scratch_ / "clip.mkv", {"-c:v", "ffv1"});
    const std::string reader =
        scratch_.write("a.frag", "#pragma channel 2 \"clip.mkv\"\n" + painting("texture(iChannel2, vec2(0.5)).rgb"));
    for (const std::string& file : {clip, reader}) {
        Rig rig({file, "--solo"});
        for (const int frame : {17, 18, 3}) {
            rig.frame.time = 0.1 * frame + 0.05;
            EXPECT_NEAR(rig.still().at(80, 45).g, 8 * frame, 2) << file;
        }
    }
}

TEST_F(Media, EveryKindReadsItsChannels) {
    studio::saveImage(core::Image({2, 2}, {0, 255, 0, 255}), scratch_ / "green.png");
    const std::string texel = "texture(iChannel1, vec2(0.5)).rgb";
    const std::string medium = "Medium medium(vec3 p) { return Medium(vec3(0), vec3(0), " + texel + "); }";
    for (const std::string& code :
         {kSphere + ("Material material(vec3 p) { return Material(vec3(0), 1., 1., " + texel + "); }"), medium,
          kSphere + medium, "vec3 world(vec3 o, vec3 d) { return " + texel + "; }"}) {
        const glm::vec3 light =
            Rig({scratch_.write("a.glsl", "#pragma channel 1 \"green.png\"\n" + code), "--solo", "--size", "33x33"})
                .expose()
                .lightAt({16, 16});
        EXPECT_GT(light.g - light.r, 0.5F) << code;
    }
}

TEST_F(Media, ASoundPassIsInAFilmFromNearAndNotFromAfar) {
    const std::string file = scratch_.write(
        "a.frag", "vec2 mainSound(int sample, float time) { return vec2(0.5 * sin(2513.274 * time), 0); }\n" +
                      painting("1, 1, 1"));
    const auto filmed = [&](const Words& view) {
        Words words{"render", file, "--size",   "16x16", "--samples", "1",
                    "--fps",  "2",  "--frames", "0:2",   "-o",        scratch_ / "a.mp4"};
        words.insert(words.end(), view.begin(), view.end());
        EXPECT_EQ(shaderpixel(words).err.find("error"), std::string::npos);
        return studio::loadTrack(scratch_ / "a.mp4").excerpt(10000, 22050);
    };
    const std::vector<int16_t> near = filmed({"--exhibit", "a"});
    int rises = 0;
    for (size_t i = 2; i < near.size(); i += 2) rises += near[i - 2] < 0 && near[i] >= 0 ? 1 : 0;
    EXPECT_NEAR(rises, 200, 1);
    EXPECT_NEAR(std::ranges::max(near), 16384, 1200);
    EXPECT_EQ(std::ranges::max(filmed({"--eye", "0,1.6,5.5"})), 0);
}

TEST_F(Media, ABrokenSoundPassCostsOnlyTheSound) {
    const auto result = shaderpixel(
        {"check", scratch_.write("a.frag", "vec2 mainSound(vec3 no) { return no.xy; }\n" + painting("1, 1, 1"))});
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.err, HasSubstr("a.frag:1: warning:"));
}

}  // namespace
}  // namespace tests
