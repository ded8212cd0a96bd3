#include "support/support.hpp"

#include "core/error.hpp"
#include "gl/api.hpp"
#include "gl/context/context.hpp"
#include "studio/files/files.hpp"

namespace tests {

Scratch::Scratch() {
    std::string pattern = std::filesystem::temp_directory_path() / "musée test XXXXXX";
    folder_ = mkdtemp(pattern.data());
}

Scratch::~Scratch() { std::filesystem::remove_all(folder_); }

std::string Scratch::write(const std::string& name, const std::string& text) const {
    std::filesystem::create_directories((folder_ / name).parent_path());
    studio::writeFile(folder_ / name, text);
    return folder_ / name;
}

std::string input(const std::string& name) { return studio::dataFolder() / "tests/inputs" / name; }

std::string errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const core::Error& fault) {
        return fault.what();
    }
    return "";
}

int soakSeconds() {
    const char* wanted = std::getenv("SOAK_SECONDS");
    return wanted == nullptr ? 25 : std::stoi(wanted);
}

Words commandLine(const Words& arguments, const std::string& display) {
    const char* chosen = std::getenv("SHADERPIXEL");
    const std::filesystem::path program = chosen == nullptr ? studio::dataFolder() / "shaderpixel" : chosen;
    Words words{"env", "-u", "WAYLAND_DISPLAY", "-u", "DISPLAY"};
    if (!display.empty()) words.push_back((display[0] == ':' ? "DISPLAY=" : "WAYLAND_DISPLAY=") + display);
    words.insert(words.end(), {"timeout", "--foreground", "-s", "KILL", std::to_string(280 + soakSeconds()), program});
    words.insert(words.end(), arguments.begin(), arguments.end());
    return words;
}

studio::Process::Result shaderpixel(const Words& arguments) { return run(commandLine(arguments)); }

studio::Process::Result run(const Words& words) { return studio::Process(words).wait(); }

Words inFolder(const std::string& folder) { return {"sh", "-c", R"(cd "$0" && exec "$@")", folder}; }

bool isInstalled(const std::string& program) { return run({"sh", "-c", R"(command -v "$0")", program}).status == 0; }

std::string faultyDriver() {
    std::error_code notLinux;
    const std::filesystem::path self = std::filesystem::read_symlink("/proc/self/exe", notLinux);
    return notLinux ? "" : "LD_PRELOAD=" + (self.parent_path() / "faulty-driver.so").string();
}

bool drawsWithMesa() {
    const gl::Context context;
    return std::string(reinterpret_cast<const char*>(glGetString(GL_VERSION))).find("Mesa") != std::string::npos;
}

double meanDifference(const core::Image& first, const core::Image& second) {
    if (first.size != second.size) throw std::invalid_argument("the pictures differ in size");
    double sum = 0;
    for (size_t i = 0; i < first.pixels.size(); ++i) {
        for (int channel = 0; channel < 3; ++channel) {
            sum += std::abs(first.pixels[i][channel] - second.pixels[i][channel]);
        }
    }
    return sum / static_cast<double>(3 * first.pixels.size());
}

double meanLevel(const core::Image& image) { return meanDifference(image, core::Image(image.size)); }

std::string painting(const std::string& colour) {
    return "void mainImage(out vec4 c, vec2 p) { c = vec4(" + colour + ", 1); }\n";
}

testing::AssertionResult near(glm::vec3 actual, glm::vec3 expected, float tolerance) {
    if (glm::distance(actual, expected) <= tolerance) return testing::AssertionSuccess();
    return testing::AssertionFailure() << fmt::format("({}, {}, {}) is not within {} of ({}, {}, {})", actual.x,
                                                      actual.y, actual.z, tolerance, expected.x, expected.y,
                                                      expected.z);
}

}  // namespace tests
