#include "gl/target.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "gl/state.hpp"

namespace gl {

bool Target::resize(glm::ivec2 size) {
    if (size == this->size()) return false;
    textures_.clear();
    for (const Layer& layer : layers_) {
        textures_.push_back(std::make_shared<Texture>(
            TextureOptions{.size = size, .format = layer.format, .sampling = layer.sampling}));
    }
    attach();
    clear();
    return true;
}

void Target::share(const Target& owner, std::initializer_list<size_t> layers) {
    layers_.clear();
    textures_.clear();
    for (const size_t layer : layers) {
        layers_.push_back(owner.layers_.at(layer));
        textures_.push_back(owner.textures_.at(layer));
    }
    attach();
}

void Target::attach() const {
    glBindFramebuffer(GL_FRAMEBUFFER, handle_.id());
    std::vector<GLenum> colours;
    for (size_t i = 0; i < layers_.size(); ++i) {
        const bool depth = layers_[i].format == Format::Depth;
        const GLenum attachment = depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0 + i;
        glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, textures_[i]->id(), 0);
        if (!depth) colours.push_back(attachment);
    }
    if (colours.empty()) colours.push_back(GL_NONE);
    glDrawBuffers(static_cast<GLsizei>(colours.size()), colours.data());
    glReadBuffer(colours[0]);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw base::Error(fmt::format("OpenGL cannot draw {}x{} pixels here; try a smaller size", size().x, size().y));
    }
}

void Target::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, handle_.id());
    glViewport(0, 0, size().x, size().y);
}

void Target::clear(glm::vec4 colour) const {
    bind();
    apply({.depth = Depth::TestAndWrite});
    glClearColor(colour.r, colour.g, colour.b, colour.a);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void Target::copy(GLuint destination, const Region& region, GLbitfield what, glm::ivec2 shift) const {
    apply({.depth = Depth::TestAndWrite});
    glBindFramebuffer(GL_READ_FRAMEBUFFER, handle_.id());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, destination);
    const auto [low, high] = region;
    glBlitFramebuffer(low.x, low.y, high.x, high.y, low.x + shift.x, low.y + shift.y, high.x + shift.x,
                      high.y + shift.y, what, GL_NEAREST);
}

void Target::copyColourTo(const Target& other, const Region& region, glm::ivec2 shift) const {
    copy(other.handle_.id(), region, GL_COLOR_BUFFER_BIT, shift);
}

void Target::copyDepthTo(const Target& other) const { copy(other.handle_.id(), {{}, size()}, GL_DEPTH_BUFFER_BIT); }

void Target::copyToWindow() const { copy(0, {{}, size()}, GL_COLOR_BUFFER_BIT); }

void Target::read(GLenum channels, GLenum type, void* pixels) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, handle_.id());
    glReadPixels(0, 0, size().x, size().y, channels, type, pixels);
}

base::Image Target::readImage() const {
    base::Image image(size());
    read(GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    image.flip();
    return image;
}

std::vector<glm::vec4> Target::readFloats() const {
    std::vector<glm::vec4> values(static_cast<size_t>(size().x) * size().y);
    read(GL_RGBA, GL_FLOAT, values.data());
    return values;
}

std::vector<float> Target::readDepths() const {
    std::vector<float> depths(static_cast<size_t>(size().x) * size().y);
    read(GL_DEPTH_COMPONENT, GL_FLOAT, depths.data());
    return depths;
}

}  // namespace gl
