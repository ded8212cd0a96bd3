// Rooms of other sizes, the keys that frame a work, and the built-in gallery's hang.
#include "player/frame/view.hpp"
#include "player/walk/collision.hpp"
#include "player/walk/tour.hpp"
#include "studio/curate/gallery_writer.hpp"
#include "studio/files/files.hpp"
#include "studio/import/collection.hpp"
#include "studio/import/loaded_show.hpp"
#include "studio/layout/layout.hpp"
#include "studio/layout/staging.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

class Hang : public testing::Test {
protected:
    Hang() {
        scratch_.write("a.frag", painting("1, 0, 0"));
        scratch_.write("b.glsl", kSphere);
    }

    studio::LoadedShow loaded(const std::string& text, const studio::ViewOptions& view = {}) const {
        return {{}, view, studio::collect({scratch_.write("g.toml", text)})};
    }

    Scratch scratch_;
};

TEST_F(Hang, RoomsFollowEachOtherWhateverTheirLengths) {
    const show::Show show =
        loaded("room = [{length = 9.4}, {length = 19.4}, {}]\nexhibit = [{source = 'b.glsl'}]").show;
    for (const auto& [room, z] : {std::pair(0, 0.F), {1, -15.F}, {2, -31.F}, {4, -55.F}})
        EXPECT_TRUE(near(show.centreOf(room), {0, 0, z}, 1e-4F));
    for (const auto& [z, room] : {std::pair(9.F, 0), {-4.9F, 0}, {-5.1F, 1}, {-24.9F, 1}, {-25.1F, 2}, {-37.1F, 3}})
        EXPECT_EQ(show.roomAt({0, 0, z}), room) << z;
}

TEST_F(Hang, AGreaterRoomHasItsWallsFurtherOffAndTheSameDoorway) {
    const show::Show show = loaded(R"(room = [{width = 21, height = 9, floor = "flagstones"}, {}]
exhibit = [{source = "a.frag", wall = "left", along = 2}])")
                                .show;
    EXPECT_NEAR(show.exhibits[0].box.centre.x, -10.42, 1e-4);
    const auto pushAt = [&](glm::vec3 point) {
        return player::Obstacles(show.hall, core::Aabb::around(point, glm::vec3(1))).pushOut(point, 0.5F);
    };
    EXPECT_TRUE(near(pushAt({10.2F, 7, 0}), {-0.2F, 0, 0}, 1e-3F));
    EXPECT_TRUE(near(pushAt({5.5F, 2, 0}), {}, 0));
    EXPECT_TRUE(near(pushAt({1.3F, 1.5F, -5.85F}), {-0.2F, 0, 0}, 1e-3F));
}

TEST_F(Hang, TheEntranceMovesWithTheFirstRoomsWall) {
    for (const auto& [length, z] : {std::pair(8.F, 3.6F), {11.4F, 5.3F}, {30.F, 14.6F}}) {
        const auto shown = loaded(fmt::format("room = [{{length = {}}}]\nexhibit = [{{source = 'b.glsl'}}]", length));
        EXPECT_TRUE(near(shown.show.entrance, {0, 1.65F, z}, 1e-4F));
    }
}

TEST_F(Hang, FurnitureOfOneKindAndSizeSharesAModel) {
    const auto modelsFor = [&](const std::string& more) {
        const show::Show show =
            loaded("room = [{}]\nexhibit = [{source = 'a.frag', size = 1}, {source = 'b.glsl'}" + more + "]").show;
        std::set<const show::Model*> models;
        for (const show::Prop& prop : show.hall.props) models.insert(prop.model.get());
        return models.size();
    };
    EXPECT_EQ(modelsFor(", {source = 'a.frag', size = 1}, {source = 'b.glsl'}"), modelsFor(""));
    EXPECT_EQ(modelsFor(", {source = 'a.frag', size = 1.1}"), modelsFor("") + 1);
    EXPECT_EQ(modelsFor(", {source = 'a.frag', size = 1, frame = false}"), modelsFor("") + 1);
}

TEST_F(Hang, AnotherProgramsBeatOrFlameIsPassedOver) {
    scratch_.write("b.glsl", std::string("#pragma beat on\n#pragma flame 3\n") + kSphere);
    const show::Exhibit work = loaded("exhibit = [{source = 'b.glsl'}]").show.exhibits[0];
    EXPECT_EQ(work.error, "");
    EXPECT_FALSE(work.source.beat || work.source.flame);
    EXPECT_THAT(work.source.warnings, testing::ElementsAre(HasSubstr("b.glsl:1: warning: #pragma beat takes three"),
                                                           HasSubstr("b.glsl:2: warning: #pragma flame takes four")));
}

TEST_F(Hang, ALaterFilesRoomsFollowTheEarlierOnes) {
    const std::string first = scratch_.write("1.toml", "room = [{length = 19.4}]\nexhibit = [{source = 'a.frag'}]");
    const std::string second =
        scratch_.write("2.toml", "room = [{length = 9.4}]\nexhibit = [{source = 'b.glsl', position = [1, 2, 0]}]");
    studio::Gallery gallery = studio::collect({first, second});
    studio::arrange(gallery);
    EXPECT_TRUE(near(gallery.exhibits[1].box.centre, {1, 2, -15}, 1e-4F));
}

