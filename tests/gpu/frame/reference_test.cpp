// What `shaderpixel render` draws of the built-in gallery, against reference images. `make references` renews them.
#include "support/reference.hpp"

#include "studio/import/collection.hpp"
#include "studio/media/image_file.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

class Reference : public testing::Test {
protected:
    void expectAsBefore(const std::string& name, Words view) const {
        const std::string file = scratch_ / (name + ".png");
        view.insert(view.begin(), {"render", "--size", "160x90", "--samples", "4", "--time", "2.35", "-o", file});
        const auto result = shaderpixel(view);
        ASSERT_EQ(result.status, 0) << name << ": " << result.err;
        EXPECT_TRUE(matchesReference(studio::loadImage(file), name));
    }

    Scratch scratch_;
};

TEST_F(Reference, EachBuiltInWorkAlone) {
    const std::vector<studio::Exhibit> exhibits = studio::collect({}).exhibits;
    ASSERT_GE(exhibits.size(), 13U);
    // The narrow field of view lets a 3D work fill the picture's height.
    for (const studio::Exhibit& exhibit : exhibits)
        expectAsBefore(exhibit.name, {"--solo", "--exhibit", exhibit.name, "--fov", "40"});
}

TEST_F(Reference, TheEntrance) { expectAsBefore("hall-entrance", {}); }

TEST_F(Reference, TheSecondRoom) { expectAsBefore("hall-room-2", {"--eye", "0,1.65,-6.8", "--target", "0,1.65,-14"}); }

TEST_F(Reference, TheThirdRoom) { expectAsBefore("hall-room-3", {"--eye", "0,1.65,-18.8", "--target", "0,1.65,-26"}); }

}  // namespace
}  // namespace tests
