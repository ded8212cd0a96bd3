#include "render/light_grid.hpp"

#include "gl/state.hpp"

namespace render {
namespace {

constexpr int kSide = 48;  // GRID in shaders/engine/grid.glsl

/// At most a quarter of them. A medium's light drifts slowly, so it is refreshed more rarely than its shadow.
int slicesInAFrame(const Frame& frame, const scene::Box& box) {
    constexpr float kMost = kSide / 4.F;
    const float wanted = 0.25F * frame.quality.upkeepRate * Cast::prominence(box, frame.camera);
    return static_cast<int>(std::ceil(std::min(wanted, kMost)));
}

}  // namespace

bool LightGrid::update(const Frame& frame, Work& work, const Shadows& shadows, const gl::Shapes& shapes) {
    const gl::Program& program = work.use("screen.vert", "light_grid.frag");
    const Work::State state{work.state().tuning, work.animated("light_grid.frag") ? work.state().time : 0};
    const bool sudden = cells_.resize({kSide, kSide * kSide}) || state.tuning != state_.tuning ||
                        std::abs(state.time - state_.time) > 1;
    if (sudden || state != state_ || shadows.othersVersion() != othersVersion_) staleSlices_ = kSide;
    const bool standing = std::exchange(state_, state) == state;
    othersVersion_ = shadows.othersVersion();

    const int most = sudden || frame.samples > 0 ? kSide
                     : standing                  ? kSide / 4
                                                 : slicesInAFrame(frame, work.exhibit().box);
    const int slices = std::min(staleSlices_, most);
    shadows.describeTo(program);
    cells_.bind();
    for (int left = slices; left > 0;) {
        const int run = std::min(left, kSide - nextSlice_);
        gl::apply({.scissor = gl::Region{{0, nextSlice_ * kSide}, {kSide, (nextSlice_ + run) * kSide}}});
        shapes.screen();
        nextSlice_ = (nextSlice_ + run) % kSide;
        left -= run;
    }
    staleSlices_ -= slices;
    return slices > 0;
}

}  // namespace render
