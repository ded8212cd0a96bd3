#include "studio/glsl/dialects/channels.hpp"

#include "studio/files/files.hpp"
#include "studio/glsl/dialects/dialect.hpp"
#include "studio/media/video_reader.hpp"

namespace glsl {

namespace fs = std::filesystem;

show::Channel channelOfFile(const fs::path& file) {
    using Source = show::Channel::Source;
    if (studio::isReadableVideoName(file)) return {.source = Source::Video, .file = file, .flipped = true};
    return {.source = Source::Image,
            .file = file,
            .filter = show::Channel::Filter::Mipmap,
            .repeats = true,
            .flipped = true};
}

std::string samplerTypeOf(const show::Channel& channel) {
    using enum show::Channel::Source;
    if (channel.source == Cubemap || channel.source == CubemapBuffer) return "samplerCube";
    return channel.source == Volume ? "sampler3D" : channel.line ? "sampler1D" : "sampler2D";
}

show::Channel foundBeside(const fs::path& shader, show::Channel channel) {
    std::error_code ignored;  // a name that is too long counts as a missing file
    const fs::path whole = studio::pathOnDisk(shader.parent_path() / channel.file);
    channel.file = fs::is_regular_file(whole, ignored)
                       ? whole
                       : studio::pathOnDisk(shader.parent_path() / channel.file.filename());
    channel.standsIn = !fs::is_regular_file(channel.file, ignored);
    if (channel.standsIn && channel.source == show::Channel::Source::Video)
        channel.source = show::Channel::Source::Image;
    return channel;
}

std::string samplerFor(const show::CanvasPass& pass, int channel) {
    if (channel < std::ssize(pass.numberedSamplers)) return pass.numberedSamplers[channel];
    return dialectNamed(pass.dialect).samplerPrefix + std::to_string(channel);
}

fs::path faceFile(const fs::path& first, int face) {
    if (face == 0) return first;
    return first.parent_path() / fmt::format("{}_{}{}", first.stem().string(), face, first.extension().string());
}

void showLastAsBuffer(show::CanvasPasses& passes) {
    passes.back().output = show::CanvasPass::Output::Buffer;
    const show::SourceFile showing{passes.back().code.back().path, R"(
void mainImage(out vec4 c, vec2 p) { c = texelFetch(iChannel0, ivec2(p * iChannelResolution[0].xy / iResolution.xy), 0); })"};
    passes.push_back({.code = {showing}, .channels = {{"iChannel0", {.buffer = passes.size() - 1}}}});
}

}  // namespace glsl
