// What a pack takes out of pictures, sounds and models, and what it leaves in.
#include <glib.h>

#include "studio/export/model_paths.hpp"
#include "studio/files/files.hpp"
#include "studio/media/chunks.hpp"
#include "studio/media/image_file.hpp"
#include "studio/media/metadata.hpp"
#include "studio/media/orientation.hpp"
#include "studio/media/stand_in.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

using namespace std::string_literals;
using testing::Not;

/// An orientation of 6, an artist, and a position whose datum is a word that can be searched for.
std::string exifWithPosition() {
    const auto entry = [](size_t tag, size_t type, size_t count, size_t value) {
        return studio::bigEndian(tag << 16U | type) + studio::bigEndian(count) + studio::bigEndian(value);
    };
    return "MM\0*\0\0\0\x08\0\x03"s + entry(0x112, 3, 1, 6U << 16U) + entry(0x13B, 2, 7, 68) + entry(0x8825, 4, 1, 50) +
           studio::bigEndian(0) + "\0\x01"s + entry(0x12, 2, 7, 75) + studio::bigEndian(0) + "Artist\0SECRET\0"s;
}

const std::string kXmp =
    R"(<rdf:Description exif:GPSLatitude="SECRET" photoshop:Credit="Agency"><dc:creator><rdf:li>Creator</rdf:li></dc:creator></rdf:Description>)" +
    std::string(500, ' ');

std::string taggedJpeg() {
    const std::string iptc = "\x1C\x02\x5A\0\x06SECRET\x1C\x02\x50\0\x06"s + "Byline";
    std::string bytes = studio::encodeImage(studio::whiteNoise({24, 16}), "a.jpg");
    return bytes.insert(
               2, studio::jpegSegment(0xE1, "Exif\0\0"s + exifWithPosition()) +
                      studio::jpegSegment(0xE1, "http://ns.adobe.com/xap/1.0/\0"s + kXmp) +
                      studio::jpegSegment(0xE2, "ICC_PROFILE\0\1\1Profile"s) + studio::jpegSegment(0xE5, "SECRET") +
                      studio::jpegSegment(
                          0xED, "Photoshop 3.0\0"s + "8BIM\4\4\0\0"s + studio::bigEndian(iptc.size()) + iptc)) +
           "a SECRET video";
}

void expectPublic(const std::string& before, const Words& credits) {
    const std::string after = studio::withoutPrivateMetadata(before);
    EXPECT_THAT(after, Not(HasSubstr("SECRET")));
    for (const std::string& credit : credits) EXPECT_THAT(after, HasSubstr(credit));
    EXPECT_EQ(studio::orientationOf(after), 6);
    EXPECT_EQ(meanDifference(studio::decodeImage(after, ""), studio::decodeImage(before, "")), 0);
}

TEST(Metadata, AJpegLosesItsPositionAndKeepsItsOrientationItsProfileAndItsCredits) {
    expectPublic(taggedJpeg(), {"Artist", "Agency", "Creator", "Byline", "Profile"});
}

TEST(Metadata, SoDoesAPng) {
    std::string bytes = studio::encodeImage(studio::whiteNoise({24, 16}), "a.png");
    for (const std::string& chunk : {"eXIf" + exifWithPosition(), "iTXtXML:com.adobe.xmp\0\0\0\0\0"s + kXmp,
                                     "tEXtFile\0/home/SECRET.blend"s, "tEXtCopyright\0Holder"s, "iCCPProfile\0\0"s})
        bytes.insert(33, studio::pngChunk(chunk));
    expectPublic(bytes, {"Artist", "Creator", "Holder", "Profile"});
}

TEST(Metadata, AFileThatIsCutOffAnywhereIsNoFault) {
    const std::string whole = taggedJpeg();
    for (size_t length = 0; length < 1400; ++length)
        EXPECT_NO_THROW(studio::withoutPrivateMetadata(whole.substr(0, length)));
}

