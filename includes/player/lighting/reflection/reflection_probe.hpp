// The room as it is seen from the middle of a work: a cube map of light and distance, prefiltered for rough surfaces.
#pragma once

#include "player/frame/view.hpp"
#include "player/lighting/ambient_model.hpp"

namespace player {

/// The uniforms of shaders/engine/reflection/probe.glsl.
struct ProbeUniforms {
    gl::Sampler uProbe;
    glm::vec3 uProbeCentre;
    float uProbeSide;
    GL_UNIFORMS(uProbe, uProbeCentre, uProbeSide)
};

/// The view of one face of a cube map, which a shader reads with its direction's Y and Z negated.
View viewOfCubeFace(glm::vec3 centre, int side, int face);

class ReflectionProbe {
public:
    static constexpr int kFaces = 6;

    /// `side` is a power of two.
    ReflectionProbe(glm::vec3 centre, int side);

    View viewOfFace(int face) const { return viewOfCubeFace(centre_, side(), face); }
    void fillFace(int face, const SceneTarget& scene, const AmbientModel& ambient);
    /// Makes the levels for rough surfaces again, from the faces.
    void prefilter();

    int side() const { return cube_.size().x; }
    ProbeUniforms uniforms() const { return {cube_, centre_, static_cast<float>(side())}; }

    /// A cube map in a probe's format. A shader that has no probe reads a small one.
    static gl::Texture newCube(int side);

private:
    glm::vec3 centre_;
    gl::Texture cube_;
    gl::Target staging_{{{gl::Format::Rgba16F}}};
};

}  // namespace player
