#include "app/desktop/commands/driver_check.hpp"

#include <SDL.h>

#include "app/desktop/commands/command_line.hpp"
#include "app/desktop/graphics.hpp"
#include "gl/caps.hpp"
#include "gl/driver.hpp"
#include "player/frame/renderer.hpp"
#include "studio/import/loaded_show.hpp"

namespace app {
namespace {

/// Each scene is drawn alone, from 3 units away, in a square whose half width is half of that.
struct KnownAnswer {
    const char* quantity;
    const char* file;
    /// Reads the quantity off the picture's linear light.
    double (*read)(const std::vector<glm::vec4>& pixels);
    double expected;
    double tolerance;
    int movingFrames = 0;  ///< none for a still
};

constexpr int kCheckSide = 128;

double greenInMiddleOf(const std::vector<glm::vec4>& pixels) {
    const glm::vec4 middle = pixels.at(kCheckSide * kCheckSide / 2 + kCheckSide / 2);
    return middle.g - middle.r;
}

double greenShareOf(const std::vector<glm::vec4>& pixels) {
    const auto green = std::ranges::count_if(pixels, [](glm::vec4 pixel) { return pixel.g > pixel.r + 0.3F; });
    return static_cast<double>(green) / static_cast<double>(pixels.size());
}

/// Of the pixels that say either. A rasteriser may drop a few between triangles, and those say nothing of arithmetic.
double greenAgainstRedIn(const std::vector<glm::vec4>& pixels) {
    const auto red = std::ranges::count_if(pixels, [](glm::vec4 pixel) { return pixel.r > pixel.g + 0.3F; });
    const double green = greenShareOf(pixels);
    return green < 0.9 ? green : green / (green + static_cast<double>(red) / static_cast<double>(pixels.size()));
}

/// A unit sphere 3 units away has an outline of radius 1 / sqrt(8) at a distance of 1, where the picture is 1 wide.
constexpr double kSphereShare = glm::pi<double>() / 8;

constexpr std::array<KnownAnswer, 5> kKnownAnswers{{
    {"a sphere's share of a still", "sphere.glsl", greenShareOf, kSphereShare, 0.012},
    {"its share of a moving picture", "sphere.glsl", greenShareOf, kSphereShare, 0.025, 40},
    {"the glow of an absorbing slab", "slab.glsl", greenInMiddleOf, 0.4323, 0.02},
    {"the share of exact sums and products in the dive's pairs of floats", "pairs.glsl", greenAgainstRedIn, 1, 0},
    {"the share of exact pixels after 60 steps of a float buffer", "buffer.glsl", greenShareOf, 1, 0},
}};

double measure(const KnownAnswer& scene) {
    studio::ShowOptions options;
    options.selection.paths = {studio::dataFolder() / "shaders/checks" / scene.file};
    options.view.solo = true;
    options.view.size = glm::ivec2(kCheckSide);
    options.view.time = 1;
    options.view.eye = {0, 0, 3};
    options.view.target = glm::dvec3(0);
    options.view.fov = glm::degrees(2 * std::atan(0.5F));
    const studio::LoadedShow loaded(options);
    player::Renderer renderer(loaded.show);
    renderer.prepare(0);
    if (renderer.work(0).status() == player::Status::Failed) throw core::Error::worded(renderer.work(0).error());
    player::Frame frame = loaded.frame;
    frame.samples = scene.movingFrames > 0 ? 0 : 1;
    for (int number = 1; number < scene.movingFrames; ++number) renderer.draw(frame);
    const gl::Target& picture = renderer.draw(frame);
    const bool isLinear = frame.isStill() && !frame.fullscreenCanvas;
    const double found = scene.read((isLinear ? renderer.lastSample() : picture).readFloats());
    gl::checkErrors();
    return found;
}

}  // namespace

int checkDriver() {
    const Graphics graphics;
    const gl::Caps& caps = gl::caps();
    constexpr std::array kTimers{"timestamps", "elapsed time", "none"};
    fmt::print("{} on {}\ndriver: {}\nOpenGL: {}\n", kVersion, SDL_GetPlatform(), caps.renderer, caps.version);
    fmt::print("timer: {}; multisampling: {}; reports resets: {}; largest picture: {}\n\n",
               kTimers.at(static_cast<size_t>(caps.timer)),
               caps.multisampling != gl::Multisampling::None ? "yes" : "no", caps.resetStatus != nullptr ? "yes" : "no",
               caps.largestTarget);
    int failures = 0;
    for (const KnownAnswer& scene : kKnownAnswers) {
        std::fflush(stdout);  // so that a driver that hangs leaves the report so far
        std::string finding;
        bool right = false;
        try {
            const double found = measure(scene);
            right = std::abs(found - scene.expected) <= scene.tolerance;
            finding = fmt::format("{:.4g}; right is {:.4g} ± {:.2g}", found, scene.expected, scene.tolerance);
        } catch (const std::exception& fault) {
            finding = core::messageOf(fault);
        }
        failures += right ? 0 : 1;
        fmt::print("{:5} {}: {}\n", right ? "ok" : "WRONG", scene.quantity, finding);
    }
    fmt::print("\n{}\n", failures == 0
                             ? "This machine draws correctly."
                             : "This machine draws some things wrongly. Please put these lines in a bug report.");
    return failures == 0 ? 0 : 1;
}

}  // namespace app
