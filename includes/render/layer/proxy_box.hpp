// The box mesh whose fragments march a work, and the passes that prepare its rays.
#pragma once

#include "render/layer/layer_scratch.hpp"
#include "render/raster/box_edges.hpp"

namespace render {

/// One fragment for each ray: the box's front faces from outside, and its back faces once the near plane can reach it.
gl::State proxyBoxState(const scene::Box& box, const View& view);

/// From inside, the mesh is a little larger than the box, or a face that the eye all but touches could miss some rays.
BoxUniforms proxyMeshOf(const scene::Box& box, const View& view);

/// Of shaders/engine/works/anchor.glsl, for a pass that is perturbed round a point of the work's own space.
struct AnchorUniforms {
    glm::vec3 uAnchor, uAnchorRest, uBoxLow, uBoxHigh;
    GL_UNIFORMS(uAnchor, uAnchorRest, uBoxLow, uBoxHigh)

    static AnchorUniforms of(const scene::Box& box, glm::dvec3 anchor);
};

/// Of shaders/engine/works/box.glsl.
struct ObjectUniforms {
    glm::mat4 uWorldFromObject;
    glm::vec3 uHalfSize;
    float uMetresPerUnit;
    GL_UNIFORMS(uWorldFromObject, uHalfSize, uMetresPerUnit)

    static ObjectUniforms of(const scene::Box& box) { return {box.worldFromObject(), box.halfSize, box.scale}; }
};

/// The uniforms of shaders/engine/works/ray.glsl and all that it includes, as an argument of gl::draw.
struct RayUniforms {
    const scene::Box& box;
    const View& rays;

    void operator()(const gl::Program& program) const;
};

/// Where a solid's cones stopped.
struct HeadStartUniforms {
    gl::Sampler uHeadStart;
    glm::vec2 uHeadStartFromRay;
    GL_UNIFORMS(uHeadStart, uHeadStartFromRay)
};

/// Empties the scratch rays, and masks those that miss the box, are hidden by the scene, or whose cones found nothing.
void maskRays(const scene::Box& box, const View& rays, const SceneTarget& scene, const LayerScratch& scratch,
              const HeadStartUniforms* cones = nullptr);

/// Resamples the scene at those rays.
void drawBackdrop(const View& rays, const SceneTarget& scene, gl::Target& backdrop);

}  // namespace render
