// The command line, as values.
#pragma once

#include "render/frame.hpp"

namespace app {

enum class Command { Walk, Render, Check, List, Bench, New, Pack, Export, Try };
enum class StreamFormat { Png, Ppm, Y4m, Raw };

struct Assignment {
    std::string exhibit;
    std::string parameter;
    std::vector<double> numbers;
};

struct Options {
    Command command = Command::Walk;
    std::vector<std::string> arguments;   ///< the program first, to start it again
    std::filesystem::path workingFolder;  ///< at the start, since it may be removed later
    std::vector<std::filesystem::path> paths;
    std::set<std::string> given;  ///< the options with a value that the command line has

    bool pictures = false;                           ///< a folder's pictures and videos hang too
    std::map<std::string, const glsl::Kind*> kinds;  ///< by exhibit; no name for all that can be of that kind
    std::string distance;

    std::optional<std::string> exhibit;
    bool solo = false;
    bool through = false;
    glm::ivec2 size{1280, 720};
    double time = 0;
    std::optional<glm::dvec3> eye;
    std::optional<glm::dvec3> target;
    float shift = 0;                          ///< of the picture to the left, as a share of its width
    std::map<std::string, glm::vec3> lights;  ///< by exhibit; no name for the chosen one
    float fov = scene::Camera().fov;
    std::vector<std::pair<std::string, std::string>> presets;  ///< each after its exhibit
    std::vector<Assignment> assignments;
    std::map<std::string, scene::Slice> slices;  ///< by exhibit
    render::ViewMode view = render::ViewMode::Lit;
    std::optional<render::Quality> quality;  ///< none for `auto`
    bool tour = false;
    std::filesystem::path audio;
    std::filesystem::path post;
    bool listen = false;
    bool mute = false;
    bool silence = false;

    double timeLimit = 20;  ///< seconds for one work's trial
    bool noOptimiser = false;
    size_t entry = 0;  ///< of the work on trial, in its file
    bool edited = false;
    std::string starter;

    bool paused = false;
    bool fullScreen = false;
    float sensitivity = 1;
    bool invertY = false;
    bool dragToLook = false;
    bool census = false;
    bool kiosk = false;
    double idleSeconds = 60;

    std::filesystem::path output;
    std::optional<int> samples;
    bool photo = false;
    render::Photo tracing;
    float aperture = 0;
    std::optional<float> focus;
    float exposure = 0;
    bool transparent = false;
    bool sixteenBits = false;
    int tileSide = render::Frame().tileSide;
    std::optional<std::pair<int64_t, int64_t>> range;  ///< of a film's frames
    double fps = 60;
    bool resume = false;
    StreamFormat stream = StreamFormat::Png;
    bool panorama = false;
    bool stereo = false;
    std::optional<float> eyeSeparation;

    bool withProgram = false;

    float height = 100;  ///< of a mesh, in millimetres
    int resolution = 256;
    bool largestOnly = false;
    int frames = 40;
    float orbit = 0;
    bool json = false;

    bool streams() const { return output == "-"; }
};

/// Nothing when --help or --version has been answered.
std::optional<Options> parseOptions(int argc, const char* const* argv);

}  // namespace app
