// What `render` may replace, and what --resume may keep.
#include "studio/files/files.hpp"
#include "studio/film/finished.hpp"
#include "studio/media/image_file.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

namespace fs = std::filesystem;

class Output : public testing::Test {
protected:
    Output() { studio::saveImage(core::Image({4, 4}, {9, 8, 7, 255}), wood_); }

    static studio::Process::Result draw(Words words, const char* command = "render") {
        words.insert(words.begin(), {command, "--size", "32x18"});
        return shaderpixel(words);
    }

    static void expectKept(const std::string& input, const Words& words, const char* command = "render") {
        const std::string before = studio::readBytes(input, 1);
        const auto result = draw(words, command);
        EXPECT_EQ(result.status, 1) << testing::PrintToString(words);
        EXPECT_THAT(result.err, HasSubstr("which is an input of the same run"));
        EXPECT_TRUE(studio::readBytes(input, 1) == before);
    }

    static double secondsOf(const std::string& video) {
        return std::stod(
            run({"ffprobe", "-v", "error", "-show_entries", "format=duration", "-of", "csv=p=0", video}).out);
    }

    Scratch scratch_;
    std::string wood_ = scratch_ / "wood2.png";
    std::string work_ =
        scratch_.write("work.frag", "#pragma channel 0 \"wood2.png\"\n" + painting("texture(iChannel0, p).rgb"));
    std::string clock_ = scratch_.write("clock.frag", painting("iTime / 2.0, 0.5, 0.25"));
};

TEST_F(Output, NeverReplacesATextureByAnyPathLinkOrFrameNumber) {
    fs::create_symlink(wood_, scratch_ / "soft.png");
    fs::create_hard_link(wood_, scratch_ / "hard.png");
    fs::create_directory_symlink(scratch_ / "", scratch_ / "round");
    for (const char* name : {"wood2.png", "soft.png", "hard.png", "round/wood2.png"})
        expectKept(wood_, {work_, "--solo", "-o", scratch_ / name});
    expectKept(wood_, {work_, "--solo", "--frames", "0:4", "-o", scratch_ / "wood%d.png"});
    EXPECT_FALSE(fs::exists(scratch_ / "wood0.png")) << "the refusal comes before the first frame";
    expectKept(wood_, {work_, "--solo", "--frames", "4", "-o", scratch_ / "wood%d.png"}, "bench");
}

TEST_F(Output, NeverReplacesAnyOtherKindOfInput) {
    expectKept(wood_, {clock_, work_, "--solo", "--exhibit", "clock", "-o", wood_});
    const auto effect =
        scratch_.write("effect.frag", "#pragma channel 1 \"wood2.png\"\n" + painting("texture(iChannel1, p).rgb"));
    expectKept(wood_, {clock_, "--solo", "--post", effect, "-o", wood_});
    scratch_.write("a.mtl", "newmtl a\nmap_Kd wood2.png\n");
    expectKept(wood_,
               {scratch_.write("a.obj", "mtllib a.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"), "-o", wood_});

    const std::string song = scratch_ / "song.mp4";
    ASSERT_EQ(run({"ffmpeg", "-f", "lavfi", "-i", "sine=440:d=0.3", song}).status, 0);
    expectKept(song, {clock_, "--solo", "--frames", "0:2", "--audio", song, "-o", song});
}

TEST_F(Output, NeverReplacesAReadOnlyFileAndKeepsPermissions) {
    const auto old = scratch_.write("old.png", "precious");
    fs::permissions(old, fs::perms::owner_read);
    EXPECT_THAT(draw({clock_, "--solo", "-o", old}).err, HasSubstr("old.png: error: it is read-only"));
    EXPECT_EQ(studio::readText(old, 1), "precious");
    fs::permissions(old, fs::perms::owner_all);
    EXPECT_EQ(draw({clock_, "--solo", "-o", old}).status, 0);
    EXPECT_EQ(fs::status(old).permissions(), fs::perms::owner_all);
}

TEST_F(Output, NeverReplacesWhatAFailedWorkOrAnUnusedMapNames) {
    const auto broken =
        scratch_.write("broken.frag", "#include \"head.glsl\"\n#include \"gone.glsl\"\n" + painting("1, 1, 1"));
    scratch_.write("head.glsl", "#pragma channel 0 \"wood2.png\"\n");
    expectKept(wood_, {broken, clock_, "--solo", "--exhibit", "clock", "-o", wood_});
    const auto face = scratch_.write("sky_2.png", "a face");
    expectKept(face,
               {scratch_.write("g.toml",
                               "exhibit = [{source = 'broken.frag', channel0 = {source = 'sky.png', cubemap = true}}]"),
                "-o", face});
    scratch_.write("a.mtl", "newmtl a\nmap_Ks wood2.png\n");
    for (const std::string faces : {"f 1 2 3\n", ""})
        expectKept(wood_,
                   {clock_, scratch_.write("a.obj", "mtllib a.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\n" + faces),
                    "-o", wood_});
}

