#include "player/lighting/light_grid.hpp"

#include "player/frame/visible_set.hpp"

namespace player {
namespace {

constexpr int kSide = 48;  // GRID in shaders/engine/works/media/grid.glsl
constexpr Pass kPass{"common/screen.vert", "works/media/light_grid.frag"};

/// At most a quarter of the slices. A medium's light drifts slowly, so it is refreshed more rarely than its shadow.
float slicesInAFrame(const Frame& frame, const core::Box& box) {
    constexpr float kMost = kSide / 4.F;
    const float wanted = 0.25F * frame.quality.cacheRefreshHz * screenCoverage(box, frame.camera);
    return std::min(wanted, kMost);
}

}  // namespace

LightGrid::LightGrid() { cells_.resize({kSide, kSide * kSide}); }

bool LightGrid::update(const Frame& frame, MarchedWork& work, const LightList& lights) {
    const LightRefs own{lights.reaching(work.exhibit()).at(0)};
    const Work::State state = work.stateSeenBy(kPass);
    const bool sudden = !state_ || state.tuning != state_->tuning || std::abs(state.time - state_->time) > 1;
    if (sudden || state != state_ || own[0]->othersVersion != othersVersion_) staleSlices_ = kSide;
    const bool standing = std::exchange(state_, state) == state;
    othersVersion_ = own[0]->othersVersion;

    credit_ = std::fmod(credit_, 1.F) + slicesInAFrame(frame, work.exhibit().box);
    const int most = sudden || frame.isStill() ? kSide : standing ? kSide / 4 : static_cast<int>(credit_);
    const int slices = std::min(staleSlices_, most);
    for (int left = slices; left > 0;) {
        const int run = std::min(left, kSide - nextSlice_);
        const gl::Rect rows{{0, nextSlice_ * kSide}, {kSide, (nextSlice_ + run) * kSide}};
        gl::draw({.target = cells_, .program = work.program(kPass), .state = {.scissor = rows}}, work.uniforms(),
                 gl::Uniforms{{"uLight", work.ownLight()}}, lights.uniformsFor(own));
        nextSlice_ = (nextSlice_ + run) % kSide;
        left -= run;
    }
    staleSlices_ -= slices;
    return slices > 0 || staleSlices_ > 0;
}

}  // namespace player
