// Two-dimensional textures.
#pragma once

#include <glm/vec2.hpp>

#include "gl/handle.hpp"

namespace gl {

enum class Format { Bytes, Halves, Floats, OneFloat, Depth };
enum class Filter { Nearest, Linear, Mipmap };
enum class Wrap { Clamp, Repeat };

struct Sampling {
    Filter filter = Filter::Nearest;
    Wrap wrap = Wrap::Clamp;
};

struct TextureOptions {
    glm::ivec2 size{1};
    Format format = Format::Bytes;
    Sampling sampling{};
    const void* pixels = nullptr;  ///< four bytes each for Bytes, otherwise floats
};

class Texture {
public:
    explicit Texture(const TextureOptions& options);

    GLuint id() const { return handle_.id(); }
    glm::ivec2 size() const { return size_; }
    Format format() const { return format_; }

    void sampleAs(Sampling sampling) const;
    /// From the present contents.
    void buildMipmaps() const;

private:
    Handle handle_{Object::Texture};
    glm::ivec2 size_;
    Format format_;
};

}  // namespace gl
