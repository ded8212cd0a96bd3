// Turns a still's linear light into its finished picture: bloom, exposure, the tone map and dithering.
#pragma once

#include "player/frame/view.hpp"

namespace player {

/// A still's light before it is finished. The coverage is read only for a transparent picture.
struct LinearPicture {
    const gl::Target& light;
    const gl::Texture& coverage;
};

class ToneMapPass {
public:
    const gl::Target& draw(const LinearPicture& linear, const View& view, const Output& output,
                           const gl::SetUniforms& bloom);

    /// Gives `picture` that size, and a format that holds the output.
    static void fit(gl::Target& picture, glm::ivec2 size, const Output& output);

private:
    gl::Target picture_{{{gl::Format::Bgra8}}};
};

}  // namespace player
