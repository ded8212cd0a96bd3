#include "render/works/slice.hpp"

namespace render {
namespace {

constexpr Pass kPass{"common/quad.vert", "works/solid/slice.frag"};

struct SliceUniforms {
    glm::mat4 uClipFromQuad, uObjectFromQuad;
    GL_UNIFORMS(uClipFromQuad, uObjectFromQuad)
};

}  // namespace

CutUniforms CutUniforms::of(const std::optional<scene::Slice>& slice, const scene::Box& box, glm::dvec3 eye) {
    CutUniforms cut;
    if (slice) {
        const glm::vec3 toPlane = glm::dvec3(slice->offset * box.halfSize) - box.toObject(eye);
        cut.uCut[slice->axis] = toPlane[slice->axis];
    }
    return cut;
}

void drawSlice(MarchedWork& solid, const scene::Slice& slice, const SceneTarget& scene) {
    const scene::Box& box = solid.exhibit().box;
    const glm::mat4 objectFromSlice = slice.objectFromSlice(box);
    gl::draw({.target = scene.target,
              .program = solid.program(kPass),
              .state = {.depth = gl::Depth::Test, .blend = gl::Blend::OverErasing},
              .shape = gl::kQuad,
              .costly = true},
             solid.uniforms(), scene, SliceUniforms{scene.view.clipFromObject(box) * objectFromSlice, objectFromSlice});
}

}  // namespace render
