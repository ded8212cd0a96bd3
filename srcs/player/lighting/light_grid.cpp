#include "player/lighting/light_grid.hpp"

#include "player/frame/visible_set.hpp"

namespace player {
namespace {

constexpr int kSide = 48;  // GRID in shaders/engine/works/media/grid.glsl
constexpr Pass kPass{"common/screen.vert", "works/media/light_grid.frag"};

}  // namespace

LightGrid::LightGrid() { cells_.resize({kSide, kSide * kSide}); }

bool LightGrid::update(MarchedWork& work, const FrameContext& context) {
    const LightList& lights = context.lights;
    const LightRefs own{lights.reaching(work.exhibit()).at(0)};
    const Stamp stamp = work.stampSeenBy(kPass) + Stamp{0, own[0]->othersVersion};
    const float coverage = screenCoverage(work.exhibit().box, context.frame.camera);
    const int slices = kSide / kLightGridSlices.steps * context.scheduler.plan(job_, stamp, coverage);
    for (int left = slices; left > 0;) {
        const int run = std::min(left, kSide - nextSlice_);
        const gl::Rect rows{{0, nextSlice_ * kSide}, {kSide, (nextSlice_ + run) * kSide}};
        gl::draw({.target = cells_, .program = work.program(kPass), .state = {.scissor = rows}}, work.uniforms(),
                 gl::Uniforms{{"uLight", work.ownLight()}}, lights.uniformsFor(own));
        nextSlice_ = (nextSlice_ + run) % kSide;
        left -= run;
    }

    return slices > 0 || job_.isStale();
}

}  // namespace player
