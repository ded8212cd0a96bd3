#include "gl/texture.hpp"

#include "gl/caps.hpp"

namespace gl {
namespace {

struct Layout {
    GLint stored;
    GLenum channels;
    GLenum type;
};

constexpr std::array<Layout, 7> kLayouts{{{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
                                          {GL_RGBA16F, GL_RGBA, GL_FLOAT},
                                          {GL_RGBA32F, GL_RGBA, GL_FLOAT},
                                          {GL_R32F, GL_RED, GL_FLOAT},
                                          {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT},
                                          {GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE},
                                          {GL_RGBA, GL_BGRA, GL_UNSIGNED_BYTE}}};

/// Binds the texture on a unit that no program reads, so that editing a texture never disturbs a draw being set up.
void bindForEditing(const Texture& texture) {
    glActiveTexture(GL_TEXTURE0 + caps().textureUnits - 1);
    glBindTexture(texture.shape(), texture.id());
}

}  // namespace

GLint storageOf(Format format) { return kLayouts.at(static_cast<size_t>(format)).stored; }

Texture::Texture(const TextureOptions& options)
    : size_(options.size),
      depth_(options.depth),
      shape_(options.cube          ? GL_TEXTURE_CUBE_MAP
             : options.line        ? GL_TEXTURE_1D
             : options.samples > 0 ? GL_TEXTURE_2D_MULTISAMPLE
             : depth_ > 0          ? GL_TEXTURE_3D
                                   : GL_TEXTURE_2D),
      filters_(caps().filtersFloats || (options.format != Format::Rgba32F && options.format != Format::R32F)) {
    const auto [stored, channels, type] = kLayouts.at(static_cast<size_t>(options.format));
    bindForEditing(*this);
    if (shape_ == GL_TEXTURE_2D_MULTISAMPLE) {
        glTexImage2DMultisample(shape_, options.samples, stored, size_.x, size_.y, GL_TRUE);
        return;
    }
    if (shape_ == GL_TEXTURE_1D) glTexImage1D(shape_, 0, stored, size_.x, 0, channels, type, options.pixels);
    if (shape_ == GL_TEXTURE_2D) glTexImage2D(shape_, 0, stored, size_.x, size_.y, 0, channels, type, options.pixels);
    if (shape_ == GL_TEXTURE_3D)
        glTexImage3D(shape_, 0, stored, size_.x, size_.y, depth_, 0, channels, type, options.pixels);
    const auto* faces = static_cast<const uint32_t*>(options.pixels);
    const size_t words = type == GL_FLOAT ? 4 : 1;  // in a texel
    for (size_t face = 0; face < 6 && options.cube; ++face) {
        // An empty cube gets its levels here, since llvmpipe would compile a shader to fill them.
        for (int level = 0; size_.x >> level > 0 && (level == 0 || faces == nullptr); ++level)
            glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, level, stored, size_.x >> level, size_.y >> level, 0,
                         channels, type, faces == nullptr ? nullptr : faces + face * words * size_.x * size_.y);
    }
    sampleAs(options.sampling);
    if (options.sampling.filter >= Filter::Mipmap && (options.pixels != nullptr || !options.cube)) buildMipmaps();
}

void Texture::sampleAs(Sampling sampling) const {
    constexpr std::array kShrinking{GL_NEAREST, GL_LINEAR, GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR_MIPMAP_NEAREST};
    constexpr std::array kWraps{GL_CLAMP_TO_EDGE, GL_REPEAT, GL_MIRRORED_REPEAT};
    if (!filters_) sampling.filter = Filter::Nearest;
    bindForEditing(*this);
    glTexParameteri(shape_, GL_TEXTURE_MAG_FILTER, sampling.filter == Filter::Nearest ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(shape_, GL_TEXTURE_MIN_FILTER, kShrinking.at(static_cast<size_t>(sampling.filter)));
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R})
        glTexParameteri(shape_, axis,
                        kWraps.at(static_cast<size_t>(
                            axis == GL_TEXTURE_WRAP_T ? sampling.wrapOfRows.value_or(sampling.wrap) : sampling.wrap)));
}

void Texture::fill(const void* pixels) const {
    bindForEditing(*this);
    glTexSubImage2D(shape_, 0, 0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

void Texture::buildMipmaps(int levels) const {
    if (!filters_) return;
    bindForEditing(*this);
    glTexParameteri(shape_, GL_TEXTURE_MAX_LEVEL, levels);
    glGenerateMipmap(shape_);
}

void Texture::fillFaceFromTarget(int face, int level, glm::ivec2 corner) const {
    bindForEditing(*this);
    glCopyTexSubImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, level, 0, 0, corner.x, corner.y, size_.x >> level,
                        size_.y >> level);
}

}  // namespace gl
