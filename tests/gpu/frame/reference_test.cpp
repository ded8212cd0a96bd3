// What `shaderpixel render` draws of the built-in gallery, against reference images. `make references` renews them.
#include "support/reference.hpp"
#include "studio/import/collection.hpp"
#include "studio/media/image_file.hpp"
#include "support/drivers.hpp"

namespace tests {
namespace {

class Reference : public testing::Test {
protected:
    void expectAsBefore(const std::string& name, Words view) const {
        const std::string file = scratch_ / (name + ".png");
        view.insert(view.begin(), {"render", "--size", "160x90", "--samples", "4", "--time", "2.35", "-o", file});
        const auto result = shaderpixelWith(environment_, view);
        ASSERT_EQ(result.status, 0) << name << ": " << result.err;
        EXPECT_TRUE(matchesReference(studio::loadImage(file), name, environment_.empty()));
    }

    void expectEachWorkAsBefore() const {
        const std::vector<studio::Exhibit> exhibits = studio::collect({}).exhibits;
        ASSERT_GE(exhibits.size(), 13U);
        for (const studio::Exhibit& exhibit : exhibits) expectWorkAsBefore(exhibit.name);
    }

    /// The narrow field of view lets a 3D work fill the picture's height.
    void expectWorkAsBefore(const std::string& name) const {
        expectAsBefore(name, {"--solo", "--exhibit", name, "--fov", "40"});
    }

    void expectEachRoomAsBefore() const {
        expectAsBefore("hall-entrance", {});
        expectAsBefore("hall-room-2", {"--eye", "0,1.65,-6.8", "--target", "0,1.65,-14"});
        expectAsBefore("hall-room-3", {"--exhibit", "sponge"});
        expectAsBefore("hall-room-4", {"--eye", "0,1.65,-46.8", "--target", "0,1.65,-54"});
    }

    /// False if that driver is missing.
    bool use(const Driver& driver) {
        environment_ = driver.environment;
        return isAvailable(driver);
    }

    Scratch scratch_;
    Words environment_;
};

TEST_F(Reference, EachBuiltInWorkAlone) { expectEachWorkAsBefore(); }
TEST_F(Reference, EachRoom) { expectEachRoomAsBefore(); }

using OtherDriver = Reference;

TEST_F(OtherDriver, ZinkDrawsTheReferences) {
    if (!use(zink(scratch_))) GTEST_SKIP() << "zink is not installed";
    expectEachWorkAsBefore();
    expectEachRoomAsBefore();
}

TEST_F(OtherDriver, DisguisedLlvmpipeDrawsTheReferences) {
    if (!use(disguisedLlvmpipe())) GTEST_SKIP() << "Mesa is not installed";
    expectEachWorkAsBefore();
    expectEachRoomAsBefore();
}

TEST_F(OtherDriver, SoftpipeDrawsAFewReferences) {
    if (!use(softpipe())) GTEST_SKIP() << "softpipe is not installed";
    for (const char* name : {"ring", "dawn", "hexagons"}) expectWorkAsBefore(name);
}

}  // namespace
}  // namespace tests
