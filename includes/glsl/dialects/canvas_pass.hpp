// The passes of a canvas, and what their samplers read.
#pragma once

#include "glsl/parse/token.hpp"

namespace glsl {

constexpr size_t kMostBuffers = 4;
constexpr int kChannelCount = 4;

/// The defaults are Shadertoy's for a buffer.
struct Channel {
    enum class Source { Buffer, Image, Cubemap, Volume, Keyboard, Sound };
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

    bool operator==(const Channel&) const = default;

    /// With Shadertoy's defaults for an image.
    static Channel image(const std::filesystem::path& file) {
        return {.source = Source::Image, .file = file, .filter = Filter::Mipmap, .repeats = true, .flipped = true};
    }
};

/// Looks for the channel's file from the shader's folder, by its path and then by its name alone.
Channel foundBeside(const std::filesystem::path& shader, Channel channel);

/// A cubemap is six files, as on Shadertoy: sky.png, sky_1.png ... sky_5.png are +X, -X, +Y, -Y, +Z and -Z.
std::filesystem::path faceFile(const std::filesystem::path& first, int face);

inline const std::vector<std::string> kFilterNames{"nearest", "linear", "mipmap"};

struct CanvasPass {
    std::string name = "Image";
    std::vector<SourceFile> code{};      ///< the common part first
    std::vector<std::string> defined{};  ///< its dialect's macros
    std::string function = "mainImage";
    bool shadertoy = true;  ///< whether the pass gets Shadertoy's uniforms, or those of the other hosts

    bool buffer = false;                        ///< it is not the picture
    int rows = 0;                               ///< a buffer's height; 0 for the picture's own
    int rounds = 1;                             ///< how often it runs in each step
    bool bytes = false;                         ///< a buffer of 8 bits to a channel, not of floats
    std::map<std::string, Channel> channels{};  ///< by the sampler's name

    bool operator==(const CanvasPass&) const = default;
    bool reads(Channel::Source source) const;
    std::string samplerFor(int channel) const { return (shadertoy ? "iChannel" : "u_tex") + std::to_string(channel); }
};

/// The buffers in the order in which they run, and the picture last.
using CanvasPasses = std::vector<CanvasPass>;

}  // namespace glsl