TEST_F(Output, ResumeRefusesWhatAnotherShowOrOtherOptionsDrew) {
    for (const std::string name : {"%d.png", "%d.jpg", "%d.exr", "a.mp4"}) {
        const std::string first = scratch_ / (name[0] == '%' ? "0" + name.substr(2) : name);
        const auto resume = [&](const Words& more) {
            Words words{work_, "--solo", "--frames", "0:2", "--resume", "-o", scratch_ / name};
            words.insert(words.end(), more.begin(), more.end());
            return draw(words);
        };
        const auto expectRefused = [&](const Words& more, const std::string& message) {
            const std::string before = studio::readBytes(first, 1);
            const auto result = resume(more);
            EXPECT_EQ(result.status, 1);
            EXPECT_THAT(result.err, HasSubstr(message)) << name;
            EXPECT_TRUE(studio::readBytes(first, 1) == before);
        };
        ASSERT_EQ(resume({}).status, 0);
        EXPECT_EQ(resume({}).err, "Every frame is finished already.\n");
        expectRefused({"--size", "16x18"}, "or with other options");
        expectRefused({"--fps", "30"}, "or with other options");
        studio::saveImage(core::Image({4, 4}, {name[3], 0, 0, 255}), wood_);
        expectRefused({}, "from another show");
        fs::resize_file(first, fs::file_size(first) - 20);
        expectRefused({}, "it is cut off, or has no mark");
    }
}

TEST_F(Output, ResumeDrawsAgainWhatWasDrawnWithoutAWork) {
    const std::string late =
        "void mainImage(out vec4 c, vec2 p) { while (iTime > 0.5 && c.x < 2.0) c.x = sin(c.x + p.x); }";
    for (const std::string name : {"a%d.png", "a%d.jpg", "a.mp4", "a.webm", "a.gif"}) {
        const Words words{scratch_.write("late.frag", late),
                          "--solo",
                          "--frames",
                          "0:2",
                          "--fps",
                          "1",
                          "--resume",
                          "-o",
                          scratch_ / name};
        ASSERT_EQ(draw(words).status, 1) << name;
        const bool frames = name[1] == '%';
        const std::string marked = scratch_ / (frames ? "a1" + name.substr(3) : name);
        const auto decoded = run({"ffmpeg", "-v", "error", "-err_detect", "crccheck", "-i", marked, "-f", "null", "-"});
        EXPECT_EQ(decoded.err, "") << "the mark must leave a valid " << name;

        scratch_.write("late.frag", painting("0, 1, 0"));
        if (frames) fs::remove(scratch_ / ("a0" + name.substr(3)));  // the shader as it was has drawn that one
        const auto mended = draw(words);
        EXPECT_EQ(mended.status, 0);
        EXPECT_EQ(mended.err, "");
        EXPECT_EQ(draw(words).err, "Every frame is finished already.\n");
    }
}

TEST_F(Output, AWorkThatFailsItsTrialLeavesUnfinishedFramesToo) {
    EXPECT_EQ(draw({clock_, scratch_.write("empty.frag", ""), "-o", scratch_ / "a.png"}).status, 1);
    EXPECT_EQ(studio::loadImage(scratch_ / "a.png").size, glm::ivec2(32, 18));
    EXPECT_FALSE(studio::isFinished(scratch_ / "a.png", ""));
}

TEST_F(Output, AGifPlaysForAsLongAsItsFramesCover) {
    const std::string gif = scratch_ / "a.gif";
    for (const int fps : {60, 144, 30, 1}) {
        const std::string range = "0:" + std::to_string(2 * fps);
        ASSERT_EQ(draw({clock_, "--solo", "--frames", range, "--fps", std::to_string(fps), "-o", gif}).status, 0);
        EXPECT_NEAR(secondsOf(gif), 2, 0.011) << fps;
        run({"ffmpeg", "-y", "-i", gif, "-vf", "select=gte(t\\,1)", "-frames:v", "1", scratch_ / "middle.png"});
        EXPECT_NEAR(studio::loadImage(scratch_ / "middle.png").at(8, 8).r, 128, 5) << fps;
    }
}

}  // namespace
}  // namespace tests
