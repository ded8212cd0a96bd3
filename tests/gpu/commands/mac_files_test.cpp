// A show that has come from a Mac: its accents are stored apart from their letters, and its zip has files of notes.
#include "studio/media/image_file.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

using namespace std::string_literals;

TEST(MacFiles, DecomposedNamesAreFoundWhereverTheyAreWrittenAndPacked) {
    const Scratch scratch;
    const std::string whole = "caf\u00E9", apart = "cafe\u0301";
    studio::saveImage(core::Image({4, 4}, {204, 153, 51, 255}),
                      scratch.write("show/" + apart + "/" + apart + ".png", ""));
    scratch.write("show/" + apart + ".glsl", "uniform float tint = 0.0;\n");
    scratch.write("show/" + apart + ".frag",
                  fmt::format("#include \"{0}.glsl\"\n#pragma channel 0 \"{0}/{0}.png\"\n", whole) +
                      painting("tint * texture(iChannel0, p).rgb"));
    scratch.write(
        "show/gallery.toml",
        fmt::format("tour = ['{0}']\nexhibit = [{{source = '{0}.frag'}}]\nshot = [{{exhibit = '{0}'}}]", whole));
    for (const char* notes : {"show/._gallery.toml", "show/__MACOSX/._a.frag", "__MACOSX/show/._a.frag"})
        scratch.write(notes, "\0\5\x16\7"s);
    ASSERT_EQ(shaderpixel({"pack", scratch / "show", "-o", scratch / "pack"}).status, 0);

    for (Words words :
         {Words{scratch / "show", scratch / "__MACOSX"}, {scratch / ("show/" + whole + ".frag")}, {scratch / "pack"}}) {
        words.insert(words.end(), {"--solo", "--exhibit", whole, "--set", whole + ".tint=1", "--size", "4x4", "-o",
                                   scratch / "a.png"});
        words.insert(words.begin(), "render");
        EXPECT_EQ(shaderpixel(words).err, "");
        EXPECT_EQ(studio::loadImage(scratch / "a.png").at(1, 1), glm::u8vec4(204, 153, 51, 255));
    }
}

}  // namespace
}  // namespace tests
