#include "studio/glsl/finished_shader.hpp"

#include "studio/glsl/dialects/canvas_shader.hpp"
#include "studio/glsl/rewrite/loop_inversion.hpp"

namespace glsl {

Relay assemble(const show::ShaderRequest& request) {
    const auto& [vertex, fragment, defined, exhibit, canvasPass, loops] = request;
    if (canvasPass != nullptr) return {canvasVertexShader(*canvasPass), canvasShader(*canvasPass, loops), {}};
    if (exhibit == nullptr) return {engineShader(vertex, defined), engineShader(fragment, defined), {}};
    return {engineShader(vertex), exhibitShader(exhibit->source, engineFile(fragment), defined, loops), {}};
}

Relay tunedForLlvmpipe(const Relay& plain) { return relayed(plain.vertex, withLoopsInverted(plain.fragment)); }

show::Shader finishedShader(const Relay& plain, bool forLlvmpipe) {
    const Relay stages = forLlvmpipe ? tunedForLlvmpipe(plain) : plain;
    show::Shader shader{
        stages.vertex.text, stages.fragment.text, {}, plain.fragment.loops.places, plain.fragment.loops.mayRunOn};
    for (const ShaderText* stage : {&plain.vertex, &plain.fragment}) {
        for (const auto& [name, required] : uniformsOf(*stage)) {
            show::Shader::Uniform& uniform = shader.uniforms[name];
            uniform = {stages.names.contains(name) ? Relay::sourceOf(name) : name, uniform.required || required};
        }
    }
    return shader;
}

}  // namespace glsl
