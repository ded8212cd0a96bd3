#include "studio/curate/gallery_writer.hpp"
#include "studio/import/collection.hpp"
#include "studio/media/image_file.hpp"
#include "studio/media/track_file.hpp"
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

    /// The name and the bytes of each file in the pack.
    std::map<std::string, std::string> packed() const {
        std::map<std::string, std::string> files;
        for (const fs::path& file : fs::recursive_directory_iterator(scratch_ / "packed")) {
            if (fs::is_regular_file(file))
                files[file.lexically_relative(scratch_ / "packed")] = studio::readBytes(file, 1);
        }
        return files;
    }

    void expectNothingSecret() const {
        for (const auto& [name, bytes] : packed())
            EXPECT_EQ((name + bytes).find("SECRET"), std::string::npos) << name << ": " << bytes.substr(0, 300);
    }

    std::string randomWork(Random& random, int number, std::set<std::string>& textures) const;

    Scratch scratch_;
    const std::string showing_ = painting("tint * texture(iChannel0, p).rgb");
};

/// A canvas or a model, with a texture and an include or a material file that lie anywhere, and are named in any way.
/// All works' files have the same few names.
std::string Pack::randomWork(Random& random, int number, std::set<std::string>& textures) const {
    const auto oneOf = [&](const Words& choices) {
        return choices[static_cast<size_t>(random.between(0, 0.999F) * static_cast<float>(choices.size()))];
    };
    const Words folders{"SECRET/a",          "SECRET/a/sub", "SECRET/b", "SECRET/b/sub",
                        "SECRET/SECRET/c d", "link",         "link/sub"};
    const fs::path home = scratch_ / ("mine/" + oneOf(folders));
    const auto nameFor = [&](const fs::path& file, const fs::path& from) {
        const std::string relative = fs::relative(file, from);
        return relative.find("SECRET") != std::string::npos || random.between(0, 1) < 0.3F ? file.string() : relative;
    };
    const std::string texture = "mine/" + oneOf(folders) + "/t.png";
    if (!fs::exists(scratch_ / texture)) picture(texture, glm::vec4(128.F + random.point(127), 255));
    textures.insert(fs::canonical(scratch_ / texture));
    const bool isModel = number % 3 == 2;
    const std::string part = fmt::format("mine/{}/part{}{}", oneOf(folders), number, isModel ? ".mtl" : ".glsl");
    const std::string textureName = nameFor(scratch_ / texture, fs::path(scratch_ / part).parent_path());
    scratch_.write(part, isModel
                             ? "newmtl m\nmap_Ks " + scratch_ / "mine/SECRET/a/unused.png\nmap_Kd " + textureName + "\n"
                             : "#pragma channel 0 \"" + textureName + "\"\nconst float tint = 1.0;\n");
    const std::string partName = nameFor(scratch_ / part, home);
    return scratch_.write(home / fmt::format("w{}{}", number, isModel ? ".obj" : ".frag"),
                          isModel
                              ? "mtllib " + partName + "\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n"
                              : "#include \"" + partName + "\"\n" + showing_);
}

TEST_F(Pack, ARandomShowDrawsTheSameAndHoldsNothingElse) {
    Random random;
    for (int show = 0; show < 6; ++show) {
        SCOPED_TRACE(show);
        for (const char* folder : {"a/sub", "b/sub/sub", "SECRET/c d"})
            scratch_.write(fmt::format("mine/SECRET/{}/notes.txt", folder), "SECRET");
        fs::create_directory_symlink("SECRET/b/sub", scratch_ / "mine/link");
        picture("mine/SECRET/a/unused.png", {});
        std::set<std::string> textures;
        Words paths;
        for (int number = 0; number < 3; ++number) paths.push_back(randomWork(random, number, textures));
        const auto before = picturesOf(paths, {"w0", "w1", "w2"});
        const auto result = pack(paths);
        ASSERT_EQ(result.status, 0) << result.err;
        fs::remove_all(scratch_ / "mine");
        EXPECT_TRUE(picturesOf({scratch_ / "packed"}, {"w0", "w1", "w2"}) == before);
        EXPECT_EQ(packed().size(), 1 + 6 + textures.size());
        expectNothingSecret();
        fs::remove_all(scratch_ / "packed");
    }
}

