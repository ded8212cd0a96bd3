#include "player/lighting/reflection/reflection_probe.hpp"

#include <bit>

#include "player/lighting/reflection/scene_source.hpp"
#include "player/provider.hpp"

namespace player {
namespace {

/// The larger levels are for surfaces so smooth that a box filter serves.
constexpr int kLargestPrefiltered = 32;

}  // namespace

ReflectionProbe::ReflectionProbe(glm::vec3 centre, int side) : centre_(centre), cube_(newCube(side)) {}

gl::Texture ReflectionProbe::newCube(int side) {
    return gl::Texture(
        {.size = glm::ivec2(side), .format = gl::Format::Rgba16F, .sampling = {gl::Filter::Mipmap}, .cube = true});
}

View viewOfCubeFace(glm::vec3 centre, int side, int face) {
    // Yaw and pitch, in right angles, for OpenGL's order of faces as probe.glsl reads them.
    constexpr std::array<glm::vec2, ReflectionProbe::kFaces> kAngles{
        {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {0, 0}, {2, 0}}};
    const glm::vec2 angles = kAngles.at(face) * glm::radians(90.F);
    return {{.eye = centre, .yaw = angles.x, .pitch = angles.y, .fov = 90}, glm::ivec2(side)};
}

void ReflectionProbe::fillFace(int face, const SceneTarget& scene, const AmbientModel& ambient) {
    staging_.reserve(cube_.size(), false);
    gl::draw({staging_, engineProgram("common/screen.vert", "reflection/probe_face.frag")}, sourceUniforms(scene),
             ambient);
    staging_.bind();
    cube_.fillFaceFromTarget(face);
}

/// Each level is a row of the staging target, as high above its foot as it is large.
void ReflectionProbe::prefilter() {
    cube_.buildMipmaps();
    const int largest = std::min(kLargestPrefiltered, side() / 2);
    staging_.reserve({kFaces * largest, 2 * largest}, false);
    for (int size = largest; size >= 1; size /= 2) {
        gl::draw({.target = staging_,
                  .program = engineProgram("common/paste.vert", "reflection/prefilter.frag"),
                  .shape = gl::kQuad,
                  .viewport = gl::Rect{{0, size}, {kFaces * size, 2 * size}}},
                 gl::Uniforms{{"uProbe", cube_},
                              {"uProbeSide", static_cast<float>(side())},
                              {"uLevelSide", static_cast<float>(size)}});
    }
    for (int size = largest; size >= 1; size /= 2) {
        const int level = std::countr_zero(static_cast<unsigned>(side() / size));
        for (int face = 0; face < kFaces; ++face) cube_.fillFaceFromTarget(face, level, {face * size, size});
    }
}

}  // namespace player
