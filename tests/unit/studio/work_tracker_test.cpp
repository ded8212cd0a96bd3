// Which work is which, once a show's files have been edited.
#include "studio/curate/work_tracker.hpp"
#include "studio/import/collection.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

class Tracking : public testing::Test {
protected:
    Tracking() { scratch_.write("ball.glsl", kSphere); }

    /// The ids of the works of a gallery file with those entries, each of them for the ball.
    Words after(const Words& entries) {
        std::string text;
        for (const std::string& keys : entries) text += "[[exhibit]]\nsource = 'ball.glsl'\n" + keys + "\n";
        return idsIn(scratch_.write("gallery.toml", text));
    }

    Words idsIn(const std::string& path) {
        studio::Gallery gallery = studio::collect({path});
        if (!std::exchange(started_, true)) tracker_ = studio::WorkTracker(gallery);
        tracker_.identify(gallery);
        Words ids;
        for (const studio::Exhibit& work : gallery.exhibits) ids.push_back(work.id().name);
        return ids;
    }

    Scratch scratch_;
    studio::WorkTracker tracker_{{}};
    bool started_ = false;
};

TEST_F(Tracking, AWorkKeepsItsIdWhenAnotherTakesItsNameOrItGetsOne) {
    EXPECT_EQ(after({"position = [-3, 1, 0]"}), Words{"ball"});
    EXPECT_EQ(after({"position = [3, 1, 0]", "position = [-3, 1, 0]"}), (Words{"ball+", "ball"}));
    EXPECT_EQ(after({"position = [-3, 1, 0]\nname = 'orb'", "position = [3, 1, 0]\ntitle = 'A'"}),
              (Words{"ball", "ball+"}));
    EXPECT_EQ(after({"size = 1", "name = 'orb'"}), (Words{"ball+", "ball"}));
}

TEST_F(Tracking, ALooseFileKeepsItsIdBesideANamesakeAndThroughAnAbsence) {
    const std::string own = scratch_.write("b.frag", painting("1, 0, 0"));
    EXPECT_EQ(idsIn(scratch_ / ""), (Words{"b", "ball"}));
    scratch_.write("archive/b.frag", painting("0, 1, 0"));
    EXPECT_EQ(idsIn(scratch_ / ""), (Words{"b+", "b", "ball"}));
    std::filesystem::remove(own);
    EXPECT_EQ(idsIn(scratch_ / ""), (Words{"b+", "ball"}));
    scratch_.write("b.frag", painting("1, 0, 0"));
    EXPECT_EQ(idsIn(scratch_ / ""), (Words{"b+", "b", "ball"}));
}

TEST_F(Tracking, WhereNothingTellsTheUserDecides) {
    after({""});
    EXPECT_EQ(after({"title = 'A'", "title = 'B'"}), (Words{"ball+", "ball-2"}));
    EXPECT_EQ(tracker_.candidatesFor({"ball"}), (std::vector<show::WorkId>{{"ball+"}, {"ball-2"}}));
    tracker_.decide({"ball"}, {"ball-2"});
    EXPECT_EQ(after({"title = 'A'", "title = 'B'"}), (Words{"ball+", "ball"}));
    EXPECT_TRUE(tracker_.candidatesFor({"ball"}).empty());
}

TEST_F(Tracking, AWorkKeepsItsIdWhenItsFileIsRenamed) {
    const std::string loose = scratch_.write("a.frag", painting("1, 0, 0"));
    scratch_.write("gallery.toml", "exhibit = [{source = 'ball.glsl'}]");
    EXPECT_EQ(idsIn(scratch_ / ""), (Words{"ball", "a"}));
    std::filesystem::rename(loose, scratch_ / "b.frag");
    std::filesystem::rename(scratch_ / "ball.glsl", scratch_ / "orb.glsl");
    EXPECT_EQ(idsIn(scratch_ / ""), (Words{"ball", "a", "orb"}));
    scratch_.write("gallery.toml", "exhibit = [{source = 'orb.glsl'}]");
    EXPECT_EQ(idsIn(scratch_ / ""), (Words{"ball", "a"}));
}

}  // namespace
}  // namespace tests
