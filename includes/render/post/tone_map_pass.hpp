// From a still's linear light to display colours: bloom, the tone map and dithering.
#pragma once

#include "render/post/bloom_pass.hpp"

namespace render {

class ToneMapPass {
public:
    const gl::Target& draw(const gl::Target& light, const View& view, const BloomUniforms& bloom);

private:
    gl::Target picture_{{{gl::Format::Bgra8}}};
};

}  // namespace render
