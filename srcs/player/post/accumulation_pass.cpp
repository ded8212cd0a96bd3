#include "player/post/accumulation_pass.hpp"

#include "gl/draw.hpp"
#include "player/provider.hpp"

namespace player {
namespace {

struct AccumulationUniforms {
    gl::Sampler uScene;
    float uShare;
    GL_UNIFORMS(uScene, uShare)
};

}  // namespace

void AccumulationPass::add(const gl::Target& sample, int number, int count, bool withCoverage) {
    sum_.resize(sample.size());
    coverage_.resize(withCoverage ? sample.size() : glm::ivec2(1));
    if (number == 0) {
        sum_.clear();
        coverage_.clear();
    }
    const AccumulationUniforms share{sample[0], 1 / static_cast<float>(count)};
    gl::draw({sum_, engineProgram("common/screen.vert", "post/accumulate.frag"), {.blend = gl::Blend::Add}}, share);
    if (!withCoverage) return;
    gl::draw({coverage_, engineProgram("common/screen.vert", "post/coverage.frag"), {.blend = gl::Blend::Add}}, share,
             gl::Uniforms{{"uSceneDepth", sample.depth()}});
}

}  // namespace player
