// Flat textures and cube maps.
#pragma once

#include <glm/vec2.hpp>

#include "gl/handle.hpp"

namespace gl {

enum class Format { Bytes, Halves, Floats, OneFloat, Depth };
enum class Filter { Nearest, Linear, Mipmap, NearestMipmap };
enum class Wrap { Clamp, Repeat };

struct Sampling {
    Filter filter = Filter::Nearest;
    Wrap wrap = Wrap::Clamp;
};

struct TextureOptions {
    glm::ivec2 size{1};
    Format format = Format::Bytes;
    Sampling sampling{};
    bool cube = false;
    const void* pixels = nullptr;  ///< four bytes each for Bytes, otherwise floats
};

class Texture {
public:
    explicit Texture(const TextureOptions& options);

    GLuint id() const { return handle_.id(); }
    glm::ivec2 size() const { return size_; }
    GLenum shape() const { return shape_; }

    void sampleAs(Sampling sampling) const;
    /// From the present contents.
    void buildMipmaps() const;
    /// Of a cube, from the bound target.
    void fillFaceFromTarget(int face) const;

private:
    Handle handle_{Object::Texture};
    glm::ivec2 size_;
    GLenum shape_;
};

}  // namespace gl
