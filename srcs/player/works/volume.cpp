// A volume: a medium that fills its proxy box, marched as far as whatever is behind or inside it.
#include "player/works/medium_work.hpp"
#include "player/works/ray_mask.hpp"

namespace player {
namespace {

constexpr Pass kVolume{"common/box.vert", "works/media/volume.frag"};

class Volume : public MediumWork {
public:
    using MediumWork::MediumWork;

private:
    void march(const View& rays, const SceneTarget& scene, const FrameContext& context) override {
        const core::Box& box = exhibit().box;
        drawBackdrop(rays, scene, context.scratch.backdrop);
        maskRays(box, rays, scene, context.scratch);
        marchInBox(kVolume, box, rays, context, mediumBefore(context.scratch.backdrop), lighting(context));
    }

    void composite(const LayerImage& layer, const SceneTarget& scene, const FrameContext& context) override {
        compositeMedium(layer, exhibit().box, scene, context.scratch);
    }
};

const auto kVolumeKind = KindRegistration::of<Volume>("volume");

}  // namespace
}  // namespace player
