// What users wrote for the first release, sampled in tests/released, must go on opening whole.
#include <nlohmann/json.hpp>

#include "studio/import/collection.hpp"
#include "studio/media/image_file.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

using nlohmann::json;

class Released : public testing::Test {
protected:
    static std::string sample(const std::string& name) { return studio::dataFolder() / "tests/released" / name; }

    /// Returns what the program printed. A warning fails the test too.
    static std::string runQuietly(const Words& arguments) {
        const auto result = shaderpixel(arguments);
        EXPECT_EQ(result.status, 0);
        EXPECT_EQ(result.err, "");
        return result.out;
    }

    core::Image render(Words arguments) {
        const std::string file = scratch_ / (std::to_string(++pictures_) + ".png");
        arguments.insert(arguments.begin(), {"render", "--size", "64x36", "-o", file});
        const auto result = shaderpixel(arguments);
        EXPECT_EQ(result.status, 0) << result.err;
        EXPECT_THAT(result.err, testing::Not(HasSubstr("warning")));
        return studio::loadImage(file);
    }

    /// The middle pixel of a work alone, at 1 second.
    glm::vec3 middleOf(Words arguments) {
        arguments.insert(arguments.end(), {"--solo", "--time", "1"});
        return render(arguments).at(32, 18);
    }

    Scratch scratch_;
    int pictures_ = 0;
    std::string gallery_ = sample("gallery.toml");
};

TEST_F(Released, EveryWorkPassesItsCheckWithoutAWarning) {
    for (const char* name : {"gallery.toml", "own-hall.toml", "canvas.glsl"}) runQuietly({"check", sample(name)});
}

TEST_F(Released, TheListHasEveryWorkWithItsPlacardAndParameters) {
    const json works = json::parse(runQuietly({"list", gallery_, "--json"}));
    Words kinds;
    for (const json& work : works)
        kinds.push_back(work["name"].get<std::string>() + " " + work["kind"].get<std::string>());
    ASSERT_THAT(kinds, testing::ElementsAre("orb glass", "door window", "mist volume", testing::EndsWith(" canvas"),
                                            "spire model", "image canvas"));
    EXPECT_EQ(works[0]["title"], "Émilie's Orb");
    EXPECT_EQ(works[0]["author"], "Émilie");
    EXPECT_EQ(works[0]["about"], "It has every hook.");
    EXPECT_EQ(works[3]["title"], "Blue");

    json values;
    for (const json& parameter : works[0]["params"]) values[parameter["name"].get<std::string>()] = parameter["value"];
    EXPECT_EQ(values, json::parse(R"({"radius": 0.7, "ripples": 3, "glows": true, "tint": [0.25, 0.5, 0.75]})"));
    EXPECT_EQ(works[0]["params"][0]["range"], json::parse("[0.1, 1]"));
    EXPECT_EQ(works[0]["params"][0]["label"], "Radius");
}

TEST_F(Released, TheKeysThatNoCommandPrintsAreRead) {
    const studio::Gallery gallery = studio::collect({gallery_});
    EXPECT_EQ(gallery.title, "Format One");
    EXPECT_EQ(gallery.entrance, glm::vec3(1, 1.7F, 4));
    EXPECT_EQ(gallery.rooms.at(0).title, "FIRST");
    EXPECT_TRUE(near(gallery.rooms.at(0).colour, {1, 0, 0.216F}, 0.01F));

    const studio::Exhibit& orb = gallery.exhibits.at(0);
    EXPECT_EQ(orb.hints.position, glm::dvec3(-2, 1.5, 1));
    EXPECT_EQ(orb.hints.light, glm::vec3(-1, 4, 2));
    EXPECT_EQ(orb.hints.size, 1.2F);
    EXPECT_EQ(orb.hints.turn, 30);
    EXPECT_EQ(orb.source.bounds, 1.25F);
    EXPECT_EQ(orb.source.light, glm::vec3(2, 3, 1));
    EXPECT_EQ(orb.source.period, 60);
    EXPECT_EQ(gallery.exhibits.at(1).hints.room, 2);
    EXPECT_EQ(gallery.exhibits.at(1).source.aspect, 0.75F);
    EXPECT_EQ(gallery.exhibits.at(4).up, glm::vec3(0, 0, 1));
    EXPECT_EQ(gallery.exhibits.at(5).source.aspect, 1.5F);
    EXPECT_EQ(gallery.exhibits.at(5).source.period, 20);

    const show::Requirement& requirement = gallery.requirements.at(1);
    EXPECT_THAT((Words{requirement.title, requirement.proof, requirement.exhibit, requirement.switchLabel}),
                testing::ElementsAre("A glass", "Shrink it.", "orb", "Small"));
    EXPECT_EQ(requirement.switched.at("radius").x, 0.25F);
}

TEST_F(Released, TheTourKeepsItsOrderAndItsShots) {
    const auto script = studio::collect({gallery_}).script;
    Words order;
    for (const auto& shot : script) order.push_back(shot.exhibit);
    ASSERT_THAT(order, testing::ElementsAre("", "orb", "", "mist", "door"));
    EXPECT_EQ(script[0].title, "Welcome");
    EXPECT_EQ(script[0].caption, "Two rooms.");

    const auto& shot = script[1];
    EXPECT_EQ(shot.seconds, 8);
    EXPECT_EQ(shot.travel, 1.5);
    EXPECT_EQ(shot.time, 4);
    EXPECT_EQ(shot.ease, show::Shot::Ease::Linear);
    EXPECT_EQ(shot.path.at(1).target, glm::dvec3(0, 0.25, 0));
    EXPECT_EQ(shot.ramps.at("radius").to.x, 0.75F);
    EXPECT_EQ(shot.ramps.at("ripples").from.x, 5);
    EXPECT_GT(meanLevel(render({gallery_, "--tour", "--time", "7"})), 10);
}

TEST_F(Released, TheHooksGetWhatTheEnginePromised) {
    const std::vector<Words> works{{sample("solid.glsl")}, {sample("canvas.glsl")}, {gallery_, "--exhibit", "door"}};
    for (const Words& work : works) {
        const glm::vec3 colour = middleOf(work);
        EXPECT_GT(colour.g, colour.r + 100) << work.back();
    }
    EXPECT_GT(middleOf({gallery_, "--exhibit", "mist"}).g, 30);
    const glm::vec3 orb = middleOf({gallery_, "--exhibit", "orb"});
    EXPECT_GT(orb.b, orb.r + 20);
}

TEST_F(Released, ACanvasReadsItsBuffersAndPictures) {
    // The mean of buffer A, which settles at 0.5; sky.png in linear light; the cubemap's +X face; and buffer "echo".
    const glm::vec3 sky = glm::vec3(0, 128, 200) / 255.F;
    const glm::vec3 sum = 0.5F + glm::vec3(0, 0.216F, 0.578F) + sky + (0.5F * sky + 0.25F);
    EXPECT_TRUE(near(middleOf({gallery_, "--exhibit", "image"}), 255.F * sum / 4.F, 2));
}

TEST_F(Released, AHallOfOnesOwnTakesThePlaceOfTheRooms) {
    const core::Image own = render({sample("own-hall.toml"), "--time", "1"});
    EXPECT_GT(meanLevel(own), 10);
    EXPECT_GT(meanDifference(own, render({sample("solid.glsl"), "--time", "1", "--eye", "0,1.65,1"})), 10);
}

}  // namespace
}  // namespace tests
