// Which works are wholly behind what has been drawn so far.
#pragma once

#include "gl/geometry.hpp"
#include "render/cast.hpp"
#include "render/work.hpp"

namespace render {

class HidingPass {
public:
    std::set<size_t> hiddenAmong(const Cast& cast, const std::vector<Work>& works, const Shot& shot,
                                 const gl::Shapes& shapes) const;

private:
    gl::Program program_{"box.vert", "nothing.frag"};
};

}  // namespace render
