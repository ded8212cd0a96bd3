// Placing by wall, and what the arranging mode does to a gallery and its file, without a window.
#include "studio/curate/clashes.hpp"
#include "studio/curate/edit_history.hpp"
#include "studio/curate/gallery_update.hpp"
#include "studio/curate/handles.hpp"
#include "studio/import/collection.hpp"
#include "studio/layout/layout.hpp"
#include "studio/layout/staging.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

using studio::Handle;

class Curating : public testing::Test {
protected:
    Curating() {
        scratch_.write("ball.glsl", kSphere);
        scratch_.write("flat.frag", painting("1, 0, 0"));
    }

    void open(const std::string& text) {
        file_ = scratch_.write("gallery.toml", text);
        gallery_ = studio::collect({file_});
        studio::arrange(gallery_);
        hall_ = studio::stage(gallery_).hall;
    }

    static std::string ball(const std::string& keys = "") {
        return "[[exhibit]]\nsource = 'ball.glsl'\n" + keys + "\n";
    }
    static std::string flat(const std::string& keys = "") {
        return "[[exhibit]]\nsource = 'flat.frag'\n" + keys + "\n";
    }
    const core::Box& box(size_t work = 0) const { return gallery_.exhibits[work].box; }
    studio::Placing placing() const { return studio::Placing::of(0, gallery_.exhibits[0].hints, gallery_, hall_); }

    /// Drags a handle of the first work, so that the pointer goes from over one point to over another.
    studio::Placing dragged(Handle handle, glm::vec3 from, glm::vec3 to) const {
        const core::Camera camera{.eye = show::kEntrance};
        const auto over = [&](glm::vec3 point) {
            return studio::Pointer{camera, 2, camera.project(point, 2).value_or(glm::vec2(0))};
        };
        return studio::Drag(handle, gallery_.exhibits[0], placing(), over(from))
            .follow(over(to), gallery_.exhibits[0], gallery_);
    }

    /// The file, once the first work has been put there.
    std::string saved(const studio::Placing& after) const {
        studio::Arrangement draft = studio::Arrangement::of(gallery_);
        const studio::Exhibit& work = gallery_.exhibits[0];
        draft.works[work.id()] = after.hintsFrom(placing(), draft.works[work.id()], work, gallery_);
        draft.keepOthersStill(gallery_);
        return saved(draft);
    }

    std::string saved(const studio::Arrangement& draft) const {
        const studio::Gallery stored = studio::collect({file_});
        studio::Gallery wanted = stored;
        draft.rebased(studio::Arrangement::of(gallery_), studio::Arrangement::of(stored)).applyTo(wanted);
        wanted.script = draft.shots;
        return studio::updatedGalleryFile(studio::readBytes(file_, 1), stored, wanted);
    }

    Words clashesAt(glm::vec3 centre, bool onPlinth = true) const {
        core::Box moved = box();
        moved.moveTo(centre);
        Words words;
        for (const auto& clash : studio::clashesOf(gallery_.exhibits[0], moved, onPlinth, gallery_))
            words.push_back(clash.words);
        return words;
    }

    Scratch scratch_;
    std::string file_;
    studio::Gallery gallery_;
    show::Hall hall_;
};

TEST_F(Curating, AWallAndADistanceAlongItPlaceACanvas) {
    open(flat("wall = 'left'\nalong = 2") + flat("wall = 'far'\nalong = 2\nheight = 3") +
         flat("wall = 'right'\nalong = 2\nroom = 2") + flat("wall = 'near'\nalong = 2") + flat("wall = 'right'"));
    const std::vector<glm::vec4> expected{{-5.42F, 1.95F, 3.7F, 90},
                                          {-3.5F, 3, -5.62F, 0},
                                          {5.42F, 1.95F, -15.7F, -90},
                                          {3.5F, 1.95F, 5.62F, 180},
                                          {5.42F, 1.95F, 0, -90}};
    for (size_t i = 0; i < expected.size(); ++i) {
        EXPECT_TRUE(near(box(i).centre, expected[i], 1e-4F)) << i;
        EXPECT_EQ(box(i).turn, expected[i].w);
    }
    EXPECT_EQ(gallery_.warnings, Words());
}