TEST(Metadata, AWavKeepsItsSamplesAndItsCredits) {
    const std::string kept = "fmt \2\0\0\0ab"s + "LIST\x0A\0\0\0INFOArtist"s + "data\2\0\0\0cd"s;
    EXPECT_EQ(studio::withoutPrivateMetadata("RIFF....WAVEiXML\7\0\0\0SECRET!\0"s + kept),
              "RIFF\x2A\0\0\0WAVE"s + kept);
}

TEST(Metadata, AModelLosesThePathsOfItsAuthorsDisk) {
    EXPECT_EQ(studio::withoutPrivatePaths(
                  "# of 'C:\\Users\\me\\a b.blend', https://example.org/me / 2\r\nrefl -s 1 /home/me/r.png\nf 1/2/3\n",
                  "a.obj"),
              "# of 'a b.blend', https://example.org/me / 2\r\nrefl -s 1 r.png\nf 1/2/3\n");
    EXPECT_EQ(studio::withoutPrivatePaths("<a x=\"1\" /><source_data>file:///home/me/a.blend</source_data>", "a.dae"),
              "<a x=\"1\" /><source_data>a.blend</source_data>");
    EXPECT_EQ(studio::withoutPrivatePaths("Kaydara\0S\x0E\0\0\0/home/me/a.png"s, "a.fbx"),
              "Kaydara\0S\x0E\0\0\0.////////a.png"s);

    const std::string jpeg = taggedJpeg(), before = "glTF\2\0\0\0"s + jpeg.substr(0, jpeg.find("a SECRET video"));
    const std::string after = studio::withoutPrivatePaths(before, "a.glb");
    EXPECT_EQ(after.size(), before.size());
    EXPECT_THAT(after, testing::AllOf(HasSubstr("Artist"), Not(HasSubstr("SECRET"))));
    EXPECT_EQ(meanDifference(studio::decodeImage(after.substr(8), ""), studio::decodeImage(before.substr(8), "")), 0);

    const std::unique_ptr<char, void (*)(void*)> encoded(
        g_base64_encode(reinterpret_cast<const guchar*>(&before[8]), before.size() - 8), g_free);
    std::string text = studio::withoutPrivatePaths(
        R"({"src": "/home/SECRET/a.blend", "pointer": "/nodes/0/scale", "uri": "data:image/jpeg;base64,)"s +
            encoded.get() + "\"}",
        "a.gltf");
    EXPECT_THAT(text, testing::StartsWith(R"({"src": "a.blend", "pointer": "/nodes/0/scale")"));
    gsize size = 0;
    const auto* bytes = reinterpret_cast<const char*>(g_base64_decode_inplace(&text[text.find("base64,") + 7], &size));
    EXPECT_EQ(std::string(bytes, size), after.substr(8));
}

TEST(Metadata, AShaderLosesThePathsThatItOnlyMentions) {
    EXPECT_EQ(
        studio::withCutMentions("// #iChannel1 \"file:///home/me/old.png\"\n#include \"/home/me/i.glsl\"\nx = a /b/ "
                                "c.x; // https://example.org/a/b.html\n",
                                false),
        "// #iChannel1 \"file://old.png\"\n#include \"i.glsl\"\nx = a /b/ c.x; // https://example.org/a/b.html\n");
}

TEST(Metadata, AWebpLosesItsPosition) {
    const std::string plain = studio::readBytes(studio::dataFolder() / "tests/cases/media/lossless.webp", 1);
    const std::string after = studio::withoutPrivateMetadata(
        studio::riffChunk("RIFF", plain.substr(8) + studio::riffChunk("EXIF", exifWithPosition())));
    EXPECT_THAT(after, testing::AllOf(HasSubstr(plain.substr(8)), HasSubstr("Artist"), Not(HasSubstr("SECRET"))));
    EXPECT_EQ(studio::orientationOf(after), 6);
}

}  // namespace
}  // namespace tests
