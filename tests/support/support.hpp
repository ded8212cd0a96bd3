// What tests of every kind share: scratch files, errors as text, the program itself, and seeded numbers.
#pragma once

#include <gmock/gmock.h>

#include <random>

#include "core/image.hpp"
#include "studio/files/process.hpp"

namespace tests {

using testing::HasSubstr;
using Words = std::vector<std::string>;

/// A folder that goes with the test. Its name has a space and an accent, as users' folders do.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    std::string operator/(const std::string& name) const { return folder_ / name; }
    /// Returns the file's path.
    std::string write(const std::string& name, const std::string& text) const;

private:
    std::filesystem::path folder_;
};

/// A file of tests/inputs. Each states its right result.
std::string input(const std::string& name);

/// What `action` throws, or nothing.
std::string errorOf(const std::function<void()>& action);

/// How long the soak runs: SOAK_SECONDS, or a short while.
int soakSeconds();

/// The words that start $SHADERPIXEL or else ./shaderpixel, under a time limit, on that X display, on that
/// Wayland socket, or on neither.
Words commandLine(const Words& arguments, const std::string& display = "");
studio::Process::Result shaderpixel(const Words& arguments);
studio::Process::Result run(const Words& words);
/// The words to put before a command that is to run in `folder`.
Words inFolder(const std::string& folder);
bool isInstalled(const std::string& program);
/// The setting that loads tests/faulty_driver into a program, or nothing where that cannot be done.
std::string faultyDriver();
/// It opens a context, so the test must have none.
bool drawsWithMesa();

/// In levels out of 255, over red, green and blue. Throws if the sizes differ.
double meanDifference(const core::Image& first, const core::Image& second);
double meanLevel(const core::Image& image);

class Random {
public:
    float between(float low, float high) { return std::uniform_real_distribution(low, high)(engine_); }
    glm::vec3 point(float reach) { return {between(-reach, reach), between(-reach, reach), between(-reach, reach)}; }

private:
    std::mt19937 engine_{42};
};

testing::AssertionResult near(glm::vec3 actual, glm::vec3 expected, float tolerance);

/// A canvas whose pixels are all the vec3 `colour`, which may read `p`.
std::string painting(const std::string& colour);

constexpr const char* kSphere = "uniform float radius = 0.8;\nfloat sdf(vec3 p) { return length(p) - radius; }\n";

}  // namespace tests
