// The Book of Shaders, and glslViewer, which adds u_frame and double buffers. Pages mix its uniforms with GLSL
// Sandbox's, so each of the two gets both.
#include "studio/glsl/dialects/channels.hpp"
#include "studio/glsl/dialects/hosts.hpp"
#include "studio/media/image_file.hpp"
#include "studio/media/video_reader.hpp"

namespace glsl::hosts {
namespace {

/// u_buffer0 is filled by running the same file with BUFFER_0 defined, and u_doubleBuffer0 with DOUBLE_BUFFER_0.
std::string macroOfBuffer(const std::string& sampler) {
    for (const auto& [prefix, macro] :
         {std::pair<std::string, std::string>("u_buffer", "BUFFER_"), {"u_doubleBuffer", "DOUBLE_BUFFER_"}}) {
        if (sampler.starts_with(prefix)) return macro + sampler.substr(prefix.size());
    }
    return "";
}

bool isBookOfShadersCode(const Code& code) {
    return code.functions.contains("main") &&
           code.declaresAny({"u_time", "u_resolution", "u_mouse", "u_tex0", "u_frame"});
}

void wireBookOfShaders(show::CanvasPass pass, const Code& code, show::ExhibitSource& source) {
    source.passes = withPictures(std::move(pass), code.samplers());
}

}  // namespace

show::Channel pictureFor(const Declaration& sampler) {
    const Place& place = sampler.name->place;
    std::filesystem::path named = place.comment();
    if (!studio::isReadablePictureName(named) && !studio::isReadableVideoName(named))
        named = sampler.name->text + ".png";
    show::Channel channel = channelOfFile(named);
    channel.filter = show::Channel::Filter::Linear;
    if (sampler.type == "samplerCube") channel.source = show::Channel::Source::Cubemap;
    if (sampler.type == "sampler3D") channel.source = show::Channel::Source::Volume;
    return foundBeside(place.file->path, channel);
}

show::CanvasPasses withPictures(show::CanvasPass pass, const Declarations& samplers) {
    std::vector<std::string> buffers;
    for (const Declaration& sampler : samplers) {
        const std::string& name = sampler.name->text;
        const bool buffer = !macroOfBuffer(name).empty() && buffers.size() + 1 < kMostHostPasses;
        pass.channels[name] = buffer ? show::Channel{.buffer = buffers.size()} : pictureFor(sampler);
        if (buffer) buffers.push_back(name);
    }
    show::CanvasPasses passes(buffers.size() + 1, pass);
    for (size_t i = 0; i < buffers.size(); ++i) {
        passes[i].name = buffers[i];
        passes[i].output = show::CanvasPass::Output::Buffer;
        passes[i].defined.push_back(macroOfBuffer(buffers[i]));
    }
    return passes;
}

Dialect bookOfShaders() {
    using enum show::Quantity;
    Dialect dialect{.name = "The Book of Shaders",
                    .knowsCode = isBookOfShadersCode,
                    .uniforms = {{"float", "u_time", Time},
                                 {"float", "u_delta", TimeStep},
                                 {"int", "u_frame", Frame},
                                 {"vec4", "u_date", Date},
                                 {"vec2", "u_resolution", Size},
                                 {"vec2", "u_mouse", PointerInPixels},
                                 {"float", "time", Time},
                                 {"vec2", "resolution", Size},
                                 {"vec2", "mouse", Pointer},
                                 {"vec2", "surfaceSize", Aspect}},
                    .samplerPrefix = "u_tex",
                    .wire = wireBookOfShaders};
    return dialect;
}

}  // namespace glsl::hosts