TEST_F(Curating, KeysThatContradictEachOtherAreNamed) {
    const auto fault = [&](const std::string& text) { return errorOf([&] { open(text); }); };
    EXPECT_THAT(fault(flat("along = 1")), HasSubstr("gallery.toml:3: error: \"along\" needs a wall"));
    EXPECT_THAT(fault(flat("wall = 'lefft'")), HasSubstr("did you mean \"left\""));
    EXPECT_THAT(fault(flat("wall = 'left'\nposition = [0, 1, 0]")), HasSubstr("both place it"));
    EXPECT_THAT(fault(ball("wall = 'left'")), HasSubstr("only a canvas or a window hangs"));
    EXPECT_THAT(fault(ball("placard = [1]")), HasSubstr("two numbers"));
    open(flat("wall = 'far'\nalong = 5") + ball("room = 2"));
    EXPECT_THAT(gallery_.warnings, testing::ElementsAre(HasSubstr("covers the doorway")));
}

TEST_F(Curating, AWorkCanGoWithoutItsFurniture) {
    const auto count = [&](const std::string& material) {
        return std::ranges::count(hall_.props, material,
                                  [](const show::Prop& prop) { return prop.model->meshes[0].material.name; });
    };
    open(ball("height = 3") + flat());
    EXPECT_EQ(std::tuple(count("plinth"), count("gilt"), hall_.placards.size()), std::tuple(1, 1, 2));
    open(ball("height = 3\nplinth = false\nplacard = false") + flat("frame = false\nplacard = [0, -1]"));
    EXPECT_EQ(box().centre.y, 3);
    ASSERT_EQ(std::tuple(count("plinth"), count("gilt"), hall_.placards.size()), std::tuple(0, 0, 1));
    EXPECT_TRUE(near(hall_.placards[0].quad.centre(), box(1).centre - core::kUp, 0.1F));
}

TEST_F(Curating, EachHandleOfAStandingWorkDoesItsOwnJob) {
    open(ball("position = [0, 1.5, 0]\nsize = 1\nlight = [1, 3, 0]\nplacard = [1, 1]"));
    const auto at = handlesOf(gallery_.exhibits[0], placing());
    const std::string start = "[[exhibit]]\nsource = 'ball.glsl'\n";
    EXPECT_EQ(saved(dragged(Handle::Body, {}, {2, 0, -3})),
              start + "position = [2, 1.5, -3]\nsize = 1\nlight = [3, 3, -3]\nplacard = [1, 1]\n");
    EXPECT_EQ(dragged(Handle::Turn, at.at(Handle::Turn), {1, 0, 1}).box.turn, 45);
    EXPECT_EQ(dragged(Handle::Lift, at.at(Handle::Lift), at.at(Handle::Lift) + core::kUp).box.centre.y, 2.5F);
    EXPECT_TRUE(near(dragged(Handle::Light, {1, 3, 0}, {-2, 2, 0}).light, {-2, 2, 0}, 1e-5F));
    EXPECT_EQ(dragged(Handle::Placard, {1, 0, 1}, {-1, 0, 2}).placard, glm::vec2(-1, 2));

    studio::Placing larger = placing();
    larger.resize(gallery_.exhibits[0], 2);
    EXPECT_THAT(saved(larger), HasSubstr("position = [0, 2, 0]\nsize = 2\n"));
    EXPECT_GT(dragged(Handle::Size, at.at(Handle::Size), {1, 2.5F, 0.5F}).metresHigh(), 1.5F);
}

TEST_F(Curating, ACanvasSnapsToTheWallUnderThePointerAndFacesTheRoom) {
    open(flat("wall = 'far'\nalong = 2"));
    const studio::Placing moved = dragged(Handle::Body, box().centre, {5.42F, 2, -2});
    EXPECT_EQ(moved.box.turn, -90);
    EXPECT_EQ(saved(moved), flat("wall = \"right\"\nalong = 3.7"));
    open(flat("position = [-3.5, 2, -5.7]"));
    EXPECT_EQ(saved(dragged(Handle::Body, box().centre, {-5.42F, 3, -1})), flat("position = [-5.42, 3, -1]"));
}

TEST_F(Curating, TheOthersStayWhereTheyWereWhenOneLeavesItsPlace) {
    open(ball() + ball() + ball() + flat());
    const studio::Gallery before = gallery_;
    const std::string text = saved(dragged(Handle::Body, box().centre * glm::vec3(1, 0, 1), {-3, 0, 3}));
    open(text);
    EXPECT_TRUE(near(box().centre, {-3, 1.6F, 3}, 0.011F));
    for (const size_t i : {1, 2, 3}) EXPECT_TRUE(near(box(i).centre, before.exhibits[i].box.centre, 1e-3F)) << i;
    EXPECT_THAT(text, testing::EndsWith(flat()));
}

