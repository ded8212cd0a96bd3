#include "glsl/dialects/canvas_pass.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/media/video_reader.hpp"
#include "glsl/dialects/dialect.hpp"

namespace glsl {

namespace fs = std::filesystem;

Channel Channel::image(const fs::path& file) {
    if (base::isReadableVideoName(file)) return {.source = Source::Video, .file = file, .flipped = true};
    return {.source = Source::Image, .file = file, .filter = Filter::Mipmap, .repeats = true, .flipped = true};
}

std::string Channel::samplerType() const {
    if (source == Source::Cubemap || source == Source::CubemapBuffer) return "samplerCube";
    return source == Source::Volume ? "sampler3D" : line ? "sampler1D" : "sampler2D";
}

Channel foundBeside(const fs::path& shader, Channel channel) {
    std::error_code ignored;  // a name that is too long counts as a missing file
    const fs::path whole = shader.parent_path() / channel.file;
    channel.file = fs::is_regular_file(whole, ignored) ? whole : shader.parent_path() / channel.file.filename();
    channel.standsIn = !fs::is_regular_file(channel.file, ignored);
    if (channel.standsIn && channel.source == Channel::Source::Video) channel.source = Channel::Source::Image;
    return channel;
}

bool CanvasPass::reads(Channel::Source source) const {
    return std::ranges::any_of(channels, [&](const auto& entry) { return entry.second.source == source; });
}

std::string CanvasPass::samplerFor(int channel) const {
    if (channel < std::ssize(numberedSamplers)) return numberedSamplers[channel];
    return dialect->samplerPrefix + std::to_string(channel);
}

fs::path faceFile(const fs::path& first, int face) {
    if (face == 0) return first;
    return first.parent_path() / fmt::format("{}_{}{}", first.stem().string(), face, first.extension().string());
}

void showLastAsBuffer(CanvasPasses& passes) {
    passes.back().output = CanvasPass::Output::Buffer;
    const SourceFile showing{passes.back().code.back().path, R"(
void mainImage(out vec4 c, vec2 p) { c = texelFetch(iChannel0, ivec2(p * iChannelResolution[0].xy / iResolution.xy), 0); })"};
    passes.push_back({.code = {showing}, .channels = {{"iChannel0", {.buffer = passes.size() - 1}}}});
}

}  // namespace glsl
