// The command line, as values.
#pragma once

#include "render/frame.hpp"

namespace app {

enum class Command { Walk, Render, Check, List, Bench, Try };

struct Assignment {
    std::string exhibit;
    std::string parameter;
    std::vector<double> numbers;
};

struct Options {
    Command command = Command::Walk;
    std::vector<std::string> arguments;  ///< the program first, to start it again
    std::vector<std::filesystem::path> paths;

    std::optional<std::string> exhibit;
    bool solo = false;
    bool through = false;
    glm::ivec2 size{1280, 720};
    double time = 0;
    std::optional<glm::vec3> eye;
    std::optional<glm::vec3> target;
    std::optional<glm::vec3> light;
    float fov = scene::Camera().fov;
    std::vector<Assignment> assignments;
    render::View view = render::View::Lit;
    std::optional<render::Quality> quality;  ///< none for `auto`

    double timeLimit = 20;  ///< seconds for one work's trial
    bool noOptimiser = false;
    size_t entry = 0;  ///< of the work on trial, in its file

    bool paused = false;
    bool fullScreen = false;
    float sensitivity = 1;
    bool invertY = false;
    bool dragToLook = false;

    std::filesystem::path output;
    int samples = 4;
    int frames = 40;
    float orbit = 0;
    bool json = false;
};

/// Nothing when --help or --version has been answered.
std::optional<Options> parseOptions(int argc, const char* const* argv);

}  // namespace app
