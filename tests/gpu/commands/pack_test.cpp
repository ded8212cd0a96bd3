#include "studio/curate/gallery_writer.hpp"
#include "studio/files/files.hpp"
#include "studio/import/collection.hpp"
#include "studio/media/image_file.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

namespace fs = std::filesystem;

class Pack : public testing::Test {
protected:
    std::string picture(const std::string& name, glm::u8vec4 colour) const {
        studio::saveImage(core::Image({4, 4}, colour), scratch_.write(name, ""));
        return scratch_ / name;
    }

    studio::Process::Result pack(Words words) const {
        words.insert(words.begin(), {"pack", "-o", scratch_ / "packed"});
        return shaderpixel(words);
    }

    /// The hall, and each of those works alone.
    std::vector<std::string> picturesOf(const Words& paths, const Words& works) const {
        std::vector<std::string> all;
        for (const std::string& work : works) {
            Words words{"render", "--size", "96x54", "--samples", "1", "--time", "0.2", "-o", scratch_ / "view.png"};
            words.insert(words.end(), paths.begin(), paths.end());
            if (!work.empty()) words.insert(words.end(), {"--solo", "--exhibit", work});
            const auto result = shaderpixel(words);
            EXPECT_EQ(result.err, "") << work;
            all.push_back(studio::readBytes(scratch_ / "view.png", 1));
        }
        return all;
    }

    Scratch scratch_;
    const std::string showing_ = painting("tint * texture(iChannel0, p).rgb");
};

TEST_F(Pack, MovedAndWithTheOriginalsGoneItDrawsTheSamePictures) {
    const std::string head = "#include \"../lib/tint.glsl\"\n#pragma channel 0 \"wood.png\"\n";
    scratch_.write("mine/a/lib/tint.glsl", "const float tint = 0.5;");
    fs::create_directories(scratch_ / "mine/b/lib");
    fs::create_symlink(scratch_.write("mine/linked.glsl", "const float tint = 1.0;"),
                       scratch_ / "mine/b/lib/tint.glsl");
    picture("mine/a/src/wood.png", {255, 0, 0, 255});
    picture("mine/b/src/wood.png", {0, 255, 0, 255});
    picture("mine/c/t.png", {255, 255, 0, 255});
    scratch_.write("mine/a/src/work.frag", head + showing_);
    scratch_.write("mine/c/buffer.frag", "#include \"../a/lib/tint.glsl\"\n" + showing_);
    scratch_.write("mine/c/image.frag", "uniform float tint = 0.0;\n" + showing_);
    scratch_.write("mine/m/m.mtl", "newmtl m\nmap_Kd " + picture("mine/far/skin.png", {0, 255, 255, 255}) + "\n");
    const Words paths{
        scratch_.write("mine/show.toml",
                       "title = '$(touch x) \"'\n[[room]]\ntitle = 'É'\ncolour = '#123456'\n[[exhibit]]\nsource = "
                       "'a/src/work.frag'\nwall = 'far'\nalong = 3\n"
                       "[[exhibit]]\nsource = 'c/image.frag'\nchannel0 = 'A'\n[[exhibit.buffer]]\nsource = "
                       "'c/buffer.frag'\nchannel0 = { source = 'c/t.png', filter = 'nearest' }\n"),
        scratch_.write("mine/b/src/work.frag", head + showing_),
        scratch_.write("mine/d/whole.frag", "#include \"" + scratch_ / "mine/a/lib/tint.glsl" +
                                                "\"\n#pragma channel 0 \"" +
                                                picture("mine/e/wood.png", {0, 0, 255, 255}) + "\"\n" + showing_),
        scratch_.write("mine/m/m.obj", "mtllib m.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n"),
        "--set",
        "image.tint=0.7"};
    const Words works{"", "work", "work-2", "image", "whole", "m"};
    const auto before = picturesOf(paths, works);
    const auto result = pack(paths);
    ASSERT_EQ(result.status, 0) << result.err;

    fs::remove_all(scratch_ / "mine");
    fs::rename(scratch_ / "packed", scratch_ / "moved");
    EXPECT_TRUE(picturesOf({scratch_ / "moved"}, works) == before);
    const studio::Gallery moved = studio::collect({scratch_ / "moved"});
    EXPECT_EQ(moved.title, "$(touch x) \"");
    EXPECT_EQ(moved.exhibits.size(), 5U);
}

