#include "player/walk/tour.hpp"

#include "player/walk/collision.hpp"
#include "studio/import/collection.hpp"
#include "studio/layout/layout.hpp"
#include "studio/layout/staging.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

studio::Gallery arranged(const std::vector<std::filesystem::path>& paths) {
    studio::Gallery gallery = studio::collect(paths);
    studio::arrange(gallery);
    return gallery;
}

struct Toured {
    studio::Gallery gallery;
    show::Show show = studio::stage(gallery);
    const show::Hall& hall = show.hall;
    player::Tour tour{show};

    /// The captions in their order. The eye must keep clear of the hall, and jump only at so many cuts.
    Words walk(int cuts) const {
        Words captions;
        glm::vec3 last = tour.at(0).camera.eye;
        for (int tick = 0; tick < 20 * tour.duration() - 1; ++tick) {
            const player::Tour::Moment moment = tour.at(tick / 20.0);
            const glm::vec3 eye = moment.camera.eye;
            if (glm::distance(std::exchange(last, eye), eye) > 0.5F) --cuts;
            if (moment.caption.opacity == 1 && (captions.empty() || captions.back() != moment.caption.title))
                captions.push_back(moment.caption.title);
            const auto inGate = [&](const show::Field& gate) { return gate.box.isWithin(0.3F, eye); };
            if (moment.camera.world || std::ranges::any_of(hall.gates, inGate)) continue;
            const player::Obstacles obstacles(hall, core::Aabb::around(eye, glm::vec3(0.2F)));
            EXPECT_EQ(obstacles.pushOut(eye, 0.15F), glm::vec3(0)) << "at " << tick / 20.0 << " s";
        }
        EXPECT_EQ(cuts, 0);
        return captions;
    }
};

TEST(Tour, TheBuiltInFilmShowsEveryWorkDivesAndStepsThrough) {
    const Toured built{arranged({})};
    EXPECT_NEAR(built.tour.duration(), 115, 5);
    const Words captions = built.walk(9);
    for (const studio::Exhibit& exhibit : built.gallery.exhibits)
        EXPECT_THAT(captions, testing::Contains(exhibit.title));
    EXPECT_TRUE(
        built.gallery.exhibits[built.gallery.indexOf("mandelbox")].box.isWithin(1e-5F, built.tour.at(25).camera.eye));
    EXPECT_EQ(built.tour.at(built.tour.duration() - 1).camera.world, built.gallery.indexOf("portal"));
}

TEST(Tour, ByDefaultItWalksToEveryWorkThroughTheDoorways) {
    const Scratch scratch;
    for (int i = 0; i < 26; ++i) scratch.write(std::to_string(i) + ".glsl", i % 3 == 0 ? kSphere : painting("p, 0"));
    const Toured folder{arranged({scratch / ""})};
    ASSERT_GE(folder.gallery.rooms.size(), 3U);
    EXPECT_EQ(folder.walk(0).size(), 26U);
}

class Script : public testing::Test {
protected:
    studio::Gallery read(const std::string& text) const {
        scratch_.write("ball.glsl", kSphere);
        return arranged({scratch_.write(
            "g.toml", "exhibit = [{source = \"ball.glsl\", size = 2, position = [0, 2, 0]}]\n" + text)});
    }

    Scratch scratch_;
};

TEST_F(Script, HasAnOrderLocalTimeRampsAndEasedMoves) {
    const Toured scripted{read(R"(tour = ["grow", "dive", "grow"]
        [[shot]]
        name = "dive"
        exhibit = "ball"
        travel = 0
        seconds = 4
        ease = "linear"
        caption = "100%"
        path = [{eye = [0, 0, 4]}, {eye = [0, 0, 0.04]}]
        [[shot]]
        name = "grow"
        exhibit = "ball"
        seconds = 2
        time = 50
        ease = "in"
        params.radius = {from = 0.2, to = 1})")};
    const player::Tour& tour = scripted.tour;
    ASSERT_EQ(tour.duration(), 8);
    EXPECT_TRUE(near(tour.at(4).camera.eye, {0, 2, 0.4F}, 1e-4F));  // halfway, by ratio
    EXPECT_EQ(tour.at(8 + 4).caption.text, "100%");
    for (const double time : {1.0, 7.0, 9.0}) {
        std::vector tunings{scripted.gallery.exhibits[0].tuning};
        tour.tune(tunings, time);
        EXPECT_FLOAT_EQ(tunings[0].values.at("radius").x, 0.4F);
        EXPECT_EQ(time + tunings[0].timeShift, 51);
    }
}

TEST_F(Script, NamesTheLineOfEachFault) {
    const auto fault = [&](const std::string& text) { return errorOf([&] { read(text); }); };
    EXPECT_THAT(fault("shot = [{exhibit = \"bal\"}]"),
                HasSubstr("g.toml:2: error: unknown exhibit \"bal\"; did you mean"));
    EXPECT_THAT(fault("tour = [\"a\"]"), HasSubstr("g.toml:2: error: unknown shot \"a\""));
    EXPECT_THAT(fault("shot = [{exhibit = \"ball\", params.radius.to = 1}]"), HasSubstr("from = 0, to = 1"));
    EXPECT_THAT(fault("shot = [{path = [{eye = [0, 0, 0]}]}]"), HasSubstr("apart from its target"));
}

}  // namespace
}  // namespace tests
