#include "render/post/tone_map_pass.hpp"

namespace render {
namespace {

struct ToneMapUniforms {
    gl::Sampler uScene;
    glm::vec2 uBloomFromPixel;
    GL_UNIFORMS(uScene, uBloomFromPixel)
};

}  // namespace

const gl::Target& ToneMapPass::draw(const gl::Target& light, const View& view, const BloomUniforms& bloom) {
    picture_.resize(light.size());
    gl::draw({picture_, gl::engineProgram("common/screen.vert", "post/tone_map.frag")},
             SceneTarget{picture_, view, true}, bloom, ToneMapUniforms{light[0], 1.F / glm::vec2(view.pixels)});
    return picture_;
}

}  // namespace render
