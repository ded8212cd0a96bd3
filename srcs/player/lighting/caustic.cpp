#include "player/lighting/caustic.hpp"

#include "player/lighting/receiver.hpp"

namespace player {
namespace {

constexpr Pass kPhotons{"common/screen.vert", "works/media/photons.frag"};
constexpr float kTexelsPerPhoton = 1.3F;  // along each side

}  // namespace

void drawCaustic(MarchedWork& glass, const View& light, const gl::Target& map, gl::Target& photons) {
    const core::Box& box = glass.exhibit().box;
    View rays = light.respaced(kTexelsPerPhoton);
    rays.samples = rays.samplesIn(light.screenRectOf(box)).intersection(rays.samples);
    photons.reserve(rays.size(), false);
    gl::draw({photons, glass.program(kPhotons)}, glass.uniforms(), RayUniforms{box, rays},
             ReceiverUniforms::of(glass.show(), glass.exhibit()),
             gl::Uniforms{{"uMapFromWorld", light.clipFromWorld()}, {"uMapSize", map.size()}});
    gl::draw(
        {map,
         engineProgram("lighting/caustic.vert", "lighting/caustic.frag"),
         {.blend = gl::Blend::Add},
         {GL_TRIANGLES, 6 * rays.size().x * rays.size().y}},
        gl::Uniforms{
            {"uLandings", photons[0]}, {"uPowers", photons[1]}, {"uPhotons", rays.size()}, {"uMapSize", map.size()}});
}

}  // namespace player
