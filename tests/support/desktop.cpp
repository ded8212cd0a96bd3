#include "support/desktop.hpp"

#include <unistd.h>

#include <csignal>
#include <regex>
#include <thread>

#include "studio/media/image_file.hpp"
#include "support/reference.hpp"

namespace tests {
namespace {

/// Throws, since a command that has failed leaves the picture of its last run in its file.
void runOrThrow(const Words& words) {
    if (const auto result = run(words); result.status != 0)
        throw std::runtime_error(testing::PrintToString(words) + " failed: " + result.err);
}

}  // namespace

bool WindowTest::waitFor(const std::function<bool()>& test) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (std::chrono::steady_clock::now() < end) {
        if (test()) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    return false;
}

core::Image WindowTest::topOf(core::Image image, int rows) {
    image.size.y = std::min(image.size.y, rows);
    image.pixels.resize(static_cast<size_t>(image.size.x) * image.size.y);
    return image;
}

WindowTest::WindowTest() : display_(":" + std::to_string(100 + getpid() % 5000)), programsDisplay_(display_) {}

void WindowTest::SetUp() {
    for (const char* program : {"Xvfb", "xdotool", "xclip", "xwd", "setxkbmap"}) {
        if (!isInstalled(program)) GTEST_SKIP() << program << " is not installed";
    }
    server_.emplace(Words{"Xvfb", display_, "-screen", "0", size_ + "x24", "-nolisten", "tcp", "-noreset"});
    const auto answers = [&] { return run({"env", "DISPLAY=" + display_, "xdotool", "getmouselocation"}).status == 0; };
    EXPECT_TRUE(waitFor(answers)) << "Xvfb did not start on " << display_;
}

std::string WindowTest::close() {
    xdotool({"key", "ctrl+q"});
    if (unsaved_) {
        xdotool({"sleep", "1"});
        EXPECT_EQ(program_->poll(), nullptr) << "it must ask first";
    }
    if (unsaved_ || !waitFor([&] { return program_->poll() != nullptr; })) {
        EXPECT_TRUE(unsaved_) << "it has not quit";
        xdotool({"key", "ctrl+q"});
    }
    const auto result = std::exchange(program_, nullptr)->wait();
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_THAT(result.err, testing::Not(HasSubstr("OpenGL reported")));
    if (messages_.empty()) {
        EXPECT_EQ(result.err, "");
    } else {
        EXPECT_THAT(result.err, HasSubstr(messages_));
    }
    return result.out;
}

std::string WindowTest::printed() const {
    const std::string& text = program_->output();
    return text.substr(0, text.rfind('\n') + 1);
}

std::string WindowTest::viewCommand() const {
    const size_t before = printed().size();
    xdotool({"key", "F3"});
    EXPECT_TRUE(waitFor([&] { return printed().size() > before; }));
    return printed().substr(before);
}

glm::dvec3 WindowTest::viewPoint(const std::string& option) const {
    const std::string line = viewCommand();
    std::smatch match;
    if (!std::regex_search(line, match, std::regex(option + "=([^,]+),([^,]+),([^ ]+)")))
        throw std::runtime_error("no " + option + " in " + line);
    return {std::stod(match[1]), std::stod(match[2]), std::stod(match[3])};
}

void WindowTest::TearDown() {
    if (program_) close();
    if (server_) {
        server_->signal(SIGTERM);
        server_->wait();
    }
}

void WindowTest::open(Words arguments, const std::string& program) {
    // On a busy machine `auto` would drop the floor's reflections, which `render` has. A later --quality overrides
    // this.
    arguments.insert(arguments.begin(), {"--size", size_, "--quality", "medium"});
    Words words{"env", "-C", scratch_ / "", "XDG_CONFIG_HOME=" + scratch_ / "config"};
    words.insert(words.end(), environment_.begin(), environment_.end());
    std::ranges::copy(commandLine(arguments, programsDisplay_), std::back_inserter(words));
    if (!program.empty()) words.end()[-1 - std::ssize(arguments)] = program;
    program_ = std::make_unique<studio::Process>(words);
    // Any class matches, a compositor's too. The search fails if a window goes meanwhile, so it is retried.
    const Words focus{"env", "DISPLAY=" + display_, "xdotool", "search", "--onlyvisible", "--class",
                      ".",   "windowfocus"};
    EXPECT_TRUE(waitFor([&] { return run(focus).status == 0; })) << "no window appeared";
    xdotool({"mousemove", "240", "100"});
}

void WindowTest::click(int x, int y) const {
    xdotool({"mousemove", std::to_string(x), std::to_string(y), "sleep", "0.7", "click", "1", "sleep", "0.7"});
}

void WindowTest::xdotool(const Words& arguments) const {
    Words words{"env", "DISPLAY=" + display_, "timeout", "60", "xdotool"};
    words.insert(words.end(), arguments.begin(), arguments.end());
    const auto result = run(words);
    EXPECT_EQ(result.status, 0) << testing::PrintToString(arguments) << result.err;
}

core::Image WindowTest::screenshot(int rows) const {
    // xwd fails if a trial's hidden window goes while it lists the windows, so it is retried. ffmpeg cannot grab the
    // screen instead, since conda-forge builds it without x11grab.
    const Words dump{"xwd", "-display", display_, "-root", "-silent", "-out", scratch_ / "screen.xwd"};
    if (!waitFor([&] { return run(dump).status == 0; })) throw std::runtime_error("xwd cannot read " + display_);
    runOrThrow({"ffmpeg", "-y", "-i", scratch_ / "screen.xwd", "-pix_fmt", "rgb24", scratch_ / "screen.png"});
    return topOf(studio::loadImage(scratch_ / "screen.png"), rows);
}

core::Image WindowTest::rendered(Words arguments) const {
    arguments.insert(arguments.begin(), {"render", "--size", size_, "-o", scratch_ / "expected.png"});
    runOrThrow(commandLine(arguments));
    return topOf(studio::loadImage(scratch_ / "expected.png"));
}

bool WindowTest::eventually(const std::function<bool(const core::Image&)>& test) const {
    return waitFor([&] { return test(screenshot()); });
}

bool WindowTest::comesToShow(const Words& arguments, double tolerance) const {
    const core::Image expected = rendered(arguments);
    return eventually([&](const core::Image& shown) {
        return meanDifference(shown, expected) < tolerance && largestBlockDifference(shown, expected, 16) < 24;
    });
}

bool WindowTest::comesToHave(glm::ivec3 colour, glm::ivec2 pixel) const {
    return eventually([&](const core::Image& shown) {
        return glm::distance(glm::vec3(shown.at(pixel.x, pixel.y)), glm::vec3(colour)) < 5;
    });
}

bool WindowTest::comesToDifferFrom(const core::Image& picture) const {
    return eventually([&](const core::Image& shown) { return meanDifference(shown, picture) > 4; });
}

}  // namespace tests
