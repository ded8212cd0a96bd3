#include "player/works/proxy_box.hpp"

#include "player/provider.hpp"

namespace player {
namespace {

bool isSeenFromInside(const core::Box& box, const View& view) {
    return box.distanceTo(view.camera.eye) <= std::max(1.1F * view.camera.nearReach(view.aspect()), 1e-3F * box.size());
}

}  // namespace

// 1. The box mesh. Each face is two triangles, which run anticlockwise when seen from outside.
const gl::Geometry& proxyMesh() {
    static const show::Mesh cube{.vertices = {{{-1, -1, -1}},
                                              {{1, -1, -1}},
                                              {{-1, 1, -1}},
                                              {{1, 1, -1}},
                                              {{-1, -1, 1}},
                                              {{1, -1, 1}},
                                              {{-1, 1, 1}},
                                              {{1, 1, 1}}},
                                 .indices = {4, 5, 7, 4, 7, 6, 1, 0, 2, 1, 2, 3,   // front and back
                                             1, 3, 7, 1, 7, 5, 2, 0, 4, 2, 4, 6,   // right and left
                                             2, 6, 7, 2, 7, 3, 4, 0, 1, 4, 1, 5},  // top and bottom
                                 .material = {}};
    return engineMesh(cube);
}

glm::mat4 withNearPlaneAt(float metres, glm::mat4 clipFromObject) {
    for (int column = 0; column < 4; ++column)
        clipFromObject[column].z = (column == 3 ? 2 * metres : 0) - clipFromObject[column].w;
    return clipFromObject;
}

BoxUniforms proxyPlacement(const core::Box& box, const View& view) {
    if (!isSeenFromInside(box, view)) return BoxUniforms::of(box, view);
    // From inside, the mesh is a little larger than the box, or a face that the eye all but touches could miss rays.
    // The view's own near plane could cut that face too.
    const glm::mat4 grown = glm::scale(view.clipFromObject(box), glm::vec3(1.01F));
    return {withNearPlaneAt(1e-4F * box.size(), grown), box.halfSize};
}

// 2. The inverse matrices, from which shaders/engine/works/ray.glsl builds each fragment's ray.
void RayUniforms::operator()(const gl::Program& program) const {
    const glm::mat4 inverseProjection = glm::inverse(rays.clipFromView());
    const glm::dmat4 inverseView = rays.camera.preciseWorldFromView();
    const glm::dmat4 inverseModel = glm::inverse(box.preciseWorldFromObject());
    program.set(gl::Uniforms{{"uViewFromClip", inverseProjection},
                             {"uObjectFromView", inverseModel * inverseView},
                             {"uClipFromObject", proxyPlacement(box, rays).uClipFromObject}});
    program.set(rays.uniforms());
    objectUniforms(box)(program);
}

// 3. The faces. From outside, the back faces are discarded. Once the near plane can cut the front faces, those are
// discarded instead.
gl::State proxyState(const core::Box& box, const View& view) {
    const gl::Cull discarded = isSeenFromInside(box, view) ? gl::Cull::Front : gl::Cull::Back;
    return {.depth = gl::Depth::Test, .cull = discarded};
}

void showProxyBox(const core::Box& box, const SceneTarget& scene) {
    constexpr float kTint = 0.14F;
    const glm::vec3 colour = isSeenFromInside(box, scene.view) ? glm::vec3(2, 0.5F, 0.05F) : glm::vec3(0.1F, 2, 0.6F);
    gl::State state = proxyState(box, scene.view);
    state.blend = gl::Blend::Over;
    gl::draw({.target = scene.target,
              .program = engineProgram("common/box.vert", "hall/box_edges.frag"),
              .state = state,
              .mesh = &proxyMesh()},
             scene, BoxUniforms::of(box, scene.view), gl::Uniforms{{"uTint", glm::vec4(colour / 4.F, kTint)}});
    gl::draw({scene.target,
              engineProgram("hall/box_edges.vert", "hall/box_edges.frag"),
              {.depth = gl::Depth::TestAndWrite},
              gl::kBoxEdges},
             scene, BoxUniforms::of(box, scene.view), gl::Uniforms{{"uTint", glm::vec4(colour, 1)}});
}

void drawProxyBox(const gl::Target& target, const gl::Program& program, const core::Box& box, const View& rays,
                  const gl::SetUniforms& uniforms) {
    gl::draw({.target = target, .program = program, .state = proxyState(box, rays), .mesh = &proxyMesh()},
             RayUniforms{box, rays}, uniforms);
}

}  // namespace player
