// GLSL Sandbox, and the WebGL 2 pages that use its uniforms. It gives the last frame to every sampler, whatever its
// name.
#include "studio/glsl/dialects/channels.hpp"
#include "studio/glsl/dialects/hosts.hpp"

namespace glsl::hosts {
namespace {

bool isSandboxCode(const Code& code) {
    return code.functions.contains("main") &&
           code.declaresAny({"time", "resolution", "mouse", "surfaceSize", "backbuffer"});
}

void wireSandbox(show::CanvasPass pass, const Code& code, show::ExhibitSource& source) {
    const Declarations samplers = code.samplers();
    if (!std::ranges::all_of(samplers, [](const Declaration& sampler) { return sampler.type == "sampler2D"; })) {
        source.passes = withPictures(std::move(pass), samplers);
        return;
    }
    for (const Declaration& sampler : samplers)
        pass.channels[sampler.name->text] = {.filter = show::Channel::Filter::Nearest};
    source.passes = withLastFrame(std::move(pass));
}

}  // namespace

show::CanvasPasses withLastFrame(show::CanvasPass pass) {
    if (!pass.reads(show::Channel::Source::Buffer)) return {pass};
    pass.name = "backbuffer";
    pass.bytes = true;
    show::CanvasPasses passes{pass};
    showLastAsBuffer(passes);
    return passes;
}

Dialect sandbox() {
    return {.name = "GLSL Sandbox",
            .knowsCode = isSandboxCode,
            .uniforms = bookOfShaders().uniforms,
            .samplerPrefix = "u_tex",
            .wire = wireSandbox};
}

}  // namespace glsl::hosts
