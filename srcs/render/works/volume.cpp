// A volume: a medium that fills its proxy box, marched as far as whatever is behind or inside it.
#include "render/works/medium_work.hpp"

namespace render {
namespace {

constexpr Pass kVolume{"common/box.vert", "works/media/volume.frag"};

class Volume : public MediumWork {
public:
    using MediumWork::MediumWork;

private:
    void march(const View& rays, const SceneTarget& scene, const FrameContext& context) override {
        const scene::Box& box = exhibit().box;
        drawBackdrop(rays, scene, context.scratch.backdrop);
        maskRays(box, rays, scene, context.scratch);
        drawProxyBox(kVolume, box, rays, context, mediumBefore(context.scratch.backdrop), lighting(context));
    }

    void composite(const LayerImage& layer, const SceneTarget& scene, const FrameContext& context) override {
        compositeMedium(layer, exhibit().box, scene, context.scratch);
    }
};

const auto kRegistered = KindRegistration::of<Volume>("volume");

}  // namespace
}  // namespace render
