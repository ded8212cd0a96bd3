// The box mesh whose fragments march a work.
#pragma once

#include "player/frame/view.hpp"

namespace player {

/// The uniforms of shaders/engine/common/box.vert and hall/box_edges.vert.
struct BoxUniforms {
    glm::mat4 uClipFromObject;
    glm::vec3 uHalfSize;
    GL_UNIFORMS(uClipFromObject, uHalfSize)

    static BoxUniforms of(const core::Box& box, const View& view) { return {view.clipFromObject(box), box.halfSize}; }
};

/// The uniforms of shaders/engine/works/box.glsl.
inline gl::SetUniforms objectUniforms(const core::Box& box) {
    return gl::setting(
        {{"uWorldFromObject", box.worldFromObject()}, {"uHalfSize", box.halfSize}, {"uMetresPerUnit", box.scale}});
}

/// An argument of gl::draw that sets the uniforms of shaders/engine/works/ray.glsl, and of all that it includes.
struct RayUniforms {
    const core::Box& box;
    const View& rays;

    void operator()(const gl::Program& program) const;
};

/// The matrix with its near plane only `metres` ahead. Its depths are then just above 0, and so before all else.
glm::mat4 withNearPlaneAt(float metres, glm::mat4 clipFromObject);

/// A cube from -1 to 1, for shaders/engine/common/box.vert.
const gl::Geometry& proxyMesh();

/// Scales and places that cube as the box.
BoxUniforms proxyPlacement(const core::Box& box, const View& view);

/// Chooses the faces to draw, so that each ray gets exactly one fragment.
gl::State proxyState(const core::Box& box, const View& view);

/// Draws the box's edges, and tints the faces that are drawn: the front ones green, or from inside the back ones
/// orange.
void showProxyBox(const core::Box& box, const SceneTarget& scene);

/// Runs a work's program once for each ray that meets its box. `uniforms` sets the work's own uniforms.
void drawProxyBox(const gl::Target& target, const gl::Program& program, const core::Box& box, const View& rays,
                  const gl::SetUniforms& uniforms);

}  // namespace player
