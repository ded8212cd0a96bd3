// The light that reaches each cell of a volume or a glass through its medium, so that no ray has to march to the light.
#pragma once

#include "render/shadows.hpp"

namespace render {

class LightGrid {
public:
    /// In a moving picture, what only the clock has changed is refreshed a few slices a frame. True
    /// unless it is up to date.
    bool update(const Frame& frame, Work& work, const Shadows& shadows, const gl::Shapes& shapes);
    const gl::Texture& cells() const { return cells_[0]; }

private:
    gl::Target cells_{{{gl::Format::Rgba8, {gl::Filter::Linear}}}};
    Work::State state_;
    int othersVersion_ = 0;
    int staleSlices_ = 0;
    int nextSlice_ = 0;
};

}  // namespace render
