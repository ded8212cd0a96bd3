// "How it is made": a solid cut open at a plane, with the contours of its distance field drawn on that plane.
#pragma once

#include "render/works/marched_work.hpp"

namespace render {

/// Of shaders/engine/works/solid/solid.frag.
struct CutUniforms {
    glm::vec3 uCut{0};  ///< from the eye to the nearest point of the plane, in the work's own space; 0 for no cut
    GL_UNIFORMS(uCut)

    static CutUniforms of(const std::optional<scene::Slice>& slice, const scene::Box& box, glm::dvec3 eye);
};

/// Over the solid, once that has been composited.
void drawSlice(MarchedWork& solid, const scene::Slice& slice, const SceneTarget& scene);

}  // namespace render
