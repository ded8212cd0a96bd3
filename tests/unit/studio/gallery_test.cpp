#include "studio/import/collection.hpp"
#include "studio/layout/layout.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

class GalleryFile : public testing::Test {
protected:
    studio::Gallery read(const std::string& text) const {
        scratch_.write("ball.glsl", kSphere);
        return studio::collect({scratch_.write("gallery.toml", text)});
    }
    std::string refusal(const std::string& text) const {
        return errorOf([&] { read(text); });
    }

    Scratch scratch_;
};

TEST_F(GalleryFile, RefusesLightsAndMirrorsThatCannotBe) {
    const std::string ball = "[[exhibit]]\nsource = 'ball.glsl'\n";
    EXPECT_THAT(refusal(ball + "light_strength = -1"), testing::AllOf(HasSubstr(":3:"), HasSubstr("light_strength")));
    EXPECT_THAT(refusal(ball + "light_colour = 'red'"), testing::AllOf(HasSubstr(":3:"), HasSubstr("light_colour")));
    EXPECT_THAT(refusal(ball + "[[room]]\ndaylight = 11"), testing::AllOf(HasSubstr(":4:"), HasSubstr("daylight")));
    EXPECT_THAT(refusal(ball + "[[mirror]]\nwidth = 2"), HasSubstr("position"));
}

TEST_F(GalleryFile, SetsTitlesParametersAndPlaces) {
    studio::Gallery gallery = read(
        "\xEF\xBB\xBF"
        "format = 1\r\ntitle = 'Été'\r\n[[exhibit]]\r\nsource = 'ball.glsl'\r\n"
        "params = { radius = 1 }\r\nposition = [1, 2, -13]\r\nsize = 3\r\n");
    studio::arrange(gallery);
    EXPECT_EQ(gallery.title, "Été");
    const studio::Exhibit& ball = gallery.exhibits.at(0);
    EXPECT_EQ(ball.tuning.values.at("radius").x, 1);
    EXPECT_EQ(ball.box.centre, glm::vec3(1, 2, -13));
    EXPECT_EQ(ball.box.scale, 1.5F);
    EXPECT_EQ(gallery.rooms.size(), 2U);
}

TEST_F(GalleryFile, AFaultGivesItsLineAndWhatToDo) {
    const std::string ball = "[[exhibit]]\nsource = 'ball.glsl'\n";
    EXPECT_THAT(refusal("[[exhibit]]\nsorce = 'a'"),
                HasSubstr("gallery.toml:2: error: unknown key \"sorce\"; did you mean \"source\"?"));
    EXPECT_THAT(refusal(ball + "params = { radus = 1 }"), HasSubstr("did you mean \"radius\""));
    EXPECT_THAT(refusal(ball + "size = nan"), HasSubstr("gallery.toml:3: error: \"size\" must be a number"));
    EXPECT_THAT(refusal("format = 2\nnovelty = 1"), HasSubstr("needs a newer ShaderPixel"));
    EXPECT_THAT(refusal("\ntitle = "), HasSubstr("gallery.toml:2: error:"));
}

TEST_F(GalleryFile, AMissingSourceCostsOnlyItsOwnPlace) {
    const auto gallery = read("[[exhibit]]\nsource = 'gone.glsl'\n[[exhibit]]\nsource = 'ball.glsl'");
    EXPECT_THAT(gallery.exhibits.at(0).error, HasSubstr("gallery.toml:2: error: cannot find"));
    EXPECT_EQ(gallery.exhibits.at(1).error, "");
}

TEST_F(GalleryFile, AnEmptyOneIsRefused) {
    EXPECT_THAT(errorOf([&] { studio::collect({scratch_.write("gallery.toml", "")}); }), HasSubstr("gallery is empty"));
}

TEST(Collection, AFolderPassesOverIncludedFilesAndKeepsNamesDistinct) {
    const Scratch scratch;
    scratch.write("common.glsl", kSphere);
    scratch.write("ball.GLSL", "#include \"common.glsl\"");
    scratch.write("more/ball.frag", kSphere);
    scratch.write("notes.txt", "");
    const auto gallery = studio::collect({scratch / ""});
    ASSERT_EQ(gallery.exhibits.size(), 2U);
    EXPECT_EQ(gallery.exhibits[0].name, "ball");
    EXPECT_EQ(gallery.exhibits[1].name, "ball-2");
}

}  // namespace
}  // namespace tests