TEST_F(Pack, AnExportKeepsOnlyTheListedShadersAndNoSoundIsNoFolder) {
    const auto toy = [](const std::string& name) {
        return R"({"info": {"name": ")" + name +
               R"("}, "renderpass": [{"type": "image", "code": "void mainImage(out vec4 c, vec2 p) { c = vec4(1); }"}]})";
    };
    scratch_.write("mine/all.json", "[" + toy("SECRET") + "," + toy("B") + "," + toy("SECRET") + "," + toy("D") + "]");
    scratch_.write("mine/.git/config", "SECRET");
    ASSERT_EQ(pack({scratch_.write(
                       "mine/g.toml",
                       "audio = ''\nexhibit = [{source = 'all.json', index = 4}, {source = 'all.json', index = 2}]")})
                  .status,
              0);
    expectNothingSecret();
    EXPECT_EQ(shaderpixel({"list", scratch_ / "packed"}).out,
              "all              canvas   D\nall-2            canvas   B\n");
}

TEST_F(Pack, AVideoAndASoundLoseTheirPlaceAndKeepTheirCreditsAndTheirContent) {
    const std::string clip = scratch_ / "clip.mp4", tune = scratch_ / "tune.mp3";
    const Words tags{"-metadata", "location=+48.8577+002.2950/", "-metadata", "artist=Someone",
                     "-metadata", "description=SECRET"};
    for (Words words : {Words{"-i", "testsrc=d=0.5:s=32x16", "-f", "lavfi", "-i", "sine=d=0.5", scratch_ / "raw.mp4"},
                        {"-i", "sine=d=0.5", tune}}) {
        words.insert(words.end() - 1, tags.begin(), tags.end());
        words.insert(words.begin(), {"ffmpeg", "-f", "lavfi"});
        ASSERT_EQ(run(words).status, 0);
    }
    ASSERT_EQ(run({"ffmpeg", "-i", scratch_ / "raw.mp4", "-c", "copy", "-metadata:s:v", "rotate=90", clip}).status, 0);
    const auto before = picturesOf({clip}, {"clip"});
    ASSERT_EQ(pack({clip, "--audio", tune}).status, 0);
    EXPECT_TRUE(picturesOf({scratch_ / "packed"}, {"clip"}) == before);
    EXPECT_TRUE(studio::loadTrack(scratch_ / "packed/works/tune.mp3").samples == studio::loadTrack(tune).samples);
    expectNothingSecret();
    for (const std::string name : {"clip.mp4", "tune.mp3"}) {
        const std::string told = run({"ffprobe", "-show_format", scratch_ / ("packed/works/" + name)}).out;
        EXPECT_THAT(told, testing::AllOf(HasSubstr("artist=Someone"), HasSubstr("nb_streams=1"),
                                         testing::Not(HasSubstr("48.8"))));
    }
}

TEST_F(Pack, AShowThatCannotOpenIsRefusedByTheOriginalsName) {
    const std::string ball = scratch_.write("ball.glsl", kSphere), notes = scratch_.write("notes.txt", "words");
    scratch_.write("t.png", "no picture");
    const std::vector<std::pair<Words, std::string>> cases{
        {{scratch_.write("a.frag", painting("missing"))}, scratch_ / "a.frag:"},
        {{scratch_.write("b.frag", "#pragma channel 0 \"t.png\"\nconst float tint = 1.0;\n" + showing_)},
         scratch_ / "t.png: error"},
        {{ball, "--audio", notes}, notes + ": error"},
        {{ball, "--audio", scratch_ / ""}, "it is a folder"}};
    for (const auto& [words, message] : cases) {
        const auto result = pack(words);
        EXPECT_EQ(result.status, 1);
        EXPECT_THAT(result.err, HasSubstr(message));
        EXPECT_FALSE(fs::exists(scratch_ / "packed"));
    }
}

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
    EXPECT_THAT(run(limited).err, HasSubstr("ball.glsl: error: cannot write it: File too large"));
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
    for (const std::string part : {"shaders", "assets"})
        fs::copy(studio::dataFolder() / part, scratch_ / ("bundle/share/shaderpixel/" + part),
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

TEST_F(Pack, APathWithJsonsEscapesIsFollowedAndAPackOfAPackIsTheSame) {
    picture("mine/lib/t é.png", {255, 0, 0, 255});
    ASSERT_EQ(
        pack(
            {scratch_.write(
                "mine/a/w.fs",
                R"(/*{"IMPORTED": {"im": {"PATH": "..\/lib\/t \u00e9.png"}}}*/ void main() { gl_FragColor = IMG_THIS_PIXEL(im); })")})
            .status,
        0);
    const auto first = packed();
    EXPECT_EQ(first.size(), 3U);
    fs::rename(scratch_ / "packed", scratch_ / "first");
    ASSERT_EQ(pack({scratch_ / "first"}).status, 0);
    EXPECT_TRUE(packed().contains("works/1/w.fs"));
}

}  // namespace
}  // namespace tests
