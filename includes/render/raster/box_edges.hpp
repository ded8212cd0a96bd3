// The edges of a proxy box, for the `boxes` view.
#pragma once

#include "render/view.hpp"

namespace render {

/// Of shaders/engine/common/box.vert and raster/box_edges.vert.
struct BoxUniforms {
    glm::mat4 uClipFromObject;
    glm::vec3 uHalfSize;
    GL_UNIFORMS(uClipFromObject, uHalfSize)

    static BoxUniforms of(const scene::Box& box, const View& view) { return {view.clipFromObject(box), box.halfSize}; }
};

void drawBoxEdges(const scene::Box& box, const SceneTarget& scene);

}  // namespace render
