#include "gl/texture.hpp"

#include <array>

namespace gl {
namespace {

struct Layout {
    GLint stored;
    GLenum channels;
    GLenum type;
};

constexpr std::array<Layout, 5> kLayouts{{{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
                                          {GL_RGBA16F, GL_RGBA, GL_FLOAT},
                                          {GL_RGBA32F, GL_RGBA, GL_FLOAT},
                                          {GL_R32F, GL_RED, GL_FLOAT},
                                          {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT}}};

/// On a unit that no program reads, so that editing a texture never disturbs a draw being set up.
void bindForEditing(GLuint texture) {
    glActiveTexture(GL_TEXTURE15);
    glBindTexture(GL_TEXTURE_2D, texture);
}

}  // namespace

Texture::Texture(const TextureOptions& options) : size_(options.size), format_(options.format) {
    const Layout& layout = kLayouts.at(static_cast<size_t>(format_));
    bindForEditing(id());
    glTexImage2D(GL_TEXTURE_2D, 0, layout.stored, size_.x, size_.y, 0, layout.channels, layout.type, options.pixels);
    sampleAs(options.sampling);
    if (options.sampling.filter == Filter::Mipmap) buildMipmaps();
}

void Texture::sampleAs(Sampling sampling) const {
    const GLint enlarging = sampling.filter == Filter::Nearest ? GL_NEAREST : GL_LINEAR;
    const GLint shrinking = sampling.filter == Filter::Mipmap ? GL_LINEAR_MIPMAP_LINEAR : enlarging;
    const GLint wrap = sampling.wrap == Wrap::Repeat ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    bindForEditing(id());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, enlarging);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, shrinking);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
}

void Texture::buildMipmaps() const {
    bindForEditing(id());
    glGenerateMipmap(GL_TEXTURE_2D);
}

}  // namespace gl
