#include "studio/glsl/finished_shader.hpp"

#include "studio/glsl/dialects/canvas_shader.hpp"

namespace glsl {

Relay assemble(const show::ShaderRequest& request) {
    const auto& [vertex, fragment, defined, exhibit, canvasPass, loops] = request;
    if (canvasPass != nullptr) return {canvasVertexShader(*canvasPass), canvasShader(*canvasPass, loops), {}};
    if (exhibit == nullptr) return {engineShader(vertex, defined), engineShader(fragment, defined), {}};
    return {engineShader(vertex), exhibitShader(exhibit->source, engineFile(fragment), defined, loops), {}};
}

show::Shader finishedShader(const Relay& plain, bool withRelay) {
    const Relay stages = withRelay ? relayed(plain.vertex, plain.fragment) : plain;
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
