// Wiring a canvas's passes to their channels, as the dialects and the gallery file do.
#pragma once

#include "show/canvas_pass.hpp"

namespace glsl {

constexpr size_t kMostBuffers = 4;
constexpr size_t kMostHostPasses = 16;  ///< for the hosts that set no limit of their own

/// A picture with Shadertoy's defaults, or a video, by the file's extension.
show::Channel channelOfFile(const std::filesystem::path& file);

std::string samplerTypeOf(const show::Channel& channel);
std::string samplerFor(const show::CanvasPass& pass, int channel);

/// Looks for the channel's file from the shader's folder, by its path and then by its name alone. A missing video
/// gets a picture's stand-in.
show::Channel foundBeside(const std::filesystem::path& shader, show::Channel channel);

/// A cubemap is six files, as on Shadertoy: sky.png, sky_1.png ... sky_5.png are +X, -X, +Y, -Y, +Z and -Z.
std::filesystem::path faceFile(const std::filesystem::path& first, int face);

inline const std::vector<std::string> kFilterNames{"nearest", "linear", "mipmap"};

/// Makes the last pass a buffer, and adds a pass that shows it, for a canvas that reads its own last picture.
void showLastAsBuffer(show::CanvasPasses& passes);

}  // namespace glsl
