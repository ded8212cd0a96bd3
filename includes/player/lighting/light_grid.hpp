// The light that reaches each cell of a volume or a glass through its medium, so that no ray has to march to the light.
#pragma once

#include "player/works/marched_work.hpp"

namespace player {

class LightGrid {
public:
    LightGrid();

    /// Returns false if the grid was up to date. In a moving picture, the clock's changes come a few slices a frame.
    bool update(MarchedWork& work, const FrameContext& context);
    const gl::Texture& cells() const { return cells_[0]; }

private:
    gl::Target cells_{{{gl::Format::Rgba8, {gl::Filter::Linear}}}};
    CacheJob job_{kLightGridSlices};
    int nextSlice_ = 0;
};

}  // namespace player
