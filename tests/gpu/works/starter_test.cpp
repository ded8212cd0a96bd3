// `new`, and the effects that come with the program.
#include "studio/import/effects.hpp"
#include "studio/layout/staging.hpp"
#include "support/rig.hpp"

namespace tests {
namespace {

using Starters = GpuTest;

TEST_F(Starters, EachIsOfItsKindAndShowsSomething) {
    for (const std::string kind : {"solid", "volume", "glass", "window", "canvas"}) {
        const std::string file = scratch_ / (kind + ".glsl");
        ASSERT_EQ(shaderpixel({"new", kind, file}).status, 0);
        Rig rig({file, "--solo"});
        EXPECT_EQ(rig.loaded.gallery.exhibits[0].kind().name, kind);
        EXPECT_GT(meanLevel(rig.still()), 2) << kind;
    }
}

TEST_F(Starters, NothingIsOverwritten) {
    const std::string file = scratch_.write("a.glsl", "mine");
    const auto result = shaderpixel({"new", "solid", file});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, HasSubstr("a.glsl: error: it exists already"));
    EXPECT_EQ(studio::readText(file, 1), "mine");
    EXPECT_EQ(shaderpixel({"new", "sculpture", scratch_ / "b.glsl"}).status, 2);
}

TEST_F(Starters, EachEffectIsStrictAndChangesThePicture) {
    ASSERT_EQ(shaderpixel({"new", "post", scratch_ / "post.frag"}).status, 0);
    std::vector<std::filesystem::path> files = studio::builtInEffects();
    files.emplace_back(scratch_ / "post.frag");
    ASSERT_EQ(files.size(), 4U);
    Rig rig({"--solo", "--exhibit", "hexagons"});
    const core::Image plain = rig.still();
    for (const auto& file : files) {
        rig.frame.post = std::make_shared<show::Show>(stage(studio::readEffect(file)));
        expectValid(rig.frame.post->exhibits[0].source);
        EXPECT_GT(meanDifference(rig.still(), plain), 3) << file;
    }
}

}  // namespace
}  // namespace tests