TEST_F(Hang, AViewpointAndItsFocusTurnWithTheWork) {
    const show::Exhibit work =
        loaded(
            "exhibit = [{source = 'b.glsl', position = [1, 2, 0], turn = 90, viewpoint = [0, 3], focus = [0.5, 0.25]}]")
            .show.exhibits[0];
    EXPECT_TRUE(near(work.viewpoint, {4, 1.65F, 0}, 1e-4F));
    EXPECT_TRUE(near(work.focus, {1, 2.25F, -0.5F}, 1e-4F));
    EXPECT_THAT(errorOf([&] { loaded("exhibit = [{source = 'b.glsl', viewpoint = 3}]"); }),
                HasSubstr("g.toml:1: error: \"viewpoint\" must be two numbers"));
}

TEST_F(Hang, ATitleServesForANameUnlessTwoWorksHaveIt) {
    const studio::Gallery gallery =
        studio::collect({scratch_.write("g.toml", R"(exhibit = [{source = "a.frag", title = "b"},
    {source = "b.glsl", title = "Moon Gate"}, {source = "a.frag", title = "Twin"}, {source = "a.frag", title = "Twin"}])")});
    EXPECT_EQ(gallery.indexOf("moon gate"), 1U);
    EXPECT_EQ(gallery.indexOf("b"), 1U);
    EXPECT_THAT(errorOf([&] { gallery.indexOf("Twin"); }), HasSubstr("unknown exhibit"));
}

TEST_F(Hang, APanoramaStandsAmidTheRoomAndClearOfItsWorks) {
    studio::ViewOptions panorama;
    panorama.panorama = true;
    const auto eyeWith = [&](const std::string& x) {
        return loaded("exhibit = [{source = 'a.frag'}, {source = 'b.glsl', size = 2, position = [" + x + ", 1, 0]}]",
                      panorama)
            .frame.camera.eye;
    };
    EXPECT_TRUE(near(eyeWith("3"), {0, 1.65F, 0}, 1e-4F));
    EXPECT_TRUE(near(eyeWith("0"), {0, 1.65F, 1.855F}, 1e-3F));
}

TEST_F(Hang, AShotRestsWithItsCaption) {
    const show::Show show =
        loaded("exhibit = [{source = 'b.glsl'}]\nshot = [{exhibit = 'b', seconds = 2, rest = 3}]").show;
    const player::Tour tour(show);
    EXPECT_EQ(tour.duration(), 5);
    EXPECT_NE(tour.at(1.9).camera, tour.at(2).camera);
    EXPECT_EQ(tour.at(2).camera, tour.at(4.9).camera);
    EXPECT_EQ(tour.at(4).caption.opacity, 1);
}

TEST_F(Hang, TheBuiltInGalleryIsWrittenWhole) {
    const studio::Gallery before = studio::collect({});
    const studio::Gallery after =
        studio::collect({scratch_.write("g.toml", galleryText(before, studio::relativeTo(scratch_ / "")))});
    EXPECT_EQ(after.welcome, before.welcome);
    EXPECT_EQ(after.rooms, before.rooms);
    EXPECT_EQ(after.script, before.script);
    for (size_t i = 0; i < before.exhibits.size(); ++i) {
        studio::PlacementHints hints = after.exhibits.at(i).hints;
        hints.where = before.exhibits[i].hints.where;
        EXPECT_EQ(hints, before.exhibits[i].hints) << before.exhibits[i].name;
    }
    EXPECT_EQ(after.requirements.at(1).view, "boxes");
    for (const show::Requirement& requirement : after.requirements) {
        EXPECT_FALSE(requirement.sources.empty()) << requirement.title;
        for (const std::string& source : requirement.sources)
            EXPECT_TRUE(std::filesystem::exists(studio::dataFolder() / source)) << source;
    }
}

/// The placard's letters are a fifteenth of its width high.
TEST_F(Hang, EachBuiltInViewpointHasItsWorkLargeAndItsPlacardReadable) {
    const show::Show show = studio::LoadedShow({}, {}, studio::collect({})).show;
    ASSERT_EQ(show.hall.placards.size(), 16U);
    for (const show::Placard& placard : show.hall.placards) {
        const show::Exhibit& work = show.exhibits[placard.exhibit];
        SCOPED_TRACE(work.name);
        player::View view{{.eye = work.viewpoint}, {960, 540}};
        view.camera.lookAt(work.focus);
        EXPECT_GT(view.screenRectOf(work.box).area(), 0.25F);
        const auto pixelOf = [&](float x, float y) {
            const glm::vec2 at = view.camera.project(placard.quad.worldFromQuad * glm::vec4(x, y, 0, 1), view.aspect())
                                     .value_or(glm::vec2(9));
            EXPECT_LT(std::max(std::abs(at.x), std::abs(at.y)), 1);
            return at * glm::vec2(480, 270);
        };
        EXPECT_GT(
            std::min(glm::distance(pixelOf(-1, -1), pixelOf(1, -1)), glm::distance(pixelOf(-1, 1), pixelOf(1, 1))) / 15,
            12);
        for (const show::Exhibit& other : show.exhibits) {
            for (int step = 0; step < 10 && &other != &work; ++step)
                EXPECT_GT(
                    other.box.distanceTo(glm::mix(work.viewpoint, work.box.centre, 0.1F * static_cast<float>(step))), 0)
                    << other.name;
        }
    }
}

}  // namespace
}  // namespace tests
