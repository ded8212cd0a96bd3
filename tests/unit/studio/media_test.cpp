#include "studio/media/image_file.hpp"
#include "studio/media/orientation.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

using namespace std::string_literals;

/// The rows "ab", "cd" and "ef", as they are shown.
std::string shown(int orientation) {
    core::Picture<char> stored({2, 3});
    stored.pixels = {'a', 'b', 'c', 'd', 'e', 'f'};
    const core::Picture<char> turned = studio::upright(stored, orientation);
    return std::to_string(turned.size.x) + std::string(turned.pixels.begin(), turned.pixels.end());
}

TEST(Orientation, EachOfTheEightIsUndone) {
    const Words expected{"2abcdef", "2badcfe", "2fedcba", "2efcdab", "3acebdf", "3ecafdb", "3fdbeca", "3bdface"};
    for (int orientation = 1; orientation <= 8; ++orientation) EXPECT_EQ(shown(orientation), expected[orientation - 1]);
}

TEST(Orientation, IsReadFromAPngToo) {
    std::string png = studio::encodeImage(core::Image({2, 2}), "a.png");
    EXPECT_EQ(studio::orientationOf(png), 1);
    png.insert(33, "\0\0\0\x1A"s + "eXIfII*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x08\0\0\0\0\0\0\0sum."s);
    EXPECT_EQ(studio::orientationOf(png), 8);
}

}  // namespace
}  // namespace tests
