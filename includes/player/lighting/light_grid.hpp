// The light that reaches each cell of a volume or a glass through its medium, so that no ray has to march to the light.
#pragma once

#include "player/works/marched_work.hpp"

namespace player {

class LightGrid {
public:
    LightGrid();

    /// Returns false if the grid was up to date. In a moving picture, the clock's changes come a few slices a frame.
    bool update(const Frame& frame, MarchedWork& work, const LightList& lights);
    const gl::Texture& cells() const { return cells_[0]; }

private:
    gl::Target cells_{{{gl::Format::Rgba8, {gl::Filter::Linear}}}};
    std::optional<Work::State> state_;
    uint64_t othersVersion_ = 0;
    int staleSlices_ = 0;
    int nextSlice_ = 0;
    float credit_ = 0;  // slices; a far medium earns less than one in a frame
};

}  // namespace player
