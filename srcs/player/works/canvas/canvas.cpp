// A canvas: a flat picture in one of the hosts' dialects, drawn into a texture of its own and hung as a panel.
#include "player/hall/panel_pass.hpp"
#include "player/works/abilities.hpp"
#include "player/works/canvas/canvas_picture.hpp"
#include "player/works/warm_up.hpp"

namespace player {
namespace {

class Canvas : public Work, public FlatWork {
public:
    using Work::Work;

    bool animated() const override { return passes_.animated(); }
    bool listens() const override { return passes_.listens(); }
    bool readsAny(std::initializer_list<show::Quantity> quantities) const override {
        return passes_.readsAny(quantities);
    }

    void warmUp(const SceneTarget& /*scene*/, const FrameContext& /*context*/) override { picture_.warmUp(); }

    HistoryValidity update(const FrameContext& context) override {
        const bool changed = picture_.update(context.frame, allowance(context), context.progress);
        return changed ? std::max(change(), HistoryValidity::Animated) : HistoryValidity::Valid;
    }

    void draw(const SceneTarget& scene, const FrameContext& context) override {
        const core::Box& box = exhibit().box;
        const bool detailed = context.frame.quality.detailedHall;
        picture_.target()[0].sampleAs({detailed ? gl::Filter::Mipmap : gl::Filter::NearestMipmap});
        drawPanel(
            {{box.worldFromObject(), box.halfSize}, &picture_.target()[0], detailed ? 4 : 1, scene.view.footprint},
            scene);
    }

    const gl::Target& picture() const override { return picture_.target(); }

private:
    /// This canvas's share of the time that the canvases in view may take, by its size and its place on screen.
    double allowance(const FrameContext& context) const {
        const Frame& frame = context.frame;
        if (frame.fullscreenCanvas == index()) return 2 * frame.quality.canvasSeconds;
        const auto weightOf = [&](const show::Exhibit& each) {
            return each.kind().flat ? std::pow(screenCoverage(each.box, frame.camera), 1.5) : 0;
        };
        double weights = 0;
        for (const size_t seen : context.visible.seen) weights += weightOf(show().exhibits[seen]);
        const float focus = View::of(frame).screenRectOf(exhibit().box).focus();
        return frame.quality.canvasSeconds * focus * weightOf(exhibit()) / std::max(weights, 1.0);
    }

    CanvasPasses passes_{*this};
    CanvasPicture picture_{*this, passes_};
};

const auto kCanvasKind = KindRegistration::of<Canvas>("canvas");

}  // namespace
}  // namespace player
