// No failure of one action ends a visit, or stalls it.
#include <sys/stat.h>

#include "studio/files/files.hpp"
#include "support/desktop.hpp"

namespace tests {
namespace {

namespace fs = std::filesystem;

class Mishap : public WindowTest {
protected:
    void expectASaveToShow() const {
        ASSERT_TRUE(comesToHave({0, 0, 255}));
        scratch_.write("works/a.frag", painting("0, 1, 0"));
        EXPECT_TRUE(comesToHave({0, 255, 0}));
    }

    std::string file_ = scratch_.write("works/a.frag", painting("0, 0, 1"));
};

TEST_F(Mishap, NoFileCanBeWritten) {
    environment_.insert(environment_.end(), {"XDG_CACHE_HOME=" + scratch_ / "cache", "prlimit", "--fsize=0"});
    open({file_, "--solo"});
    expectASaveToShow();
    xdotool({"key", "F2", "sleep", "1", "key", "minus", "sleep", "1"});
    messages_ = "File too large";
}

TEST_F(Mishap, TheProgramsOwnFileIsRemoved) {
    const fs::path copy = scratch_ / "shaderpixel";
    fs::copy_file(commandLine({}).back(), copy);
    for (const char* folder : {"shaders", "assets"})
        fs::create_directory_symlink(studio::dataFolder() / folder, scratch_ / folder);
    open({file_, "--solo"}, copy);
    ASSERT_TRUE(comesToHave({0, 0, 255}));
    fs::remove(copy);
    expectASaveToShow();
}

TEST_F(Mishap, TheWorkingFolderIsRemoved) {
    fs::create_directory(scratch_ / "gone");
    environment_.insert(environment_.end(), {"env", "-C", scratch_ / "gone"});
    open({"../works/a.frag", "--solo"});
    ASSERT_TRUE(comesToHave({0, 0, 255}));
    fs::remove(scratch_ / "gone");
    EXPECT_THAT(viewCommand(), HasSubstr(file_));
    xdotool({"key", "F2", "sleep", "1"});
    messages_ = "No screenshot.";
}

TEST_F(Mishap, TheWindowIsMadeTooLarge) {
    open({file_, "--solo"});
    ASSERT_TRUE(comesToHave({0, 0, 255}));
    xdotool(
        {"getwindowfocus", "windowsize", "17000", "270", "sleep", "2", "getwindowfocus", "windowsize", "480", "270"});
    expectASaveToShow();
    messages_ = "at most 16384 pixels";
}

TEST_F(Mishap, ALoopTurnsEndlessAndIsNamed) {
    scratch_.write(
        "works/a.frag",
        "void mainImage(out vec4 c, vec2 p) { c.b = 1.0;\nwhile (iTime > 4.0 && c.x < 2.0) c.x = sin(c.x + p.x); }");
    open({file_, "--solo", "--paused", "--time", "3.9"});
    ASSERT_TRUE(comesToHave({0, 0, 255}));
    xdotool({"key", "p"});
    EXPECT_TRUE(comesToHave({0, 0, 0}));
    messages_ = "a.frag:2: error: this loop does not end";
}

TEST_F(Mishap, AModelHangsTheLoaderWhileTheRestGoesOn) {
    ASSERT_EQ(mkfifo((scratch_ / "works/slow.mtl").c_str(), 0600), 0);
    scratch_.write("works/slow.obj", "mtllib slow.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    open({scratch_ / "works", "--solo", "--exhibit", "a"});
    expectASaveToShow();
}

TEST_F(Mishap, ASlowModelJoinsOnceItIsRead) {
    const std::string pipe = scratch_ / "works/slow.mtl";
    ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
    open({scratch_.write("works/slow.obj", "mtllib slow.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"), "--solo"});
    ASSERT_TRUE(comesToHave({0, 0, 0}));
    run({"timeout", "5", "cp", "/dev/null", pipe});
    EXPECT_TRUE(eventually([](const core::Image& shown) { return meanLevel(shown) > 1; }));
}

}  // namespace
}  // namespace tests
