#include "render/lighting/caustic.hpp"

#include "render/lighting/receiver.hpp"

namespace render {
namespace {

constexpr Pass kPhotons{"common/screen.vert", "works/media/photons.frag"};
constexpr float kTexelsPerPhoton = 1.3F;  // along each side

struct MapUniforms {
    glm::mat4 uMapFromWorld;
    glm::vec2 uMapSize;
    GL_UNIFORMS(uMapFromWorld, uMapSize)
};

struct SplatUniforms {
    gl::Sampler uLandings, uPowers;
    glm::vec2 uPhotons, uMapSize;
    GL_UNIFORMS(uLandings, uPowers, uPhotons, uMapSize)
};

}  // namespace

void drawCaustic(MarchedWork& glass, const View& light, const gl::Target& map, gl::Target& photons) {
    const scene::Box& box = glass.exhibit().box;
    View rays = light.respaced(kTexelsPerPhoton);
    rays.samples = rays.samplesIn(light.screenRectOf(box)).intersection(rays.samples);
    photons.reserve(rays.size(), false);
    gl::draw({photons, glass.program(kPhotons)}, glass.uniforms(), RayUniforms{box, rays},
             ReceiverUniforms::of(glass.gallery(), glass.exhibit()), MapUniforms{light.clipFromWorld(), map.size()});
    gl::draw({map,
              gl::engineProgram("lighting/caustic.vert", "lighting/caustic.frag"),
              {.blend = gl::Blend::Add},
              {GL_TRIANGLES, 6 * rays.size().x * rays.size().y}},
             SplatUniforms{photons[0], photons[1], rays.size(), map.size()});
}

}  // namespace render
