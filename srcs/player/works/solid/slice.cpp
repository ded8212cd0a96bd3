#include "player/works/solid/slice.hpp"

namespace player {
namespace {

constexpr Pass kSlicePass{"common/quad.vert", "works/solid/slice.frag"};

}  // namespace

glm::vec3 cutOf(const std::optional<show::Slice>& slice, const core::Box& box, glm::dvec3 eye) {
    if (!slice) return glm::vec3(0);
    return glm::vec3(glm::dvec3(slice->offset * box.halfSize) - box.toObject(eye)) * glm::mat3(1)[slice->axis];
}

void drawSlice(MarchedWork& solid, const show::Slice& slice, const SceneTarget& scene) {
    const core::Box& box = solid.exhibit().box;
    const glm::mat4 objectFromSlice = slice.objectFromSlice(box);
    gl::draw({.target = scene.target,
              .program = solid.program(kSlicePass),
              .state = {.depth = gl::Depth::Test, .blend = gl::Blend::OverErasing},
              .shape = gl::kQuad},
             solid.uniforms(), scene,
             gl::Uniforms{{"uClipFromQuad", scene.view.clipFromObject(box) * objectFromSlice},
                          {"uObjectFromQuad", objectFromSlice}});
}

}  // namespace player
