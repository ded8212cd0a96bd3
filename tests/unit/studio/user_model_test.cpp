// Models that a child process reads, and that visitors bump into.
#include <sys/stat.h>

#include <fstream>
#include <thread>

#include "player/walk/visitor.hpp"
#include "studio/import/collection.hpp"
#include "studio/import/models/model_file.hpp"
#include "studio/import/models/user_model.hpp"
#include "studio/layout/layout.hpp"
#include "studio/layout/staging.hpp"
#include "studio/media/image_file.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

constexpr const char* kWall =
    "mtllib a.mtl\nusemtl a\nv -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 1\nf 1/1 2/1 3/1 4/1\n";

class UserModel : public testing::Test {
protected:
    Scratch scratch_;
    std::string file_ = scratch_.write("a.obj", kWall);
};

/// Its material file is a pipe, which hangs the loader until it is written to, and can be read only once.
TEST_F(UserModel, IsReadOnceAndInTheBackground) {
    ASSERT_EQ(mkfifo((scratch_ / "a.mtl").c_str(), 0600), 0);
    const studio::ModelDeadline deadline(std::chrono::milliseconds(20));
    EXPECT_EQ(studio::loadUserModel(file_), nullptr);
    EXPECT_FALSE(studio::userModelsArrived());
    EXPECT_EQ(studio::userModelBeingRead(), "a.obj");

    std::ofstream(scratch_ / "a.mtl").close();
    for (int tries = 0; tries < 3000 && !studio::userModelsArrived(); ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    const auto model = studio::loadUserModel(file_);
    ASSERT_NE(model, nullptr);
    EXPECT_EQ(model->meshes.at(0).indices.size(), 6U);
}

TEST_F(UserModel, ArrivesWholeAndIsReadAgainWhenItsTextureTurnsUp) {
    scratch_.write("a.mtl", "newmtl a\nKe 0.1 0.2 0.3\nmap_Kd a.png\nnorm a.png\n");
    testing::internal::CaptureStderr();
    const auto plain = studio::loadUserModel(file_);
    EXPECT_EQ(studio::loadUserModel(file_), plain);
    EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr("cannot find the texture"));

    studio::saveImage(core::Image({3, 5}, {9, 8, 7, 255}), scratch_ / "a.png");
    const show::Mesh mesh = studio::loadUserModel(file_)->meshes.at(0);
    const show::Mesh direct = studio::ModelLoader().load(file_).meshes.at(0);
    ASSERT_NE(mesh.material.colourMap, nullptr);
    EXPECT_EQ((*mesh.material.colourMap)().pixels, (*direct.material.colourMap)().pixels);
    EXPECT_EQ(mesh.material.normalMap, mesh.material.colourMap);
    EXPECT_EQ(mesh.indices, direct.indices);
    EXPECT_TRUE(near(mesh.vertices.at(2).position, direct.vertices.at(2).position, 0));
    EXPECT_TRUE(near(mesh.material.emission, {0.1F, 0.2F, 0.3F}, 1e-6F));
}

TEST_F(UserModel, AMissingMaterialFileIsAWarning) {
    testing::internal::CaptureStderr();
    studio::loadUserModel(file_);
    EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr("a.obj: warning: cannot find the .mtl file"));
}

TEST_F(UserModel, StopsAWalkerAndAFlyer) {
    scratch_.write("a.mtl", "");
    studio::Gallery gallery = studio::collect(
        {scratch_.write("g.toml", R"(exhibit = [{source = "a.obj", size = 3, position = [0, 1.5, 0]}])")});
    studio::arrange(gallery);
    const show::Hall hall = studio::stage(gallery).hall;
    for (const bool flying : {false, true}) {
        player::Visitor visitor{.camera = {.eye = {-0.3F, show::kEyeHeight, 1}}, .flying = flying};
        for (int i = 0; i < 20; ++i) visitor.move({.direction = {0, 0, 1}, .running = true}, 0.1F, hall, {});
        EXPECT_NEAR(visitor.camera.eye.z, flying ? player::kBodyRadius / 2 : player::kBodyRadius, 1e-3);
    }
}

TEST(Bvh, FindsWhatASearchOfAllFinds) {
    Random random;
    std::vector<core::Triangle> all;
    for (int i = 0; i < 500; ++i) {
        const glm::vec3 middle = random.point(1);
        all.push_back({middle + random.point(0.1F), middle + random.point(0.1F), middle + random.point(0.1F)});
    }
    const auto cornersOf = [&](uint32_t number) { return all.at(number); };
    const auto tree = core::Bvh::over(all.size(), cornersOf, 16);
    for (int i = 0; i < 100; ++i) {
        const glm::vec3 point = random.point(1.2F);
        const auto distance = [&](const core::Triangle& each) {
            return glm::distance(point, core::nearestOnTriangle(point, each));
        };
        const core::Triangle nearest = std::ranges::min(all, {}, distance);
        EXPECT_EQ(tree.nearest(point, 0.2F, cornersOf),
                  distance(nearest) < 0.2F ? std::optional(nearest) : std::nullopt);
    }
}

}  // namespace
}  // namespace tests
