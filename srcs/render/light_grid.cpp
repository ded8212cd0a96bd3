#include "render/light_grid.hpp"

#include "gl/state.hpp"

namespace render {
namespace {

constexpr int kSide = 48;  // GRID in shaders/engine/grid.glsl
constexpr int kQuarters = 4;
constexpr int kQuarterRows = kSide * kSide / kQuarters;

}  // namespace

bool LightGrid::update(const Frame& frame, Work& work, const Shadows& shadows, const gl::Shapes& shapes) {
    const gl::Program& program = work.use("screen.vert", "light_grid.frag");
    const Work::State state{work.state().tuning, work.animated("light_grid.frag") ? work.state().time : 0};
    const bool sudden = cells_.resize({kSide, kSide * kSide}) || state.tuning != state_.tuning ||
                        std::abs(state.time - state_.time) > 1;
    if (sudden || state != state_ || shadows.othersVersion() != othersVersion_) staleQuarters_ = kQuarters;
    state_ = state;
    othersVersion_ = shadows.othersVersion();

    const int quarters = sudden || frame.samples > 0 ? staleQuarters_ : std::min(staleQuarters_, 1);
    shadows.describeTo(program);
    cells_.bind();
    for (int i = 0; i < quarters; ++i) {
        gl::apply(
            {.scissor = gl::Region{{0, nextQuarter_ * kQuarterRows}, {kSide, (nextQuarter_ + 1) * kQuarterRows}}});
        shapes.screen();
        nextQuarter_ = (nextQuarter_ + 1) % kQuarters;
    }
    staleQuarters_ -= quarters;
    return quarters > 0;
}

}  // namespace render
