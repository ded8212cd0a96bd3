#include "support/desktop.hpp"

#include <unistd.h>

#include <csignal>
#include <thread>

namespace tests {
namespace {

base::Image aboveOverlay(base::Image image) {
    image.size.y = std::min(image.size.y, 200);
    image.pixels.resize(static_cast<size_t>(image.size.x) * image.size.y);
    return image;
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

WindowTest::WindowTest() : display_(":" + std::to_string(100 + getpid() % 5000)) {
    server_.emplace(Words{"Xvfb", display_, "-screen", "0", "480x270x24", "-nolisten", "tcp", "-noreset"});
    waitFor([&] { return run({"env", "DISPLAY=" + display_, "xdotool", "getmouselocation"}).status == 0; });
}

std::string WindowTest::close() {
    xdotool({"key", "ctrl+q"});
    const auto result = std::exchange(program_, nullptr)->wait();
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_THAT(result.err, HasSubstr(messages_));
    return result.out;
}

void WindowTest::TearDown() {
    if (program_) close();
    if (server_) {
        server_->signal(SIGTERM);
        server_->wait();
    }
}

void WindowTest::open(Words arguments) {
    arguments.insert(arguments.begin(), {"--size", "480x270"});
    Words words{"env", "-C", scratch_ / "", "XDG_CONFIG_HOME=" + scratch_ / "config"};
    words.insert(words.end(), environment_.begin(), environment_.end());
    std::ranges::copy(commandLine(arguments, display_), std::back_inserter(words));
    program_ = std::make_unique<base::Process>(words);
    xdotool({"search", "--sync", "--onlyvisible", "--name", "ShaderPixel", "windowfocus", "mousemove", "240", "100"});
}

void WindowTest::click(int x, int y) const {
    xdotool({"mousemove", std::to_string(x), std::to_string(y), "sleep", "0.7", "click", "1", "sleep", "0.7"});
}

void WindowTest::xdotool(const Words& arguments) const {
    Words words{"env", "DISPLAY=" + display_, "timeout", "60", "xdotool"};
    words.insert(words.end(), arguments.begin(), arguments.end());
    EXPECT_EQ(run(words).status, 0);
}

base::Image WindowTest::screenshot() const {
    run({"xwd", "-display", display_, "-root", "-silent", "-out", scratch_ / "screen.xwd"});
    run({"ffmpeg", "-y", "-i", scratch_ / "screen.xwd", "-pix_fmt", "rgb24", scratch_ / "screen.png"});
    return aboveOverlay(base::loadImage(scratch_ / "screen.png"));
}

base::Image WindowTest::rendered(Words arguments) const {
    arguments.insert(arguments.begin(), {"render", "--size", "480x270", "-o", scratch_ / "expected.png"});
    shaderpixel(arguments);
    return aboveOverlay(base::loadImage(scratch_ / "expected.png"));
}

bool WindowTest::eventually(const std::function<bool(const base::Image&)>& test) const {
    return waitFor([&] { return test(screenshot()); });
}

bool WindowTest::comesToShow(const Words& arguments, double tolerance) const {
    const base::Image expected = rendered(arguments);
    return eventually([&](const base::Image& shown) { return meanDifference(shown, expected) < tolerance; });
}

bool WindowTest::comesToHave(glm::ivec3 colour, glm::ivec2 pixel) const {
    return eventually([&](const base::Image& shown) {
        return glm::distance(glm::vec3(shown.at(pixel.x, pixel.y)), glm::vec3(colour)) < 5;
    });
}

bool WindowTest::comesToDifferFrom(const base::Image& picture) const {
    return eventually([&](const base::Image& shown) { return meanDifference(shown, picture) > 4; });
}

}  // namespace tests
