// `render` beyond one small still: ranges, videos, tiles, and what is left when it goes wrong.
#include <csignal>
#include <thread>

#include "studio/files/file_watch.hpp"
#include "studio/media/image_file.hpp"
#include "studio/trial/admission.hpp"
#include "support/rig.hpp"

namespace tests {
namespace {

namespace fs = std::filesystem;

class Film : public GpuTest {
protected:
    Film() { fs::create_directory(scratch_ / "out"); }

    Words render(const Words& more, const Words& before = {}) const {
        Words words{"render", "--size", "64x36", "--samples", "1"};
        words.insert(words.end(), more.begin(), more.end());
        words = commandLine(words);
        words.insert(words.begin(), before.begin(), before.end());
        return words;
    }

    std::set<std::string> written() const {
        std::set<std::string> names;
        for (const auto& entry : fs::directory_iterator(out_)) names.insert(entry.path().filename());
        return names;
    }

    std::string probe(const std::string& name, const std::string& entries) const {
        return run({"ffprobe", "-v", "error", "-count_frames", "-show_entries", entries, "-of", "csv=p=0",
                    "file:" + out_ + name})
            .out;
    }

    std::string out_ = scratch_ / "out/";
    std::string clock_ = scratch_.write("clock.frag", painting("iTime, 0.5, 0.25"));
};

TEST_F(Film, FramesAreNumberedFromTheFirstAndTimedByTheRate) {
    ASSERT_EQ(run(render({clock_, "--solo", "--frames", "2:4", "--fps", "5", "-o", out_ + "%s-%03d.png"})).status, 0);
    EXPECT_THAT(written(), testing::ElementsAre("%s-002.png", "%s-003.png"));
    EXPECT_EQ(studio::loadImage(out_ + "%s-003.png").at(0, 0).r, 153);
}

TEST_F(Film, RangesUnderGnuParallelGiveThePixelsOfAWholeRun) {
    scratch_.write("sum.frag", R"(#pragma buffer sum rows 8
        #pragma channel 0 sum
        #pragma channel 1 sound
        uniform float rate = 1.0;
        void sum(out vec4 c, vec2 p) { c = texelFetch(iChannel0, ivec2(p), 0) + rate * texture(iChannel1, vec2(p.x / 99., 0)).x; }
        )" + painting("fract(0.1 * texture(iChannel0, p / iResolution.xy).rgb)"));
    const auto file =
        scratch_.write("g.toml", R"(exhibit = [{source = "sum.frag"}, {source = ")" +
                                     (studio::dataFolder() / "shaders/exhibits/pulse.glsl").string() + R"("}]
        shot = [{exhibit = "sum", seconds = 1, params.rate = {from = 1, to = 2}}, {exhibit = "pulse", travel = 1, seconds = 1},
                {exhibit = "sum", travel = 0, seconds = 1}])");
    ASSERT_EQ(run(render({file, "--tour", "--fps", "3", "-o", out_ + "whole%d.png"})).status, 0);
    Words parts = render({file, "--tour", "--fps", "3", "--frames", "{}", "-o", out_ + "part%d.png"},
                         {"parallel", "--will-cite", "--quote"});
    parts.insert(parts.end(), {":::", "0:2", "2:7", "7:10", "10:12"});
    const auto result = run(parts);
    ASSERT_EQ(result.status, 0) << result.err;
    EXPECT_EQ(written().size(), 24U);
    std::set<std::string> pictures;
    for (int i = 0; i < 12; ++i) {
        const std::string name = std::to_string(i) + ".png";
        EXPECT_TRUE(studio::readBytes(out_ + "whole" + name, 1) == studio::readBytes(out_ + "part" + name, 1)) << name;
        pictures.insert(studio::encodeImage(studio::loadImage(out_ + "whole" + name), name));
    }
    EXPECT_EQ(pictures.size(), 12U) << "a film that stands still would match in any ranges";
}

TEST_F(Film, ResumeSkipsWhatIsFinished) {
    ASSERT_EQ(run(render({clock_, "--solo", "--frames", "1:2", "-o", out_ + "%d.png"})).status, 0);
    const studio::Stamp first = studio::stampOf(out_ + "1.png");
    const std::string moved = scratch_.write("moved/clock.frag", studio::readText(clock_, 1));
    const auto result = run(render({moved, "--solo", "--frames", "0:3", "--resume", "-o", out_ + "%d.png"}));
    ASSERT_EQ(result.status, 0);
    EXPECT_THAT(result.err, HasSubstr("are kept: 1."));
    EXPECT_EQ(written().size(), 3U);
    EXPECT_EQ(studio::stampOf(out_ + "1.png"), first);
}