TEST_F(Pack, TheBuiltInGalleryKeepsItsScriptItsMirrorAndItsRequirementsAndGetsItsSound) {
    ASSERT_EQ(run({"ffmpeg", "-f", "lavfi", "-i", "sine=d=0.1", scratch_ / "tune.wav"}).status, 0);
    ASSERT_EQ(pack({"--audio", scratch_ / "tune.wav"}).status, 0);
    const studio::Gallery own = studio::collect({});
    studio::Gallery packed = studio::collect({scratch_ / "packed"});
    EXPECT_EQ(studio::readBytes(std::exchange(packed.audio, {}), 1), studio::readBytes(scratch_ / "tune.wav", 1));
    EXPECT_EQ(packed.script, own.script);
    EXPECT_EQ(packed.rooms, own.rooms);
    EXPECT_EQ(packed.mirrors.at(0).box.halfSize, own.mirrors.at(0).box.halfSize);
    EXPECT_EQ(packed.requirements.size(), own.requirements.size());
    const auto textOf = [](const studio::Gallery& gallery) {
        return studio::galleryText(gallery, [](const fs::path& file) { return file.filename(); });
    };
    EXPECT_EQ(textOf(packed), textOf(own));
}

TEST_F(Pack, NothingIsLeftByARefusalOrAFullDisk) {
    const std::string ball = scratch_.write("ball.glsl", kSphere + std::string(200'000, '\n'));
    EXPECT_THAT(pack({ball, scratch_.write("bad.glsl", "#include \"gone.glsl\"")}).err,
                HasSubstr("Nothing was packed"));
    Words limited{"sh", "-c", "ulimit -f 100; exec \"$@\"", "sh"};
    std::ranges::copy(commandLine({"pack", ball, "-o", scratch_ / "packed"}), std::back_inserter(limited));
    EXPECT_THAT(run(limited).err, HasSubstr("ball.glsl: error: cannot write it"));
    EXPECT_FALSE(fs::exists(scratch_ / "packed"));

    scratch_.write("packed/.notes", "mine");
    EXPECT_THAT(pack({ball}).err, HasSubstr("not an empty folder"));
    EXPECT_EQ(std::distance(fs::directory_iterator(scratch_ / "packed"), {}), 1);
    fs::remove(scratch_ / "packed/.notes");
    EXPECT_EQ(pack({ball}).status, 0);
}

/// A real bundle takes long to make, so this one has the program without its libraries.
TEST_F(Pack, ABundledProgramGoesAlongAndItsLauncherOpensTheShow) {
    scratch_.write("bundle/licences/none", "");
    scratch_.write("bundle/lib/none", "");
    fs::create_directories(scratch_ / "bundle/bin");
    fs::create_directories(scratch_ / "bundle/share/shaderpixel");
    fs::copy_file(commandLine({}).back(), scratch_ / "bundle/bin/shaderpixel");
    fs::copy(studio::dataFolder() / "shaders", scratch_ / "bundle/share/shaderpixel/shaders",
             fs::copy_options::recursive);
    fs::permissions(
        scratch_.write("bundle/shaderpixel", "#!/bin/sh\nexec \"$(dirname \"$0\")/bin/shaderpixel\" \"$@\"\n"),
        fs::perms::owner_all);
    const std::string ball = scratch_.write("ball.glsl", std::string("#pragma title \"`touch x` $HOME\"\n") + kSphere);
    const auto result = run({"timeout", "-s", "KILL", "60", scratch_ / "bundle/shaderpixel", "pack", ball,
                             "--with-program", "-o", scratch_ / "packed"});
    ASSERT_EQ(result.status, 0) << result.err;

    fs::remove_all(scratch_ / "bundle");
    fs::rename(scratch_ / "packed", scratch_ / "it's moved");
    EXPECT_THAT(run({"timeout", "-s", "KILL", "60", scratch_ / "it's moved/open-show.sh", "list"}).out,
                HasSubstr("solid    `touch x` $HOME\n"));
    EXPECT_EQ(studio::collect({scratch_ / "it's moved"}).exhibits.size(), 1U);
}

}  // namespace
}  // namespace tests
