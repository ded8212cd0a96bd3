#include "support/rig.hpp"

namespace tests {
namespace {

/// Its light is the point that each ray meets. The ground climbs 1 in 4 from the threshold, to a wall at z = -8.
/// A low block stands to the right, and a pillar to the left. One unit is 1.4 metres in the hall.
constexpr const char* kField = R"(
    #include "lib/shapes.glsl"
    float field(vec3 p) {
        float ground = (p.y + 1.0 + 0.25 * p.z) / length(vec2(1, 0.25));
        float block = box(p - vec3(3, -1, -3), vec3(0.5, 1.2, 1));
        return min(min(ground, p.z + 8.0), min(block, box(p - vec3(-3, 0, -3), vec3(0.2, 9, 0.2))));
    }
    vec3 world(vec3 origin, vec3 direction) {
        float t = 0.0;
        for (int i = 0; i < 200 && t < 100.0; ++i) t += field(origin + t * direction);
        TELL;
        return origin + t * direction;
    }
)";
constexpr const char* kTells = "#define TELL hitDistance = t\n";
constexpr const char* kWalkable = "float worldSdf(vec3 p) { return field(p); }\n";
constexpr float kMetres = 1.4F;

class Window : public GpuTest {
protected:
    void hang(const std::string& text = std::string(kTells) + kField + kWalkable, Words more = {}) {
        more.insert(more.begin(), scratch_.write("slope.glsl", text));
        rig_ = std::make_unique<Rig>(more);
        box_ = rig_->loaded.gallery.exhibits[0].box;
        visitor_.camera.eye = box_.toWorld({0, show::kEyeHeight / kMetres - 1, 1});
        visitor_.camera.yaw = glm::radians(box_.turn);
    }

    /// Points are in the window's own coordinates.
    Rig::Exposure view(glm::vec3 eye, glm::vec3 target) {
        rig_->look(box_.toWorld(eye), box_.toWorld(target));
        rig_->frame.camera.world = eye.z < 0 ? std::optional<size_t>(0) : std::nullopt;
        return rig_->expose();
    }
    glm::ivec2 pixelOf(glm::vec3 point) const { return rig_->pixelOf(box_.toWorld(point)); }
    /// By the depth view, which shows a world's own distances. The depth buffer holds the opening's.
    float metresAway(glm::ivec2 pixel) {
        rig_->frame.viewMode = player::ViewMode::Depth;
        const float grey = rig_->expose().lightAt(pixel).r;
        rig_->frame.viewMode = player::ViewMode::Lit;
        return 4 / grey - 4;
    }
    float metresDeep(glm::vec3 point) const {
        return glm::dot(box_.toWorld(point) - rig_->frame.camera.roundedEye(), rig_->frame.camera.forward());
    }

    /// Returns where the visitor ends up.
    glm::vec3 walk(glm::vec3 direction, float units, int frames = 20) {
        const float seconds = units * kMetres / player::kWalkingSpeed / static_cast<float>(frames);
        const player::SdfQuery probe = rig_->patientSdfQuery();
        for (int i = 0; i < frames; ++i) visitor_.move({direction}, seconds, rig_->loaded.show.hall, probe);
        return box_.toObject(visitor_.camera.eye);
    }
    static glm::vec3 standingAt(float x, float z) { return {x, show::kEyeHeight / kMetres - 1 - z / 4, z}; }

