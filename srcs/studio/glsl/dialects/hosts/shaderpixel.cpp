// Our own 3D works. They may use Shadertoy's header, and declare any uniform of a web page.
#include "studio/glsl/dialects/hosts.hpp"
#include "studio/glsl/hooks.hpp"

namespace glsl::hosts {
namespace {

bool isShaderPixelCode(const Code& code) {
    const show::Kind* kind = show::kindDefining(code.functions);
    return kind != nullptr && !kind->flat;
}

void wireShaderPixel(show::CanvasPass pass, const Code& code, show::ExhibitSource& source) {
    checkHooks(code.declarations);
    source.kind = show::kindDefining(code.functions);
    source.hooks = std::move(pass);
}

}  // namespace

Dialect shaderPixel() {
    Dialect dialect{.name = "ShaderPixel",
                    .knowsCode = isShaderPixelCode,
                    .macros = [](int) { return std::vector<std::string>(); },
                    .uniforms = shadertoy().uniforms,
                    .header = shadertoy().header,
                    .wire = wireShaderPixel};
    for (const show::HostUniform& uniform : bookOfShaders().uniforms) dialect.uniforms.push_back(uniform);
    std::erase_if(dialect.uniforms,
                  [](const show::HostUniform& uniform) { return uniform.quantity == show::Quantity::Visitor; });
    return dialect;
}

}  // namespace glsl::hosts
