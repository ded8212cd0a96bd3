#include "render/post/accumulation_pass.hpp"

#include "gl/draw.hpp"

namespace render {
namespace {

struct AccumulationUniforms {
    gl::Sampler uScene;
    float uShare;
    GL_UNIFORMS(uScene, uShare)
};

}  // namespace

const gl::Target& AccumulationPass::add(const gl::Target& sample, int number, int count) {
    sum_.resize(sample.size());
    if (number == 0) sum_.clear();
    gl::draw({sum_, gl::engineProgram("common/screen.vert", "post/accumulate.frag"), {.blend = gl::Blend::Add}},
             AccumulationUniforms{sample[0], 1 / static_cast<float>(count)});
    return sum_;
}

}  // namespace render
