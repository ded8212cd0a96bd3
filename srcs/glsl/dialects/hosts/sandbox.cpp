// GLSL Sandbox, and the WebGL 2 pages that use its uniforms. It gives the last frame to every sampler, whatever its
// name.
#include <algorithm>

#include "glsl/dialects/hosts.hpp"

namespace glsl::hosts {
namespace {

bool knowsCode(const Code& code) {
    return code.functions.contains("main") &&
           code.declaresAny({"time", "resolution", "mouse", "surfaceSize", "backbuffer"});
}

void wire(CanvasPass pass, const Code& code, ExhibitSource& source) {
    const Declarations samplers = code.samplers();
    if (!std::ranges::all_of(samplers, [](const Declaration& sampler) { return sampler.type == "sampler2D"; })) {
        source.passes = withPictures(std::move(pass), samplers);
        return;
    }
    for (const Declaration& sampler : samplers)
        pass.channels[sampler.name->text] = {.filter = Channel::Filter::Nearest};
    source.passes = withLastFrame(std::move(pass));
}

}  // namespace

CanvasPasses withLastFrame(CanvasPass pass) {
    if (!pass.reads(Channel::Source::Buffer)) return {pass};
    pass.name = "backbuffer";
    pass.bytes = true;
    CanvasPasses passes{pass};
    showLastAsBuffer(passes);
    return passes;
}

Dialect sandbox() {
    return {.name = "GLSL Sandbox",
            .knowsCode = knowsCode,
            .uniforms = bookOfShaders().uniforms,
            .samplerPrefix = "u_tex",
            .wire = wire};
}

}  // namespace glsl::hosts