    static constexpr glm::vec3 kForward{0, 0, 1}, kRight{1, 0, 0};
    std::unique_ptr<Rig> rig_;
    core::Box box_;
    player::Visitor visitor_;
};

TEST_F(Window, APointOfItsWorldLandsWhereGeometrySays) {
    hang();
    ASSERT_FLOAT_EQ(box_.scale, kMetres);
    const glm::vec3 point(0.5F, 1.6F, -8);
    for (const glm::vec3 eye : {glm::vec3(-0.8F, 0, 2), glm::vec3(0.9F, 0.3F, 1.5F)}) {
        EXPECT_TRUE(near(view(eye, {}).lightAt(pixelOf(point)), point, 0.12F));
        EXPECT_NEAR(metresAway(pixelOf(point)), glm::distance(eye, point) * kMetres, 0.15);
    }
}

TEST_F(Window, TheWallShowsBesideTheOpening) {
    hang();
    const auto exposure = view({0, 0, 3}, {});
    EXPECT_GT(metresAway(pixelOf({0.95F, 0, 0})), 6);
    EXPECT_NEAR(exposure.depthAt(pixelOf({1.05F, 0, 0})), 3 * kMetres, 0.1);
}

TEST_F(Window, ASolidInFrontHidesIt) {
    hang(std::string(kTells) + kField + kWalkable, {scratch_.write("ball.glsl", kSphere)});
    const core::Box& ball = rig_->loaded.gallery.exhibits[1].box;
    const glm::vec3 centre = box_.toObject(ball.centre);
    const glm::vec3 eye = centre + glm::normalize(centre) * 1.5F / kMetres;
    EXPECT_NEAR(view(eye, {}).depthAt({80, 45}), 1.5 - 0.8 * ball.scale, 0.03);
    view(0.3F * centre, {});
    EXPECT_GT(metresAway({80, 45}), glm::length(0.3F * centre) * kMetres + 1);
}

TEST_F(Window, NothingPopsAsTheEyeCrossesThePlane) {
    hang();
    for (const glm::vec3 way : {glm::vec3(0, 0, -1), glm::vec3(1, 0, 0), glm::vec3(0, -1, -0.1F), glm::vec3(0, 0, 1)}) {
        const auto from = [&](float z) {
            const glm::vec3 eye(0.2F, 0.1F, z);
            view(eye, eye + way);
            return rig_->still();
        };
        EXPECT_LT(meanDifference(from(1e-4F), from(-1e-4F)), 1);
        // Here the proxy box changes from its front faces to its back ones.
        for (int step = 10; step < 20; ++step) {
            const float z = 0.01F * static_cast<float>(step);
            EXPECT_LT(meanDifference(from(z), from(z + 0.01F)), 4) << z;
        }
    }
}

TEST_F(Window, FromBeyondTheHallShowsThroughTheOpeningOnly) {
    for (const char* tell : {kTells, "#define TELL\n"}) {
        hang(std::string(tell) + kField + kWalkable);
        // Left of its middle the world's red is negative, which the hall's never is.
        const auto isHall = [&](const Rig::Exposure& exposure, glm::vec3 point) {
            return exposure.lightAt(pixelOf(point)).x >= 0;
        };
        const auto open = view({0, 0.5F, -3}, {});
        EXPECT_TRUE(isHall(open, {-0.9F, 0, 0}));
        EXPECT_GT(open.depthAt(pixelOf({-0.9F, 0, 0})), metresDeep({}) + 1);
        EXPECT_FALSE(isHall(open, {-1.15F, 0, 0}));
        EXPECT_FALSE(isHall(open, {-0.5F, 1.15F, 0}));
        EXPECT_TRUE(near(view({-5, 0.5F, -5}, {}).lightAt({80, 45}), {-3.2F, 0.32F, -3.2F}, 0.05F)) << "the pillar";
    }
}

TEST_F(Window, TheProbeMeasuresAKnownSlopeInMetres) {
    hang();
    const auto sample = rig_->patientSdfQuery()(0, box_.toWorld({0, 1, -2})).value_or(player::SdfSample());
    const glm::vec3 normal = glm::normalize(glm::vec3(0, 1, 0.25F));
    EXPECT_NEAR(sample.drop, 1.5 * kMetres, 1e-3);
    EXPECT_NEAR(sample.clearance, 1.5 * kMetres * normal.y, 1e-3);
    EXPECT_TRUE(near(sample.away, glm::mat3(box_.worldFromObject()) * normal / kMetres, 1e-3F));

    const auto byTheWall = rig_->patientSdfQuery()(0, box_.toWorld({0, 2.5F, -7.86F})).value_or(player::SdfSample());
    EXPECT_NEAR(byTheWall.drop, 1.535 * kMetres, 2e-3);
}

TEST_F(Window, AVisitorWalksThroughUpTheSlopeToAWallAndBack) {
    for (const int frames : {2, 60}) {
        hang();
        EXPECT_TRUE(near(walk(kForward, 5, frames), standingAt(0, -4), 0.01F));
        EXPECT_EQ(visitor_.camera.world, 0);
        const float stop = -8 + player::kBodyRadius / kMetres;
        EXPECT_TRUE(near(walk(kForward, 6, frames), standingAt(0, stop), 0.01F));
        EXPECT_NEAR(walk(-kForward, 1 - stop, frames).z, 1, 0.01);
        EXPECT_FALSE(visitor_.camera.world);
        EXPECT_NEAR(visitor_.camera.eye.y, show::kEyeHeight, 1e-4);
    }
}

/// The window's way: each move has only what the frames before it have measured.
TEST_F(Window, ARunnerIsStoppedByTheWallAtAnyFrameRate) {
    for (const float seconds : {0.04F, 0.5F}) {
        hang(std::string(kTells) + kField + kWalkable, {"--size", "32x18"});
        rig_->frame.quality = player::kLow;
        const player::SdfQuery probe = std::bind_front(&player::Renderer::sample, &rig_->renderer);
        for (int frame = 0; frame < 90; ++frame) {
            rig_->frame.camera = visitor_.camera;
            rig_->moving();
            visitor_.move({kForward, true}, seconds, rig_->loaded.show.hall, probe);
        }
        EXPECT_TRUE(near(box_.toObject(visitor_.camera.eye), standingAt(0, -8 + player::kBodyRadius / kMetres), 0.02F))
            << seconds;
        visitor_.camera.world.reset();
    }
}

TEST_F(Window, ALowBlockStopsAWalkerButNotAFlyer) {
    hang();
    walk(kForward, 3.3F);
    EXPECT_TRUE(near(walk(kRight, 4), standingAt(2.5F - player::kBodyRadius / kMetres, -2.3F), 0.01F));
    visitor_.flying = true;
    EXPECT_GT(walk(kRight, 2).x, 4);
}

TEST_F(Window, AVisitorAtRestStaysExactlyStill) {
    hang();
    walk(kForward, 3);
    const glm::vec3 rested = walk({}, 1);
    EXPECT_EQ(walk({}, 1), rested);
}

TEST_F(Window, OnlyTheOpeningLeadsHomeAndOnlyFromBehind) {
    hang();
    walk(kForward, 2);
    walk(kRight, 2);
    EXPECT_NEAR(walk(-kForward, 2).z, 1, 0.01);
    walk(-kRight, 2);
    EXPECT_NEAR(walk(kForward, 2).z, -1, 0.01);
    EXPECT_EQ(visitor_.camera.world, 0);
}

TEST_F(Window, WithoutWorldSdfItStaysShut) {
    hang(std::string(kTells) + kField);
    visitor_.camera.eye = box_.toWorld({0, 0, 1}) * glm::vec3(1, 0, 1) + core::kUp * show::kEyeHeight;
    EXPECT_GT(walk(kForward, 4).z, 0);
    EXPECT_FALSE(visitor_.camera.world);
}

}  // namespace
}  // namespace tests
