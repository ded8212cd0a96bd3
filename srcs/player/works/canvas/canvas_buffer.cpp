#include "player/works/canvas/canvas_buffer.hpp"

namespace player {

CanvasBuffer::CanvasBuffer(const show::CanvasPass& pass)
    : isCubemap_(pass.output == show::CanvasPass::Output::Cubemap) {
    const gl::Format format = isCubemap_ ? gl::Format::Rgba16F : pass.bytes ? gl::Format::Rgba8 : gl::Format::Rgba32F;
    for (int i = isCubemap_ ? 1 : 0; i < 2; ++i) targets_.emplace_back(std::vector<gl::Target::Attachment>{{format}});
}

bool CanvasBuffer::resize(glm::ivec2 size) {
    bool resized = false;
    for (gl::Target& target : targets_) resized = target.resize(size) || resized;
    if (!resized || !isCubemap_) return resized;
    cubemaps_.clear();
    for (int i = 0; i < 2; ++i)
        cubemaps_.emplace_back(gl::TextureOptions{.size = size, .format = gl::Format::Rgba16F, .cube = true});
    clear();
    return true;
}

void CanvasBuffer::clear() const {
    for (const gl::Target& target : targets_) target.clear();
    for (int face = 0; face < 6 && isCubemap_; ++face) cubemaps_[0].fillFaceFromTarget(face);
}

void CanvasBuffer::fill(const std::function<void(const gl::Target&, int)>& draw) {
    if (!isCubemap_) {
        if (targets_[1].format() == gl::Format::Rgba8)
            targets_[1].clear();  // GLSL Sandbox does, and it shows where code discards
        draw(targets_[1], 0);
        std::swap(targets_[0], targets_[1]);
        return;
    }
    for (int face = 0; face < 6; ++face) {
        draw(targets_[0], face);
        cubemaps_[1].fillFaceFromTarget(face);
    }
    std::swap(cubemaps_[0], cubemaps_[1]);
}

}  // namespace player