TEST_F(Film, NumberedFramesGetTheirFolder) {
    ASSERT_EQ(run(render({clock_, "--solo", "--frames", "0:2", "-o", out_ + "a/b/%d.png"})).status, 0);
    EXPECT_TRUE(std::filesystem::exists(out_ + "a/b/1.png"));
    const auto result = run(render({clock_, "--solo", "--frames", "0:2", "-o", out_ + "a/b/1.png/%d.png"}));
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, HasSubstr("1.png: error: cannot make this folder"));
}

TEST_F(Film, EachKindOfVideoHasItsFramesAndItsSound) {
    const std::string tone = scratch_ / "short.wav";
    run({"ffmpeg", "-f", "lavfi", "-i", "sine=440:d=0.3", tone});
    for (const std::string name : {"-a:b.MP4", "a.webm", "a.gif"}) {
        const auto result = run(render({clock_, "--solo", "--size", "33x17", "--frames", "0:10", "--fps", "10",
                                        "--audio", tone, "--output=" + name},
                                       inFolder(out_)));
        ASSERT_EQ(result.status, 0) << result.err;
        EXPECT_THAT(probe(name, "stream=codec_type,nb_read_frames"),
                    testing::StartsWith(name == "a.gif" ? "video,10\n" : "video,10\naudio"));
        EXPECT_NEAR(std::stod(probe(name, "format=duration")), 1, 0.05);
        if (name != "a.gif") {
            EXPECT_THAT(probe(name, "stream=color_space,color_transfer,color_primaries"),
                        HasSubstr("bt709,iec61966-2-1,bt709"));
        }
        run({"ffmpeg", "-y", "-i", "file:" + out_ + name, "-frames:v", "1", scratch_ / "first.png"});
        EXPECT_TRUE(near(studio::loadImage(scratch_ / "first.png").at(8, 8), {0, 128, 64}, 5)) << name;
    }
    EXPECT_EQ(written().size(), 3U);
}

