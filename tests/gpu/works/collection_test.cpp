// The built-in works, over their sliders and over the clock.
#include "studio/import/collection.hpp"
#include "studio/layout/staging.hpp"
#include "support/rig.hpp"

namespace tests {
namespace {

using BuiltInWorks = GpuTest;

TEST_F(BuiltInWorks, EachWorkHasATitleASentenceAndParametersWithRanges) {
    for (const studio::Exhibit& exhibit : studio::collect({}).exhibits) {
        SCOPED_TRACE(exhibit.name);
        EXPECT_NE(exhibit.title, exhibit.name);
        EXPECT_THAT(exhibit.about, testing::EndsWith("."));
        EXPECT_GE(exhibit.source.parameters.size(), 2U);
        for (const show::Parameter& parameter : exhibit.source.parameters) {
            EXPECT_TRUE(parameter.range || parameter.type == "bool" || parameter.type == "vec3") << parameter.name;
        }
    }
}

TEST_F(BuiltInWorks, MoveAsSmoothlyAfterADay) {
    int animated = 0;
    for (const studio::Exhibit& exhibit : studio::collect({}).exhibits) {
        SCOPED_TRACE(exhibit.name);
        Rig rig({"--solo", "--exhibit", exhibit.name, "--size", "64x36"});
        if (!rig.renderer.work(0).animated()) continue;
        ++animated;
        // A float holds a time below 8,192 seconds to half a millisecond.
        const double period = exhibit.source.period;
        ASSERT_THAT(period, testing::AllOf(testing::Gt(0), testing::Le(8192)));
        const auto at = [&](double time) {
            rig.frame.time = time;
            return rig.still();
        };
        const double day = period * std::ceil(86400 / period);
        const core::Image first = at(1.503);
        const double moved = meanDifference(first, at(1.603));
        EXPECT_GT(moved, 0);
        EXPECT_LE(meanDifference(first, at(day + 1.503)), moved / 100);
    }
    EXPECT_GE(animated, 9);
}

TEST_F(BuiltInWorks, PulseSwellsAtThePitchThatPlays) {
    const auto widths = [&](const std::string& hertz) {
        const std::string file = scratch_ / (hertz + ".wav");
        run({"ffmpeg", "-f", "lavfi", "-i", "anoisesrc=d=2:a=1:seed=1,bandpass=" + hertz + ",bandpass=" + hertz, file});
        Rig rig({"--solo", "--exhibit", "pulse", "--audio", file, "--time", "1", "--eye", "0,0,3", "--view", "depth"});
        const core::Image picture = rig.still();
        const auto covered = [&](int from, int to) {
            return std::count_if(&picture.at(0, from), &picture.at(0, to),
                                 [](glm::u8vec4 pixel) { return pixel.r > 0; });
        };
        return std::pair(covered(0, 45), covered(45, 89));
    };
    const auto [bassTop, bassBottom] = widths("200");
    const auto [trebleTop, trebleBottom] = widths("3000");
    EXPECT_GT(bassBottom, trebleBottom);
    EXPECT_GT(trebleTop, bassTop);
}

TEST_F(BuiltInWorks, SilencedPulseIsAsItIsWithASilentTrack) {
    const std::string file = scratch_ / "nothing.wav";
    run({"ffmpeg", "-f", "lavfi", "-i", "anullsrc=d=2", file});
    const core::Image silent = Rig({"--solo", "--exhibit", "pulse", "--time", "1", "--audio", file}).still();
    Rig rig({"--solo", "--exhibit", "pulse", "--time", "1", "--silence"});
    EXPECT_EQ(meanDifference(rig.still(), silent), 0);
    rig.frame.silenced = false;
    EXPECT_GT(meanLevel(rig.still()), 1.5 * meanLevel(silent));
}

TEST_F(BuiltInWorks, APresetSetsItsValuesAndSetOverridesThem) {
    const Rig rig(
        {"--solo", "--exhibit", "mandelbox", "--set", "mandelbox.minRadius2=0.3", "--preset", "mandelbox=Classic"});
    const auto& values = rig.frame.tunings[0].values;
    EXPECT_TRUE(near({values.at("scale").x, values.at("minRadius2").x, values.at("foldLimit").x}, {2, 0.3F, 1}, 0));
    EXPECT_THAT(errorOf([] { Rig({"--preset", "mandelbox=Clasic"}); }), HasSubstr(R"(did you mean "Classic")"));
}

/// Each pixel asks about one point just outside a face of the box: the distance there, or else minus the density.
constexpr const char* kSkinProbe = R"(uniform float uBounds;
    out vec4 fragment;
    void main() {
        int face = int(gl_FragCoord.x) / 48;
        vec3 p = vec3(mod(gl_FragCoord.xy, 48.0) / 24.0 - 1.0, face < 3 ? 1.02 : -1.02);
        p = uBounds * (face % 3 == 0 ? p : face % 3 == 1 ? p.yzx : p.zxy);
    #ifdef HAS_sdf
        fragment = vec4(sdf(p));
    #else
        fragment = vec4(0.01 - length(medium(p).scattering + medium(p).absorption));
    #endif
    })";

struct SkinUniforms {
    float uBounds, uTime;
    gl::Sampler uSound;
    GL_UNIFORMS(uBounds, uTime, uSound)
};

TEST_F(BuiltInWorks, EachWorkStaysInItsBoxOverItsSlidersAndOverADay) {
    gl::Target skin({{gl::Format::Rgba32F}});
    skin.resize({6 * 48, 48});
    Random random;
    const show::Show gallery = studio::stageWorks(studio::collect({}));
    for (size_t index = 0; index < gallery.exhibits.size(); ++index) {
        const show::Exhibit& exhibit = gallery.exhibits[index];
        if (exhibit.hangs()) continue;
        const gl::Program program = programOf(exhibit.source, kSkinProbe);
        player::Work work(gallery, index);
        for (int round = 0; round < 40; ++round) {
            std::string settings = exhibit.name;
            player::Frame frame = player::Frame::of(gallery);
            for (const show::Parameter& parameter : exhibit.source.parameters) {
                if (!parameter.range) continue;
                const float value =
                    glm::mix(parameter.range->x, parameter.range->y, glm::clamp(random.between(-0.5F, 1.5F), 0.F, 1.F));
                frame.tunings[index].values[parameter.name] = glm::vec4(value);
                settings += fmt::format(" {}={}", parameter.name, value);
            }
            work.follow(frame);
            gl::draw({skin, program}, [&](const gl::Program& inUse) {
                inUse.set(SkinUniforms{exhibit.source.bounds, random.between(0, 86400), work.sound()});
                work.setParameters(inUse, work.state().tuning);
            });
            ASSERT_TRUE(std::ranges::all_of(skin.readFloats(), [](glm::vec4 dist) { return dist.x > 0; })) << settings;
        }
    }
}

}  // namespace
}  // namespace tests
