#include "glsl/dialects/dialect.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/media/image.hpp"

namespace glsl {
namespace {

using Kind = Declaration::Kind;

std::vector<std::string> macrosFor(int version) {
    if (version != 0 && version != 100 && version != 300) return {};  // desktop GLSL
    if (version == 300) return {"GL_ES 1", "__VERSION__ 300", "GL_FRAGMENT_PRECISION_HIGH 1"};
    return {"GL_ES 1", "__VERSION__ 100", "GL_FRAGMENT_PRECISION_HIGH 1", "GL_OES_standard_derivatives 1"};
}

bool holdsAny(const Names& names, std::initializer_list<const char*> wanted) {
    return std::ranges::any_of(wanted, [&](const char* name) { return names.contains(name); });
}

/// The Book of Shaders names a picture in a comment: `uniform sampler2D u_tex0; // data/moon.jpg`.
Channel pictureFor(const Declaration& sampler) {
    const Place& place = sampler.name->place;
    std::filesystem::path named = place.comment();
    if (!base::isReadablePictureName(named)) named = sampler.name->text + ".png";
    Channel channel = Channel::image(named);
    channel.filter = Channel::Filter::Linear;
    if (sampler.type == "samplerCube") channel.source = Channel::Source::Cubemap;
    if (sampler.type == "sampler3D") channel.source = Channel::Source::Volume;
    return foundBeside(place.file->path, channel);
}

/// GLSL Sandbox gives the last frame to every sampler, whatever its name. So the code becomes a buffer.
CanvasPasses withBackbuffer(CanvasPass pass, const Declarations& samplers) {
    pass.name = "backbuffer";
    pass.buffer = pass.bytes = true;
    for (const Declaration& sampler : samplers)
        pass.channels[sampler.name->text] = {.filter = Channel::Filter::Nearest};
    const SourceFile showing{pass.code.back().path,
                             "void mainImage(out vec4 c, vec2 p) { c = texelFetch(iChannel0, ivec2(p), 0); }"};
    return {pass, {.code = {showing}, .channels = {{"iChannel0", {}}}}};
}

/// The Book of Shaders fills u_buffer0 by running the same file with BUFFER_0 defined, and so on.
CanvasPasses withPictures(CanvasPass pass, const Declarations& samplers) {
    std::vector<std::string> buffers;
    for (const Declaration& sampler : samplers) {
        const std::string& name = sampler.name->text;
        const bool buffer = name.starts_with("u_buffer") && buffers.size() < kMostBuffers;
        pass.channels[name] = buffer ? Channel{.buffer = buffers.size()} : pictureFor(sampler);
        if (buffer) buffers.push_back(name);
    }
    CanvasPasses passes(buffers.size() + 1, pass);
    for (size_t i = 0; i < buffers.size(); ++i) {
        passes[i].name = buffers[i];
        passes[i].buffer = true;
        passes[i].defined.push_back("BUFFER_" + buffers[i].substr(std::size("u_buffer") - 1));
    }
    return passes;
}

}  // namespace

CanvasPasses passesOf(std::vector<SourceFile> code, const Unit& unit, const Declarations& declarations) {
    CanvasPass pass{.code = std::move(code), .defined = kShadertoyMacros};
    if (!namesOf(declarations, Kind::Function).contains("main")) return {pass};

    pass.function = "main";
    pass.defined = macrosFor(unit.version);
    const Names uniforms = namesOf(declarations, Kind::Uniform);
    const bool sandbox = holdsAny(uniforms, {"time", "resolution", "mouse", "surfaceSize", "backbuffer"});
    const bool book = holdsAny(uniforms, {"u_time", "u_resolution", "u_mouse", "u_tex0"});
    pass.shadertoy = !sandbox && !book;

    Declarations samplers;
    std::ranges::copy_if(declarations, std::back_inserter(samplers), [&](const Declaration& uniform) {
        if (uniform.kind != Kind::Uniform || !uniform.type.starts_with("sampler")) return false;
        const auto names = [&](const Token& token) { return token == uniform.name->text; };
        const bool read = std::ranges::count_if(unit.tokens, names) > 1 || uniform.name->text.starts_with("u_buffer");
        return read && !(pass.shadertoy && uniform.name->text.starts_with("iChannel"));
    });
    const auto flat = [](const Declaration& sampler) { return sampler.type == "sampler2D"; };
    const bool feedsBack = sandbox && !book && !samplers.empty() && std::ranges::all_of(samplers, flat);
    return feedsBack ? withBackbuffer(std::move(pass), samplers) : withPictures(std::move(pass), samplers);
}

}  // namespace glsl
