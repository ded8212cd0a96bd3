// Something to draw into: a framebuffer with the textures attached to it. It holds nothing until it has a size.
#pragma once

#include "core/image.hpp"
#include "gl/rect.hpp"
#include "gl/texture.hpp"

namespace gl {

class Target {
public:
    struct Attachment {
        Format format = Format::Rgba8;
        Sampling sampling{};
        int samples = 0;  ///< in each pixel, if it is multisampled
    };

    /// A depth attachment comes last.
    explicit Target(std::vector<Attachment> attachments) : attachments_(std::move(attachments)) {}

    /// Gives its textures exactly that size. True when they are new, and therefore zero.
    bool resize(glm::ivec2 size);
    /// Draws into that much of its textures, which may be larger and hold anything. They are replaced only when they
    /// are too small or, unless `mayShrink` is false, far too large. No side of them is a power of two, for which
    /// llvmpipe would compile every shader that reads them again.
    void reserve(glm::ivec2 size, bool mayShrink = true);
    /// Frees its textures.
    void release();

    glm::ivec2 size() const { return size_; }
    Rect rect() const { return {{}, size_}; }
    const Texture& operator[](size_t attachment) const { return textures_.at(attachment); }
    const Texture& depth() const { return textures_.back(); }
    Format format() const { return attachments_[0].format; }

    /// Makes it the framebuffer that is drawn into and read from.
    void bind() const;
    /// Has draws write only so many of its colour attachments. It must be bound.
    void drawInto(size_t count = std::numeric_limits<size_t>::max()) const;
    /// Depth is cleared to far.
    void clear(glm::vec4 colour = {}, std::optional<Rect> part = {}) const;

    void copyColourTo(const Target& other, const Rect& part, glm::ivec2 shift = {}) const;
    void copyColourAndDepthTo(const Target& other, const Rect& part) const;
    void copyDepthTo(const Target& other, const Rect& part) const;
    void copyToWindow() const;

    /// The three `read` functions wait until the target is drawn.
    core::Image readImage() const;
    /// The texels of one attachment, its bottom row first.
    std::vector<glm::vec4> readFloats(int attachment = 0) const;
    std::vector<float> readDepths() const;

private:
    void allocate(glm::ivec2 size);
    GLuint id() const { return handle_ ? handle_->id() : 0; }
    void copy(GLuint destination, const Rect& part, GLbitfield what, glm::ivec2 shift = {}) const;
    void read(GLenum channels, GLenum type, void* pixels) const;

    std::vector<Attachment> attachments_;
    std::optional<Handle> handle_;
    std::vector<Texture> textures_;
    std::vector<Handle> renderbuffers_;  // in place of multisampled textures, where the driver has none
    glm::ivec2 size_{0};
    glm::ivec2 held_{0};  // the size of its attachments
};

}  // namespace gl
