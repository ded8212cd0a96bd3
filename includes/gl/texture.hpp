// Flat textures, cube maps and volumes.
#pragma once

#include <glm/vec2.hpp>

#include "gl/handle.hpp"

namespace gl {

/// Screen is Bytes in a window's order, which llvmpipe copies, stretches and blends by a quick path of its own.
enum class Format { Rgba8, Rgba16F, Rgba32F, R32F, Depth, Srgba8, Bgra8 };
enum class Filter { Nearest, Linear, Mipmap, NearestMipmap };
enum class Wrap { Clamp, Repeat };

struct Sampling {
    Filter filter = Filter::Nearest;
    Wrap wrap = Wrap::Clamp;
};

struct TextureOptions {
    glm::ivec2 size{1};
    Format format = Format::Rgba8;
    Sampling sampling{};
    bool cube = false;
    int depth = 0;                 ///< of a volume
    const void* pixels = nullptr;  ///< four bytes each for Bytes and Srgb, otherwise floats; a cube's faces in a row
};

class Texture {
public:
    explicit Texture(const TextureOptions& options);

    GLuint id() const { return handle_.id(); }
    glm::ivec2 size() const { return size_; }
    int depth() const { return depth_; }
    GLenum shape() const { return shape_; }

    /// Of a flat texture of bytes.
    void fill(const void* pixels) const;
    void sampleAs(Sampling sampling) const;
    /// From the present contents.
    void buildMipmaps() const;
    /// Of a cube, from the bound target.
    void fillFaceFromTarget(int face) const;

private:
    Handle handle_{Object::Texture};
    glm::ivec2 size_;
    int depth_;
    GLenum shape_;
};

}  // namespace gl
