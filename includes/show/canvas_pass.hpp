// The passes of a canvas, and what their samplers read. A 3D work's code and channels are described as one such pass.
#pragma once

#include "show/shader_code.hpp"

namespace show {

constexpr int kChannelCount = 4;

/// What a host's uniform holds.
enum class Quantity {
    Time,
    TimeStep,
    FrameRate,
    SampleRate,
    Frame,
    Date,          ///< the year, the month from 0, the day from 1, and the seconds since midnight
    CalendarDate,  ///< the same with the month from 1
    Size,          ///< in pixels, and then 1
    Aspect,        ///< width over height, and then 1
    Drag,          ///< Shadertoy's mouse, in pixels
    Pointer,       ///< from 0 to 1, and in the middle at first
    PointerFromCorner,
    PointerInPixels,
    Visitor,       ///< the eye, from a canvas's middle and in its heights: rightwards, upwards and outwards
    ChannelTimes,  ///< these two are arrays, which are set with the channels
    ChannelSizes,
};

struct HostUniform {
    std::string type;
    std::string name;
    Quantity quantity;
    bool supplied = false;  ///< the host declares it for code that does not
    bool operator==(const HostUniform&) const = default;
};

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
    bool colourManaged = false;  ///< a picture that hangs is converted from its profile to sRGB; any other is raw data
    bool redOnly = false;        ///< it reads as (r, 0, 0, 1)
    int width = 1024;            ///< of a row of floats
    bool line = false;           ///< that row is a sampler1D

    bool operator==(const Channel&) const = default;

    bool isBuffer() const { return source <= Source::CubemapBuffer; }
    bool followsClock() const { return source >= Source::Video; }
    bool isHeard() const { return source >= Source::Sound; }
};

struct CanvasPass {
    enum class Output { Picture, Buffer, Cubemap, Sound };

    std::string name = "Image";
    std::vector<SourceFile> code{};  ///< the common part first
    std::string dialect = "Shadertoy";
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

    // Staging copies these two from the dialect, so that the player knows no host by name.
    std::vector<HostUniform> hostUniforms{};
    std::array<std::string, kChannelCount> samplers{};  ///< of channel 0 and on

    bool operator==(const CanvasPass&) const = default;

    bool reads(Channel::Source source) const {
        return std::ranges::any_of(channels, [&](const auto& entry) { return entry.second.source == source; });
    }
};

/// The buffers in the order in which they run, and the picture last.
using CanvasPasses = std::vector<CanvasPass>;

}  // namespace show
