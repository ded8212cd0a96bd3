// Glass: a surface that reflects and refracts, with a medium inside. What it shows of the scene is part of its layer.
#include "player/hall/mesh_pass.hpp"
#include "player/lighting/receiver.hpp"
#include "player/works/medium_work.hpp"
#include "player/works/ray_mask.hpp"

namespace player {
namespace {

constexpr Pass kGlass{"common/box.vert", "works/media/glass.frag"};

constexpr Pass kPhotons{"common/screen.vert", "works/media/photons.frag"};
constexpr float kTexelsPerPhoton = 1.3F;  // along each side

/// Caustic mapping: photons are refracted through the glass, and splatted where they land into `map`, which holds the
/// glass's shadow as an opaque thing would cast it.
void drawCaustic(MarchedWork& glass, const View& light, const gl::Target& map, gl::Target& photons) {
    const core::Box& box = glass.exhibit().box;
    View rays = light.respaced(kTexelsPerPhoton);
    rays.samples = rays.samplesIn(light.screenRectOf(box)).intersection(rays.samples);
    photons.reserve(rays.size(), false);
    gl::draw({photons, glass.program(kPhotons)}, glass.uniforms(), RayUniforms{box, rays},
             receiverUniforms(glass.show(), glass.exhibit()),
             gl::Uniforms{{"uMapFromWorld", light.clipFromWorld()}, {"uMapSize", map.size()}});
    gl::draw(
        {map,
         engineProgram("lighting/caustic.vert", "lighting/caustic.frag"),
         {.blend = gl::Blend::Add},
         {GL_TRIANGLES, 6 * rays.size().x * rays.size().y}},
        gl::Uniforms{
            {"uLandings", photons[0]}, {"uPowers", photons[1]}, {"uPhotons", rays.size()}, {"uMapSize", map.size()}});
}

class Glass : public MediumWork {
public:
    using MediumWork::MediumWork;

    RoughnessClass roughnessClass() const override { return RoughnessClass::Polished; }

    void castShadow(const View& light, const gl::Target& map, bool own) override {
        MediumWork::castShadow(light, map, own);
        if (own) drawCaustic(*this, light, map, photons_);
    }

private:
    struct Overview {
        gl::Target backdrop = LayerScratch::newBackdrop();
        glm::mat4 clipFromWorld{1};
    };

    void march(const View& rays, const SceneTarget& scene, const FrameContext& context) override {
        // A moving picture's backdrop is a little finer than the rays. A still's tiles share their overview's.
        Overview* overview = context.tiling != Tiling::None ? &overviews_[context.viewNumber] : nullptr;
        gl::Target& backdrop = overview != nullptr ? overview->backdrop : context.scratch.backdrop;

        View around = rays.respaced(context.keepsHistory ? std::max(0.7F * rays.spacing, 1.F) : rays.spacing);
        const gl::Rect own = around.samplesIn(screenRect(rays, context));
        const float margin =
            context.frame.quality.backdropMargin * static_cast<float>(std::max(own.size().x, own.size().y));
        around.samples = around.samples.intersection(own.grown(static_cast<int>(margin)));
        const bool hasScene = !context.meshes.empty();
        if (hasScene && context.tiling != Tiling::Tile) {
            drawBackdrop(around, scene, backdrop);
            if (overview != nullptr) overview->clipFromWorld = around.clipFromWorld();
        }
        if (backdrop.rect().empty()) backdrop.reserve(glm::ivec2(1), false);

        const core::Box& box = exhibit().box;
        maskRays(box, rays, scene, context.scratch);
        marchInBox(
            kGlass, box, rays, context, mediumBefore(backdrop), lighting(context), probe(context),
            gl::Uniforms{{"uBehindFromWorld", overview != nullptr ? overview->clipFromWorld : around.clipFromWorld()},
                         {"uBehindExtent", glm::vec2(backdrop.size()) * backdrop[0].texelSize()},
                         {"uWalls", hasScene ? 1.F : 0.F}});
    }

    std::map<size_t, Overview> overviews_;  // by view
    gl::Target photons_{{{gl::Format::Rgba32F}, {gl::Format::Rgba32F}}};
};

const auto kGlassKind = KindRegistration::of<Glass>("glass");

}  // namespace
}  // namespace player
