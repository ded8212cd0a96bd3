#include "support/reference.hpp"

#include <fstream>
#include <glm/gtx/component_wise.hpp>

#include "studio/files/files.hpp"
#include "studio/media/image_file.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

namespace fs = std::filesystem;

/// In levels out of 255.
struct Thresholds {
    double mean;
    double block;
};

constexpr Thresholds kForAnyDriver{1.5, 24};

/// Mipmaps and their filtering are each driver's own, so only the one that drew the references is held closely to them.
Thresholds thresholdsForDriver(bool renewing) {
    const Scratch scratch;
    const std::string report = shaderpixel({"bench", scratch.write("red.frag", painting("1, 0, 0")), "--solo", "--size",
                                            "8x8", "--frames", "1"})
                                   .out;
    const std::string driver = report.substr(0, report.find('\n') + 1);
    const fs::path file = studio::dataFolder() / "tests/references/driver.txt";
    if (renewing) std::ofstream(file) << driver;
    return studio::readText(file, 1) == driver ? Thresholds{0.3, 12} : kForAnyDriver;
}

constexpr int kBlockSide = 4;
constexpr int kAmplification = 8;

glm::ivec3 differenceAt(const core::Image& first, const core::Image& second, int x, int y) {
    return glm::ivec3(first.at(x, y)) - glm::ivec3(second.at(x, y));
}

core::Image amplifiedDifference(const core::Image& first, const core::Image& second) {
    core::Image image(first.size);
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x)
            image.at(x, y) = {glm::min(kAmplification * glm::abs(differenceAt(first, second, x, y)), 255), 255};
    }
    return image;
}

/// Returns the file's path.
std::string save(const core::Image& image, const fs::path& file) {
    fs::create_directories(file.parent_path());
    studio::saveImage(image, file);
    return file;
}

}  // namespace

double largestBlockDifference(const core::Image& first, const core::Image& second, int side) {
    if (first.size != second.size) throw std::invalid_argument("the pictures differ in size");
    int largest = 0;
    for (int top = 0; top < first.size.y; top += side) {
        for (int left = 0; left < first.size.x; left += side) {
            // The last block of a row or a column overlaps its neighbour, so that every block is whole.
            const glm::ivec2 corner = glm::min(glm::ivec2(left, top), first.size - side);
            glm::ivec3 sum(0);
            for (int i = 0; i < side * side; ++i)
                sum += differenceAt(first, second, corner.x + i % side, corner.y + i / side);
            largest = std::max(largest, glm::compMax(glm::abs(sum)));
        }
    }
    return static_cast<double>(largest) / (side * side);
}

testing::AssertionResult matchesReference(const core::Image& picture, const std::string& name, bool byUsualDriver) {
    const fs::path file = studio::dataFolder() / "tests/references" / (name + ".png");
    const bool renewing = std::getenv("RENEW_REFERENCES") != nullptr;
    if (renewing && byUsualDriver) save(picture, file);
    static const Thresholds usual = thresholdsForDriver(renewing);
    const Thresholds most = byUsualDriver ? usual : kForAnyDriver;

    const fs::path failures = studio::dataFolder() / "build/failures";
    const auto failure = [&](const std::string& cause) {
        return testing::AssertionFailure()
               << fmt::format("{}: {}\nThe picture is {}\nIf the change is meant, run `make references`.",
                              file.string(), cause, save(picture, failures / (name + ".png")));
    };
    const core::Image reference = fs::exists(file) ? studio::loadImage(file) : core::Image();
    if (reference.size != picture.size) return failure("the reference image is missing, or of another size");

    const double mean = meanDifference(picture, reference);
    const double largest = largestBlockDifference(picture, reference, kBlockSide);
    if (mean <= most.mean && largest <= most.block) return testing::AssertionSuccess();
    return failure(
        fmt::format("the mean difference is {:.2f} levels (at most {}), and the worst block's is {:.1f} (at most {})\n"
                    "The difference, times {}, is {}",
                    mean, most.mean, largest, most.block, kAmplification,
                    save(amplifiedDifference(picture, reference), failures / (name + "-difference.png"))));
}

}  // namespace tests