TEST_F(Film, WithoutFfmpegItSaysSoAndLeavesNothing) {
    const auto result = run({"env", "PATH=/nowhere", commandLine({}).back(), "render", clock_, "--solo", "--frames",
                             "0:2", "-o", out_ + "a.mp4"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, HasSubstr("cannot start ffmpeg"));
    EXPECT_THAT(written(), testing::IsEmpty());
}

TEST_F(Film, AWriteThatFailsLeavesNothing) {
    const auto noise = scratch_.write("noise.frag", painting("fract(1e4 * sin(p.xyx * p.yxx + iTime))"));
    for (const char* name : {"%d.png", "a.mp4", "a.gif"}) {
        const auto result =
            run(render({noise, "--solo", "--size", "300x300", "--frames", "0:9", "-o", out_ + name},
                       {"sh", "-c", R"(ulimit -f 50 && exec "$0" "$@")", "env", "MESA_SHADER_CACHE_DISABLE=true"}));
        EXPECT_EQ(result.status, 1);
        EXPECT_THAT(result.err, HasSubstr("File too large"));
        EXPECT_THAT(written(), testing::IsEmpty());
    }
}

TEST_F(Film, AKillLeavesNoVideoAndSaysSo) {
    studio::Process process(render({clock_, "--solo", "--frames", "0:1000000", "-o", out_ + "a.mp4"}));
    while (!process.poll() && (written().empty() || fs::file_size(out_ + *written().begin()) == 0))
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    process.signal(SIGTERM);
    EXPECT_THAT(process.wait().err, HasSubstr("interrupted; nothing was written"));
    EXPECT_THAT(written(), testing::IsEmpty());
}

TEST_F(Film, TilesLeaveNoSeams) {
    for (const char* work : {"marble", "sponge"}) {
        const Words view{"--exhibit", work, "--size", "200x150", "--fov", "35"};
        for (const char* tile : {"4096", "64"}) {
            Words words = view;
            words.insert(words.end(), {"--tile", tile, "-o", out_ + tile + ".png"});
            ASSERT_EQ(run(render(words)).status, 0);
        }
        EXPECT_LT(meanDifference(studio::loadImage(out_ + "4096.png"), studio::loadImage(out_ + "64.png")), 0.1)
            << work;
    }
}

TEST_F(Film, BadUsageIsExplained) {
    EXPECT_THAT(run(render({clock_, "--frames", "0:2", "-o", out_ + "a.png"})).err, HasSubstr("%04d"));
    EXPECT_THAT(run(render({clock_, "-o", out_ + "a.gif"})).err, HasSubstr("--frames A:B"));
    EXPECT_EQ(run(render({clock_, "--frames", "5:5", "-o", out_ + "%d.png"})).status, 2);
}

TEST_F(Film, AWarningOfFfmpegsCostsNoFilm) {
    for (const std::string name : {"a.mp4", "a.gif"}) {
        EXPECT_EQ(run(render({clock_, "--solo", "--seconds", "0.5", "--fps", "10", "-o", out_ + name},
                             {"env", "LD_PRELOAD=missing.so"}))
                      .status,
                  0);
        EXPECT_EQ(probe(name, "stream=nb_read_frames"), "5\n");
    }
    EXPECT_EQ(written().size(), 2U);
}

TEST_F(Film, AnEffectsHistoryIsTheSameInAnyRangeAndApartForEachEye) {
    const std::string trail = scratch_.write(
        "trail.fs",
        R"(/*{"INPUTS": [{"NAME": "inputImage", "TYPE": "image"}], "PASSES": [{"TARGET": "b", "PERSISTENT": true, "FLOAT": true}]}*/
void main() { gl_FragColor = vec4(mix(IMG_THIS_PIXEL(b), IMG_THIS_PIXEL(inputImage), 0.5).rgb, 1); })");
    const std::string flash = scratch_.write("flash.frag", painting("vec3(step(iTime, 0.5))"));
    ASSERT_EQ(
        run(render({flash, "--solo", "--post", trail, "--fps", "1", "--frames", "2:3", "-o", out_ + "%d.png"})).status,
        0);
    EXPECT_THAT(written(), testing::ElementsAre("2.png"));
    EXPECT_NEAR(studio::loadImage(out_ + "2.png").at(0, 0).r, 64, 1) << "white, halved twice";

    Words pair{scratch_.write("ball.glsl", kSphere),
               "--solo",
               "--stereo",
               "--eye-separation",
               "2",
               "--focus",
               "50",
               "-o",
               out_ + "a.png"};
    ASSERT_EQ(run(render(pair)).status, 0);
    const core::Image plain = studio::loadImage(out_ + "a.png");
    pair.insert(pair.end(), {"--post", trail});
    ASSERT_EQ(run(render(pair)).status, 0);
    EXPECT_LT(meanDifference(studio::loadImage(out_ + "a.png"), plain), 0.2);
}

TEST_F(Film, WhatIsNotAsAskedIsSaid) {
    const std::string ball = scratch_.write("ball.glsl", kSphere);
    const auto said = [&](Words words) {
        words.insert(words.end(), {"-o", out_ + "%d.png"});
        const auto result = run(render(words));
        EXPECT_EQ(result.status, 0);
        return result.err;
    };
    EXPECT_THAT(said({ball, "--tour", "--eye", "0,1,2", "--frames", "0:1"}),
                HasSubstr("--eye has no effect here, since the tour"));
    EXPECT_THAT(said({clock_, "--solo", "--fov", "30"}), HasSubstr("--fov has no effect"));
    EXPECT_THAT(said({ball, "--solo", "--photo", "--eye", "0,0,0.800001", "--frames", "3:6"}),
                testing::AllOf(HasSubstr("plain, and not path traced"), HasSubstr(": 3 to 5\n")));
    scratch_.write("gallery.toml", "exhibit = [{source = 'ball.glsl', params = {radius = 0.5}}]");
    EXPECT_THAT(said({ball, "--solo"}), HasSubstr("gallery.toml: note: it has other values for ball"));
    EXPECT_EQ(said({ball, "--solo", "--set", "ball.radius=0.5"}), "");
}

TEST_F(Film, AWorkThatIsLongOutOfSightIsReleased) {
    Words words;
    for (int i = 0; i < 12; ++i) words.push_back(scratch_.write(fmt::format("{}.frag", i), painting("1, 0, 0")));
    Rig rig(words);
    for (size_t i = 0; i < 12; ++i) rig.renderer.release(i);
    studio::WorkingSet works(rig.renderer, {}, 0);
    for (size_t i = 0; i < 12; ++i) works.require({0, i});
    const auto statusOf = [&](size_t index) { return rig.renderer.work(index).status(); };
    EXPECT_EQ(statusOf(0), player::Status::Ready);
    EXPECT_EQ(statusOf(1), player::Status::Pending);
    EXPECT_EQ(statusOf(11), player::Status::Ready);
}

}  // namespace
}  // namespace tests
