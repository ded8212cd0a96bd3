// One buffer of a canvas, flat or a cubemap. It is double-buffered, so that its pass can read its last picture.
#pragma once

#include "gl/target.hpp"
#include "show/canvas_pass.hpp"

namespace player {

class CanvasBuffer {
public:
    explicit CanvasBuffer(const show::CanvasPass& pass);

    /// True when it is empty again.
    bool resize(glm::ivec2 size);
    void clear() const;
    /// `draw` is called once, or for each face of a cubemap.
    void fill(const std::function<void(const gl::Target& into, int face)>& draw);

    const gl::Texture& finished() const { return cubemaps_.empty() ? targets_[0][0] : cubemaps_[0]; }

private:
    bool isCubemap_;
    std::vector<gl::Target> targets_;    // the finished one first; a cubemap has one, for a face
    std::vector<gl::Texture> cubemaps_;  // the finished one first
};

}  // namespace player
