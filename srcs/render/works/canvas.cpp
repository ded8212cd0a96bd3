// A canvas: a flat picture in one of the hosts' dialects, drawn into a texture of its own and hung as a panel.
#include "glsl/dialects/canvas_shader.hpp"
#include "render/canvas/canvas_picture.hpp"
#include "render/raster/panel_pass.hpp"
#include "render/visible_set.hpp"
#include "render/works/loop_counter.hpp"

namespace render {
namespace {

class Canvas : public Work {
public:
    using Work::Work;

    bool animated() const override { return passes_.animated(); }
    bool listens() const override { return passes_.listens(); }
    bool readsAny(std::initializer_list<glsl::Quantity> quantities) const override {
        return passes_.readsAny(quantities);
    }

    std::vector<std::string> tryOut() override {
        constexpr int kSteps = 3;
        const glsl::ExhibitSource& source = exhibit().source;
        CanvasPasses passes(*this);
        passes.cubemapSide = LoopCounter::kSize.y;
        std::vector<LoopCounter> counters;
        for (size_t i = 0; i < source.passes.size(); ++i) {
            passes.program(i);  // so that an error in the code is reported without the counters in it
            counters.emplace_back(canvasVertexShader(source.passes[i]),
                                  canvasShader(source.passes[i], glsl::Loops::Reported), exhibit().file);
        }

        std::optional<std::string> warning;
        passes.beforeDraw = [&](size_t pass, glm::ivec2 size) {
            auto found = counters[pass].run(
                size, [&](const gl::Program& program) { passes.setUniforms(program, source.passes[pass], size); });
            if (!warning) warning = std::move(found);
        };
        passes.resizeBuffers(LoopCounter::kSize, source.aspect);
        passes.turnTo(state().time, stepAt(state().time));
        for (int step = 0; step < kSteps && passes.hasHistory(); ++step) {
            passes.turnTo(step / kStepsPerSecond, step);
            passes.playBuffers();
        }
        if (!passes.hasHistory()) passes.playBuffers();
        passes.beforeDraw(source.passes.size() - 1, LoopCounter::kSize);
        return warning ? std::vector{*warning} : std::vector<std::string>();
    }

    void warmUp(const SceneTarget& /*scene*/, const FrameContext& /*context*/) override { picture_.warmUp(); }

    Change update(const FrameContext& context) override {
        const bool changed = picture_.update(context.frame, allowance(context), context.progress);
        return changed ? std::max(change(), Change::Gradual) : Change::None;
    }

    void draw(const SceneTarget& scene, const FrameContext& context) override {
        const scene::Box& box = exhibit().box;
        const bool detailed = context.frame.hasDetailedHall();
        picture_.target()[0].sampleAs({detailed ? gl::Filter::Mipmap : gl::Filter::NearestMipmap});
        drawPanel({{box.worldFromObject(), box.halfSize},
                   &picture_.target()[0],
                   detailed ? 4 : 1,
                   context.frame.isStill() ? std::min(2 * scene.view.finestDetail, 1.F) : 1},
                  scene);
    }

    const gl::Target* picture() const override { return &picture_.target(); }

private:
    /// Its share of the time that the canvases in view may take, by its size on screen.
    double allowance(const FrameContext& context) const {
        const Frame& frame = context.frame;
        if (frame.filling == index()) return 2 * frame.quality.canvasSeconds;
        const auto weightOf = [&](const scene::Exhibit& each) {
            return each.kind().flat ? std::pow(screenCoverage(each.box, frame.camera), 1.5) : 0;
        };
        double weights = 0;
        for (const size_t seen : context.visible.seen) weights += weightOf(gallery().exhibits[seen]);
        return frame.quality.canvasSeconds * weightOf(exhibit()) / std::max(weights, 1.0);
    }

    CanvasPasses passes_{*this};
    CanvasPicture picture_{*this, passes_};
};

const auto kRegistered = KindRegistration::of<Canvas>("canvas");

}  // namespace
}  // namespace render
