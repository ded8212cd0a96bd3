// The passes of a canvas, and what their samplers read. A 3D work's code and channels are described as one such pass.
#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "glsl/parse/token.hpp"

namespace glsl {

constexpr size_t kMostBuffers = 4;
constexpr size_t kMostHostPasses = 16;  ///< for the hosts that set no limit of their own
constexpr int kChannelCount = 4;

struct Dialect;
enum class Quantity;
const Dialect& dialectNamed(std::string_view name);

/// The defaults are Shadertoy's for a buffer.
struct Channel {
    enum class Source {
        Buffer,
        CubemapBuffer,
        Image,
        Cubemap,
        Volume,
        Keyboard,
        Video,
        Sound,     ///< Shadertoy's two rows of bytes
        Spectrum,  ///< this and the rest are one row of floats
        SmoothedSpectrum,
        IntegratedSpectrum,
        Waveform,
    };
    enum class Filter { Nearest, Linear, Mipmap };

    Source source = Source::Buffer;
    size_t buffer = 0;  ///< the pass whose last finished picture it reads
    std::filesystem::path file{};
    bool standsIn = false;  ///< the file is missing, so a generated stand-in replaces it
    Filter filter = Filter::Linear;
    bool repeats = false;
    bool flipped = false;  ///< an image's bottom row comes first, as the canvas's own does
    bool srgb = false;
    bool redOnly = false;  ///< it reads as (r, 0, 0, 1)
    int width = 1024;      ///< of a row of floats
    bool line = false;     ///< that row is a sampler1D

    bool operator==(const Channel&) const = default;

    /// A picture with Shadertoy's defaults, or a video, by the file's extension.
    static Channel image(const std::filesystem::path& file);

    bool isBuffer() const { return source <= Source::CubemapBuffer; }
    bool followsClock() const { return source >= Source::Video; }
    bool isHeard() const { return source >= Source::Sound; }
    std::string samplerType() const;
};

/// Looks for the channel's file from the shader's folder, by its path and then by its name alone. A missing video
/// gets a picture's stand-in.
Channel foundBeside(const std::filesystem::path& shader, Channel channel);

/// A cubemap is six files, as on Shadertoy: sky.png, sky_1.png ... sky_5.png are +X, -X, +Y, -Y, +Z and -Z.
std::filesystem::path faceFile(const std::filesystem::path& first, int face);

inline const std::vector<std::string> kFilterNames{"nearest", "linear", "mipmap"};

struct CanvasPass {
    enum class Output { Picture, Buffer, Cubemap, Sound };

    std::string name = "Image";
    std::vector<SourceFile> code{};  ///< the common part first
    const Dialect* dialect = &dialectNamed("Shadertoy");
    std::vector<std::string> defined{};  ///< its dialect's macros
    int version = 0;                     ///< of its #version line, if it has one
    std::string function = "mainImage";
    std::vector<SourceFile> vertexCode{};  ///< of a vertex shader of its own

    Output output = Output::Picture;
    int rows = 0;                                 ///< a buffer's height; 0 for the picture's own
    std::array<std::string, 2> sizeFormulas{};    ///< for a buffer's width and height, as ISF writes them
    int rounds = 1;                               ///< how often it runs in each step
    bool bytes = false;                           ///< a buffer of 8 bits to a channel, not of floats
    bool persistent = true;                       ///< a buffer that may depend on its earlier steps
    std::map<std::string, Channel> channels{};    ///< by the sampler's name
    std::vector<std::string> numberedSamplers{};  ///< those of channel 0 and on, where its dialect does not number them

    bool operator==(const CanvasPass&) const = default;

    bool reads(Channel::Source source) const;
    std::string samplerFor(int channel) const;
};

/// The buffers in the order in which they run, and the picture last.
using CanvasPasses = std::vector<CanvasPass>;

/// For a canvas whose last pass reads its own last picture. That pass becomes a buffer, and a new one shows it.
void showLastAsBuffer(CanvasPasses& passes);

}  // namespace glsl
