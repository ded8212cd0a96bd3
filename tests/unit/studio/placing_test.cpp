// Works that a gallery file places itself, and folders with several gallery files.
#include "studio/import/collection.hpp"
#include "studio/layout/furniture.hpp"
#include "studio/layout/layout.hpp"
#include "studio/layout/staging.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

using testing::ElementsAre;

class Placing : public testing::Test {
protected:
    Placing() {
        scratch_.write("a.frag", painting("1, 0, 0"));
        scratch_.write("b.glsl", kSphere);
    }

    studio::Gallery arranged(const std::string& exhibits, const std::string& before = "") const {
        studio::Gallery gallery =
            studio::collect({scratch_.write("g.toml", before + "\nexhibit = [" + exhibits + "]")});
        studio::arrange(gallery);
        return gallery;
    }

    Scratch scratch_;
};

TEST_F(Placing, ACanvasAtAWallHangsOnItAndFacesTheRoom) {
    const std::vector<std::tuple<std::string, glm::vec3, glm::vec3>> cases{
        {"[5.5, 2, -3], turn = -90", {5.42F, 2, -3}, {-1, 0, 0}},
        {"[5.5, 2, -3]", {5.42F, 2, -3}, {-1, 0, 0}},
        {"[-5.6, 2, -15]", {-5.42F, 2, -15}, {1, 0, 0}},
        {"[3.5, 2, -5.7]", {3.5F, 2, -5.62F}, {0, 0, 1}},
        {"[0, 2, 5.7]", {0, 2, 5.62F}, {0, 0, -1}},
        {"[5.5, 2, 4.4]", {5.42F, 2, 4.4F}, {-1, 0, 0}},
        {"[1, 2, -3]", {1, 2, -3}, {0, 0, 1}}};
    for (const auto& [position, centre, facing] : cases) {
        const studio::Gallery gallery = arranged(R"({source = "a.frag", position = )" + position + "}");
        const show::Quad placard = studio::stage(gallery).hall.placards.at(0).quad;
        EXPECT_TRUE(near(gallery.exhibits[0].box.centre, centre, 1e-4F)) << position;
        EXPECT_TRUE(near(placard.normal(), facing, 1e-4F)) << position;
        EXPECT_TRUE(gallery.insideOf(gallery.exhibits[0].room).contains(placard.aabb())) << position;
        EXPECT_THAT(gallery.warnings, testing::IsEmpty());
    }
}

TEST_F(Placing, AWallOfOnesOwnHallServesToo) {
    scratch_.write("hall.obj", "v 4 0 -9\nv 4 0 9\nv 4 9 0\nv -9 0 0\nf 1 2 3\nf 1 2 4\n");
    const core::Box box =
        arranged(R"({source = "a.frag", position = [4, 2, 1]})", R"(hall = "hall.obj")").exhibits[0].box;
    EXPECT_TRUE(near(box.centre, {4 - studio::kHangingDepth, 2, 1}, 1e-3F));
    EXPECT_NEAR(box.turn, -90, 0.1);
}

TEST_F(Placing, WhatCannotFitGetsAWarningWithItsLine) {
    for (const char* entry :
         {R"({source = "a.frag", position = [5.5, 2, -3], turn = 0})", R"({source = "b.glsl", position = [5.5, 2, 0]})",
          R"({source = "b.glsl", position = [0, 0, 0]})"})
        EXPECT_THAT(arranged(entry).warnings,
                    ElementsAre(testing::ContainsRegex("g.toml:2: warning: . reaches into a wall or the floor")));
    EXPECT_THAT(arranged(R"({source = "a.frag", position = [5.5, 2, 0]}, {source = "a.frag", position = [5.5, 2, 1]})")
                    .warnings,
                ElementsAre(HasSubstr("a-2 overlaps a")));
}

TEST_F(Placing, EachPlacardStandsNearestItsOwnWork) {
    Random random;
    for (int round = 0; round < 30; ++round) {
        const float left = round == 0 ? -0.8F : random.between(-4, 2);
        const std::array places{left, round == 0 ? 0.8F : left + random.between(1.5F, 2)};
        std::string exhibits;
        for (const float x : places)
            exhibits += R"({source = "b.glsl", size = 1.4, position = [)" + std::to_string(x) + ", 1.6, 0]},";
        for (const show::Placard& placard : studio::stage(arranged(exhibits)).hall.placards) {
            const float x = placard.quad.centre().x;
            EXPECT_LT(std::abs(x - places.at(placard.exhibit)), std::abs(x - places.at(1 - placard.exhibit)))
                << exhibits;
        }
    }
}

TEST_F(Placing, ASubfoldersGalleryFileAddsItsRoomsAfterTheTopFolders) {
    scratch_.write("gallery.toml", R"(title = "Top"
        room = [{title = "ONE"}, {title = "TWO"}]
        exhibit = [{source = "b.glsl"}]
        shot = [{exhibit = "b"}])");
    scratch_.write("annex/b.glsl", kSphere);
    scratch_.write("annex/gallery.toml", R"(title = "Annex"
        room = [{title = "THREE"}]
        exhibit = [{source = "b.glsl", position = [1, 2, 0]}]
        shot = [{exhibit = "b"}])");
    scratch_.write("more/gallery.toml", "");
    studio::Gallery gallery = studio::collect({scratch_ / ""});
    studio::arrange(gallery);
    const auto titled = [](const char* title) { return testing::Field(&show::Room::title, title); };
    EXPECT_THAT(gallery.rooms, ElementsAre(titled("ONE"), titled("TWO"), titled("THREE")));
    EXPECT_EQ(gallery.title, "Top");
    EXPECT_EQ(gallery.exhibits[0].room, 0);
    EXPECT_TRUE(near(gallery.exhibits[1].box.centre, {1, 2, -24}, 0));
    ASSERT_EQ(gallery.script.size(), 2U);
    EXPECT_EQ(gallery.script[1].exhibit, "b-2");
}

TEST_F(Placing, ALoopOfLinksCostsOnlyItself) {
    std::filesystem::create_symlink("round.glsl", scratch_ / "round.glsl");
    std::filesystem::create_symlink("round", scratch_ / "round");
    std::filesystem::create_directory_symlink(".", scratch_ / "here");
    const studio::Gallery gallery = studio::collect({scratch_ / ""});
    EXPECT_EQ(gallery.exhibits.size(), 2U);
    EXPECT_THAT(gallery.warnings, ElementsAre(HasSubstr("round.glsl: warning: Too many levels of symbolic links")));
    EXPECT_THAT(arranged(R"({source = "round.glsl"})").exhibits[0].error,
                HasSubstr("round.glsl: error: cannot read it: Too many"));
    EXPECT_THAT(errorOf([&] { studio::collect({scratch_ / "round"}); }), HasSubstr("round: error: Too many"));
}

TEST_F(Placing, TextThatCannotBeShownGetsAWarning) {
    const auto warningsFor = [&](const std::string& title) {
        return studio::collect({scratch_.write("t.glsl", "#pragma title \"" + title + "\"\n" + kSphere)}).warnings;
    };
    EXPECT_THAT(warningsFor("سلام Émilie"), testing::IsEmpty());
    EXPECT_THAT(warningsFor("\xC9milie"), ElementsAre(HasSubstr("t.glsl: warning: the title is not UTF-8")));
    EXPECT_THAT(warningsFor("é \U00050005"), ElementsAre(HasSubstr("(U+50005); install one")));
}

}  // namespace
}  // namespace tests
