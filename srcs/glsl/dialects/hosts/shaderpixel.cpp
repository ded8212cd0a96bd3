// Our own 3D works. They may use Shadertoy's header, and declare any uniform of a web page.
#include "glsl/dialects/hosts.hpp"
#include "glsl/hooks.hpp"

namespace glsl::hosts {
namespace {

bool knowsCode(const Code& code) {
    const Kind* kind = kindDefining(code.functions);
    return kind != nullptr && !kind->flat;
}

void wire(CanvasPass pass, const Code& code, ExhibitSource& source) {
    checkHooks(code.declarations);
    source.kind = kindDefining(code.functions);
    source.hooks = std::move(pass);
}

}  // namespace

Dialect shaderPixel() {
    Dialect dialect{.name = "ShaderPixel",
                    .knowsCode = knowsCode,
                    .macros = [](int) { return std::vector<std::string>(); },
                    .uniforms = shadertoy().uniforms,
                    .header = shadertoy().header,
                    .wire = wire};
    for (const HostUniform& uniform : bookOfShaders().uniforms) dialect.uniforms.push_back(uniform);
    return dialect;
}

}  // namespace glsl::hosts
