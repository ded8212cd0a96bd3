// The Mandelbox and the sponge at a million times, against their formulas in doubles.
#include "player/works/abilities.hpp"
#include "support/rig.hpp"

namespace tests {
namespace {

double mandelbox(glm::dvec3 point) {
    glm::dvec3 z = point;
    double stretch = 1;
    for (int round = 0; round < 30; ++round) {
        z = 2.0 * glm::clamp(z, -1.0, 1.0) - z;
        const double factor = -2 * 1.5 / glm::clamp(glm::dot(z, z), 0.5, 1.5);
        z = factor * z + point;
        stretch = std::abs(factor) * stretch + 1;
    }
    return glm::length(z) / stretch;
}

/// Its parameters are floats, and its edges are bevelled.
double sponge(glm::dvec3 point) {
    constexpr double kBore = 0.333F;
    constexpr double kBevel = 0.016F;
    const glm::dvec3 outside = glm::abs(point) - 1.0 + kBevel;
    double solid =
        glm::length(glm::max(outside, 0.0)) + std::min(std::max({outside.x, outside.y, outside.z}), 0.0) - kBevel;
    double size = 1;
    for (int level = 0; level < 20; ++level, size /= 3) {
        std::array sorted{std::abs(point.x), std::abs(point.y), std::abs(point.z)};
        std::ranges::sort(sorted);
        const double tunnel = size * (kBore - sorted[1]);
        const double overlap = std::max(kBevel * size - std::abs(solid - tunnel), 0.0);
        solid = std::max(solid, tunnel) + overlap * overlap / (4 * kBevel * size);
        point = 1.0 - glm::abs(3.0 * glm::abs(point) - 1.0);
    }
    return solid;
}

struct Fractal {
    const char* name;
    double (*formula)(glm::dvec3);
    double size;
    glm::dvec3 eye, target;  ///< a little over a million times in
};

constexpr std::array kFractals{
    Fractal{"mandelbox",
            mandelbox,
            4,
            {0.6683050762, 1.7850024914, 1.9437982977},
            {0.6683136223, 1.7849986198, 1.9437917869}},
    Fractal{
        "sponge", sponge, 2, {0.3786725893, 0.6049252991, 0.9761484682}, {0.3786742075, 0.6049272602, 0.9761355425}}};

/// Each pixel asks about one offset, on a line from the anchor: by perturbation, and in plain floats.
constexpr const char* kLineProbe = R"(uniform vec3 uAnchor, uAnchorRest, uStep;
    out vec4 fragment;
    void main() {
        startDive(uAnchor, uAnchorRest);
        vec3 offset = floor(gl_FragCoord.x) * uStep;
        fragment = vec4(diveSdf(offset), sdf(uAnchor + offset), 0, 0);
    })";

struct LineUniforms {
    glm::vec3 uAnchor, uAnchorRest, uStep;
    GL_UNIFORMS(uAnchor, uAnchorRest, uStep)
};

using Perturbation = GpuTest;

TEST_F(Perturbation, GivesTheDistancesOfDoublesWhereFloatsCannot) {
    constexpr int kPoints = 32;
    gl::Target line({{gl::Format::Rgba32F}});
    line.resize({kPoints, 1});
    Random random;
    for (const Fractal& fractal : kFractals) {
        SCOPED_TRACE(fractal.name);
        const Rig rig({"--solo", "--exhibit", fractal.name, "--size", "8x8"});
        const studio::Exhibit& exhibit = rig.loaded.gallery.exhibits[0];
        const gl::Program program = programOf(exhibit.source, kLineProbe);
        const double clearance = fractal.formula(fractal.eye);
        ASSERT_GT(fractal.size / clearance, 1e6);
        std::vector<double> errors;
        double floatsError = 0;
        for (int round = 0; round < 50; ++round) {
            const glm::dvec3 anchor = fractal.eye + clearance * glm::dvec3(random.point(20));
            const glm::vec3 step = static_cast<float>(clearance) * random.point(0.2F);
            const auto pair = player::AnchorUniforms::of(exhibit.box, anchor);
            gl::draw({line, program}, LineUniforms{pair.uAnchor, pair.uAnchorRest, step});
            for (int i = 0; const glm::vec4 answer : line.readFloats()) {
                const double exact = fractal.formula(anchor + glm::dvec3(static_cast<float>(i++) * step));
                errors.push_back(std::abs(answer.x - exact) / clearance);
                floatsError = std::max(floatsError, std::abs(answer.y - exact) / clearance);
            }
        }
        // At 720 rows, a pixel of the nearest surface is 0.0014 of the clearance.
        EXPECT_LT(std::ranges::max(errors), 0.0014);
        EXPECT_GT(floatsError, 0.02);
    }
}

TEST_F(Perturbation, RaysEndOnTheSurfaceAndThePictureIsSteady) {
    for (const Fractal& fractal : kFractals) {
        SCOPED_TRACE(fractal.name);
        Rig rig({"--solo", "--exhibit", fractal.name, "--view", "normal"});
        rig.look(fractal.eye, fractal.target);
        const core::Image picture = rig.still(4);
        const core::Camera& camera = rig.frame.camera;
        const player::TracedRay ray =
            rig.renderer.work(0).as<player::FieldWork>()->traceRay({camera.eye, camera.forward()}, true);
        EXPECT_TRUE(ray.hits);
        EXPECT_NEAR(ray.length() / glm::distance(fractal.eye, fractal.target), 1, 0.02);

        // A move of a hundredth of a pixel gives another anchor, and must give the same picture.
        rig.look(fractal.eye + 1e-4 * fractal.formula(fractal.eye), fractal.target);
        const double moved = meanDifference(rig.still(4), picture);
        rig.frame.camera.turn({0.03F, 0});
        const double turned = meanDifference(rig.still(4), picture);
        EXPECT_GT(turned, 5);
        EXPECT_LT(moved, 0.15 * turned);
    }
}

/// The window's way: each move has only what the frames before it have measured.
TEST_F(Perturbation, AFlyerGoesBeyondAMillionTimesAndNeverTouches) {
    for (const Fractal& fractal : kFractals) {
        SCOPED_TRACE(fractal.name);
        Rig rig({"--solo", "--exhibit", fractal.name, "--size", "8x8"});
        const player::SdfQuery probe = std::bind_front(&player::Renderer::sample, &rig.renderer);
        player::Visitor visitor{
            .camera = {.eye = glm::dvec3(0.127, 0.411, 1) * fractal.size, .yaw = 0.13F, .pitch = -0.31F},
            .flying = true};
        for (int frame = 0; frame < 400; ++frame) {
            rig.frame.camera = visitor.camera;
            rig.moving();
            visitor.move({{0, 0, 1}, true}, 0.1F, rig.loaded.show.hall, probe);
            ASSERT_LT(fractal.size / fractal.formula(visitor.camera.eye), 3e6) << frame;
            ASSERT_GT(fractal.formula(visitor.camera.eye), 0) << frame;
        }
        const auto close = visitor.closeness(rig.loaded.show.hall, probe).value_or(player::Closeness());
        EXPECT_TRUE(close.atLimit);
        EXPECT_NEAR(close.magnification * fractal.formula(visitor.camera.eye) / fractal.size, 1, 0.05);
        EXPECT_GT(close.magnification, 1e6);
    }
}

TEST_F(Perturbation, MoreIterationsCarveTheBottomOfTheDive) {
    Rig rig({"--solo", "--exhibit", "mandelbox", "--view", "normal"});
    rig.look(kFractals[0].eye, kFractals[0].target);
    core::Image finer = rig.still();
    for (const float iterations : {18.F, 15.F}) {
        rig.frame.tunings[0].values["iterations"].x = iterations;
        const core::Image coarser = rig.still();
        EXPECT_GT(meanDifference(std::exchange(finer, coarser), coarser), 3) << iterations;
    }
}

TEST_F(Perturbation, TheToursDiveGoesAllTheWayDownAndKeepsClear) {
    const studio::ShowOptions options;
    const studio::LoadedShow loaded(options);
    const player::Tour tour(loaded.show);
    const core::Box& box = loaded.gallery.exhibits[loaded.gallery.indexOf("mandelbox")].box;
    double deepest = 0;
    for (int frame = 0; frame < 25 * 60; ++frame) {
        const double magnification = 4 / mandelbox(box.toObject(tour.at(frame / 60.0).camera.eye));
        // It may pass close by something, but what it comes to next is at least as near.
        ASSERT_LT(magnification, 2e6) << frame;
        ASSERT_TRUE(magnification > deepest / 5 || deepest > 1e6) << frame;
        deepest = std::max(deepest, magnification);
    }
    EXPECT_GT(deepest, 1e6);
}

}  // namespace
}  // namespace tests
