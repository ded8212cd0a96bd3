// The real window on an X server of its own, driven by xdotool and seen through screenshots.
#pragma once

#include "support/support.hpp"

namespace tests {

class WindowTest : public testing::Test {
protected:
    WindowTest();
    /// Skips the test where X11's tools are missing, as on macOS.
    void SetUp() override;
    /// Ctrl+Q must end the program with 0, and there must have been no OpenGL error.
    void TearDown() override;

    /// The window fills the screen. Its working and configuration folders are the scratch folder.
    /// `program` takes the place of the usual one.
    void open(Words arguments, const std::string& program = "");
    /// Returns what it printed.
    std::string close();
    /// What the running program has printed so far, up to the end of its last whole line.
    std::string printed() const;
    /// Presses F3, and returns the render command that it prints.
    std::string viewCommand() const;
    /// The point after an option of that command, such as "--eye".
    glm::dvec3 viewPoint(const std::string& option) const;
    void click(int x, int y) const;
    void xdotool(const Words& arguments) const;
    /// Its top rows; by default, those above the overlay.
    core::Image screenshot(int rows = 200) const;
    static core::Image topOf(core::Image image, int rows = 200);
    core::Image rendered(Words arguments) const;

    /// Waits, for a minute at most, until `test` passes on the part of the screen above the overlay.
    [[nodiscard]] bool eventually(const std::function<bool(const core::Image&)>& test) const;
    /// Waits until the window shows what `shaderpixel render ARGUMENTS` draws: within `tolerance` in the mean, and
    /// with no block of pixels far off, since a small work hardly moves the mean.
    [[nodiscard]] bool comesToShow(const Words& arguments, double tolerance = 2) const;
    [[nodiscard]] bool comesToDifferFrom(const core::Image& picture) const;
    /// At that pixel, to within a few levels.
    [[nodiscard]] bool comesToHave(glm::ivec3 colour, glm::ivec2 pixel = {100, 150}) const;
    /// Waits, for a minute at most, until `test` passes.
    [[nodiscard]] static bool waitFor(const std::function<bool()>& test);

    std::string size_ = "480x270";  ///< of the screen; a fixture's constructor may change it
    Scratch scratch_;
    std::string display_;
    std::string programsDisplay_;  ///< the same, or a Wayland compositor's socket
    std::optional<studio::Process> server_;
    std::unique_ptr<studio::Process> program_;
    Words environment_{"SDL_AUDIODRIVER=none"};
    bool unsaved_ = false;  ///< the test leaves changes unsaved, so the program must ask before it quits
    std::string messages_;  ///< a part of what the program must write on stderr; if empty, it must write nothing
};

}  // namespace tests
