// What a folder opens with, once shows have been saved or packed in it.
#include "studio/import/saved_shows.hpp"
#include "studio/import/collection.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

class SavedShows : public testing::Test {
protected:
    static std::string entry(const std::string& source, const std::string& keys = "") {
        return "[[exhibit]]\nsource = '" + source + "'\n" + keys + "\n";
    }
    studio::Gallery opened() const { return studio::collect({scratch_ / ""}); }

    Scratch scratch_;
    std::string ball_ = scratch_.write("a/ball.glsl", kSphere);
};

TEST_F(SavedShows, TheLatestShowStandsForTheGalleryFilesOfItsWorks) {
    for (const char* file : {"b/orb.glsl", "b/new.glsl", "c/other.glsl"}) scratch_.write(file, kSphere);
    scratch_.write("a/gallery.toml", entry("ball.glsl", "size = 1"));
    scratch_.write("b/gallery.toml", entry("orb.glsl") + entry("new.glsl", "title = 'New'"));
    scratch_.write("c/gallery.toml", entry("other.glsl", "size = 3"));
    scratch_.write("show.toml", entry("a/ball.glsl", "size = 2") + entry("b/orb.glsl"));
    scratch_.write("show-2.toml", entry("a/ball.glsl", "size = 4") + entry("b/orb.glsl"));
    scratch_.write("show-3.toml", "of = 'another program'");
    const studio::Gallery gallery = opened();
    ASSERT_EQ(gallery.exhibits.size(), 4U);
    EXPECT_EQ(gallery.exhibits[0].hints.size, 4);
    EXPECT_EQ(gallery.exhibits[3].title, "New");
    EXPECT_EQ(gallery.exhibits[2].hints.size, 3);
}

TEST_F(SavedShows, APackIsPassedOverOnlyAmongItsOwnOriginals) {
    const std::string text = std::string(studio::kPackHeading) + entry("works/ball.glsl");
    for (const std::string pack : {"v1/", "v2/"}) {
        scratch_.write(pack + "gallery.toml", text);
        scratch_.write(pack + "works/ball.glsl", std::string(kSphere) + "// an older version");
    }
    EXPECT_EQ(opened().exhibits.size(), 1U);
    EXPECT_TRUE(opened().galleryFiles.empty());
    std::filesystem::remove(ball_);
    EXPECT_EQ(opened().exhibits.size(), 2U);
}

TEST_F(SavedShows, APackOfTheFirstReleaseOpensAndDoesNotDoubleItsFolder) {
    const std::filesystem::path folder = studio::dataFolder() / "tests/released/folder";
    EXPECT_EQ(studio::collect({folder / "pack"}).exhibits.at(0).tuning.values.at("level").x, 0.6F);
    EXPECT_EQ(studio::collect({folder}).exhibits.size(), 1U);
}

TEST_F(SavedShows, LooseFilesFindTheShowThatListsJustThem) {
    scratch_.write("a/gallery.toml", entry("ball.glsl") + entry("ball.glsl"));
    EXPECT_EQ(studio::savedShowFor(studio::collect({ball_})), std::nullopt);
    const std::string saved = scratch_.write("a/gallery-2.toml", entry("ball.glsl"));
    EXPECT_EQ(studio::savedShowFor(studio::collect({ball_})), saved);
}

TEST_F(SavedShows, OneLineNamesThePicturesThatAScanPassesOver) {
    scratch_.write("a/t.frag", "#pragma channel 0 \"used.png\"\n" + painting("1, 1, 1"));
    scratch_.write("a/used.png", "");
    EXPECT_THAT(opened().warnings, testing::IsEmpty());
    scratch_.write("a/one.JPG", "");
    scratch_.write("two.mp4", "");
    EXPECT_THAT(opened().warnings,
                testing::ElementsAre(HasSubstr(
                    "a/one.JPG and 1 more of its pictures and videos are passed over; --pictures hangs them")));
}

TEST_F(SavedShows, AnEmptySourceNamesItsLine) {
    EXPECT_THAT(errorOf([&] { studio::collect({scratch_.write("g.toml", "\n" + entry(""))}); }),
                HasSubstr("g.toml:3: error: \"source\" is empty"));
}

TEST_F(SavedShows, ASecondSaveOfLooseFilesCountsAndABrokenShowIsOnlyAWarning) {
    scratch_.write("orb.glsl", kSphere);
    scratch_.write("gallery.toml", entry("a/ball.glsl"));
    scratch_.write("gallery-2.toml", entry("orb.glsl", "params.radius = 0.5"));
    scratch_.write("show.toml", "title = ");
    const studio::Gallery gallery = opened();
    ASSERT_EQ(gallery.exhibits.size(), 2U);
    EXPECT_EQ(gallery.exhibits[1].tuning.values.at("radius").x, 0.5F);
    EXPECT_THAT(gallery.warnings, testing::ElementsAre(HasSubstr("show.toml:1: warning")));
    EXPECT_EQ(studio::collect({scratch_ / "gallery.toml", ball_}).exhibits.size(), 1U);
}

TEST_F(SavedShows, AFriendsPackWithOneNamesakeHangs) {
    scratch_.write("gift/gallery.toml",
                   std::string(studio::kPackHeading) + entry("works/ball.glsl") + entry("works/z.frag"));
    for (const char* name : {"gift/works/ball.glsl", "gift/works/z.frag"}) scratch_.write(name, painting("1, 0, 0"));
    EXPECT_EQ(opened().exhibits.size(), 3U);
}

}  // namespace
}  // namespace tests