TEST_F(Curating, OverlapsAndBlockedDoorwaysAreFound) {
    open(ball("size = 1") + ball("position = [3, 1.5, 0]\nsize = 1\nturn = 45\ntitle = 'Other'") + flat("room = 2"));
    EXPECT_EQ(clashesAt({0, 1.5F, 0}), Words());
    EXPECT_EQ(clashesAt({1.9F, 1.5F, 0}), Words{"overlaps Other"});
    EXPECT_EQ(clashesAt({2.05F, 1.5F, 0.95F}), Words()) << "only their axis-aligned boxes overlap";
    EXPECT_EQ(clashesAt({3, 3, 0}), Words{"overlaps Other"});
    EXPECT_EQ(clashesAt({3, 3, 0}, false), Words());
    EXPECT_EQ(clashesAt({0, 1.5F, -4.5F}), Words{"blocks the doorway"});
    EXPECT_EQ(clashesAt({0, 1.5F, -7.5F}), Words{"blocks the doorway"});
    EXPECT_EQ(clashesAt({0, 1.5F, -16.5F}), Words());
    EXPECT_EQ(clashesAt({5.3F, 1.5F, 3}), Words{"reaches into a wall or the floor"});
}

TEST_F(Curating, ASaveKeepsWhatHasChangedOnDiskMeanwhile) {
    open("tour = ['ball']\n" + ball("size = 1\nturn = 5") + "[[shot]]\nexhibit = 'ball'\n");
    studio::Arrangement draft = studio::Arrangement::of(gallery_);
    draft.works[{"ball"}].turn = 9;
    draft.rooms[0].title = "A \"B\"";
    draft.shots.push_back({.path = {{{0, 1, 2}, {3, 4, 5}}}});
    scratch_.write("gallery.toml",
                   "tour = ['ball']\n" + flat() + ball("size = 2\nturn = 5") + "[[shot]]\nexhibit = 'ball'\n");
    const std::string text = saved(draft);
    EXPECT_EQ(text, "tour = ['ball', \"path-1\"]\n" + flat() + ball("size = 2\nturn = 9") +
                        "[[shot]]\nexhibit = 'ball'\n\n[[room]]\ntitle = \"A \\\"B\\\"\"\n\n[[shot]]\nname = "
                        "\"path-1\"\nseconds = 5\n"
                        "path = [\n    { eye = [0, 1, 2], target = [3, 4, 5] },\n]\n");
    open(text);
    EXPECT_EQ(gallery_.script.at(1), draft.shots[0]);
}

TEST_F(Curating, UndoAndRedoOutlastAReloadAndASave) {
    open(ball("size = 1"));
    studio::EditHistory history(studio::Arrangement::of(gallery_));
    const auto hints = [&]() -> studio::PlacementHints& { return history.draft().works[{"ball"}]; };
    for (const float turn : {10.F, 20.F}) {
        hints().turn = turn;
        history.commit();
    }
    open(ball("size = 2"));
    history.rebase(studio::Arrangement::of(gallery_));
    history.markSaved(gallery_);
    history.undo();
    EXPECT_EQ(std::pair(hints().turn, hints().size), std::pair(std::optional(10.F), std::optional(2.F)));
    EXPECT_FALSE(history.isSaved());
    history.redo();
    EXPECT_TRUE(history.isSaved());
    history.undo();
    hints().turn = 30;
    history.commit();
    EXPECT_FALSE(history.canRedo());
}

TEST_F(Curating, AValueIsWrittenAndOneThatIsBackAtTheShadersOwnIsRemoved) {
    for (const auto& [before, radius, after] :
         {std::tuple("", 0.5F, "params = { radius = 0.5 }\n\n"), {"params = { radius = 0.5 }", 0.8F, ""}}) {
        open(ball(before));
        const studio::Gallery stored = studio::collect({file_});
        studio::Gallery wanted = stored;
        wanted.exhibits[0].tuning.values["radius"].x = radius;
        EXPECT_EQ(studio::updatedGalleryFile(ball(before), stored, wanted),
                  "[[exhibit]]\nsource = 'ball.glsl'\n" + std::string(after));
    }
}

TEST_F(Curating, AMoveWaitsForItsWorkEvenThroughASave) {
    open(ball() + flat());
    studio::EditHistory history(studio::Arrangement::of(gallery_));
    history.draft().works[{"flat"}].height = 3;
    history.commit();
    open(ball());
    history.rebase(studio::Arrangement::of(gallery_));
    history.markSaved(gallery_);
    EXPECT_FALSE(history.isSaved());
    open(ball() + flat("size = 2"));
    history.rebase(studio::Arrangement::of(gallery_));
    EXPECT_EQ(history.draft().works[{"flat"}].height, 3);
    EXPECT_EQ(history.draft().works[{"flat"}].size, 2);
}

}  // namespace
}  // namespace tests
