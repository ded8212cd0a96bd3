#include "studio/text/typesetting.hpp"

#include <gtest/gtest.h>

#include <sstream>

#include "core/box.hpp"

namespace tests {
namespace {

core::Aabb inkOf(const std::string& text) {
    core::Image image({300, 120});
    studio::typeset(image, {{.text = text, .size = 60}}, {20, 10});
    core::Aabb ink;
    for (int i = 0; i < 300 * 120; ++i) {
        if (image.pixels[i].r > 60) ink.include({i % 300, i / 300, 0});
    }
    return ink;
}

TEST(Typesetting, AnAccentStandsAboveItsLetter) {
    EXPECT_LT(inkOf("É").low.y, inkOf("E").low.y - 4);
    EXPECT_NEAR(inkOf("É").high.x, inkOf("E").high.x, 1);
}

/// How many runs of columns have no ink, between the first and the last that have some.
int gapsIn(const std::string& text) {
    const core::Image image = studio::typeset({.text = text, .size = 60}, 1000);
    std::string columns;
    for (int x = 0; x < image.size.x; ++x) {
        bool inked = false;
        for (int y = 0; y < image.size.y; ++y) inked = inked || image.at(x, y).a > 100;
        columns += inked ? '#' : ' ';
    }
    std::istringstream runs(columns);
    return static_cast<int>(std::distance(std::istream_iterator<std::string>(runs), {})) - 1;
}

TEST(Typesetting, ArabicIsJoinedAndRunsFromTheRight) {
    EXPECT_EQ(gapsIn("HHHH"), 3);
    EXPECT_EQ(gapsIn("متحف"), 0);
    EXPECT_NEAR(inkOf("متحف").high.x, 278, 5);
}

TEST(Typesetting, LongTextAndLongWordsStayWithinTheMargins) {
    const core::Aabb page{{18, 8, 0}, {282, 112, 0}};
    for (const std::string& text :
         {std::string(200, 'W'), std::string("Words that will not fit on one line, at the size asked for.")}) {
        EXPECT_TRUE(page.contains(inkOf(text)));
        EXPECT_GT(inkOf(text).high.y - inkOf(text).low.y, 60);
    }
}

TEST(Typesetting, AWordThatIsALittleTooLongIsSetSmallerOnOneLine) {
    const core::Aabb ink = inkOf("MOONFLOWER");
    EXPECT_LT(ink.high.y - ink.low.y, 40);
    EXPECT_NEAR(ink.high.x, 278, 5);
}

}  // namespace
}  // namespace tests
