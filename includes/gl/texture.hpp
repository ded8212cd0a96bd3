// Flat textures, lines, cube maps and volumes.
#pragma once

#include "gl/handle.hpp"

namespace gl {

/// Bgra8 is a window's own order, which llvmpipe copies, stretches and blends by a quick path.
enum class Format { Rgba8, Rgba16F, Rgba32F, R32F, Depth, Srgba8, Bgra8 };

enum class Filter { Nearest, Linear, Mipmap, NearestMipmap };
enum class Wrap { Clamp, Repeat, Mirror };

struct Sampling {
    Filter filter = Filter::Nearest;
    Wrap wrap = Wrap::Clamp;
    std::optional<Wrap> wrapOfRows{};  ///< if the second coordinate's is another

    auto operator<=>(const Sampling&) const = default;
};

struct TextureOptions {
    glm::ivec2 size{1};
    Format format = Format::Rgba8;
    Sampling sampling{};
    bool cube = false;
    bool line = false;             ///< of one dimension
    int depth = 0;                 ///< of a volume
    int samples = 0;               ///< in each texel, if it is multisampled
    const void* pixels = nullptr;  ///< four bytes each in a format of bytes, otherwise floats; a cube's faces in a row
};

/// OpenGL's internal format.
GLint storageOf(Format format);

constexpr int kAllLevels = 1000;

class Texture {
public:
    explicit Texture(const TextureOptions& options);

    GLuint id() const { return handle_.id(); }
    glm::ivec2 size() const { return size_; }
    glm::vec2 texelSize() const { return 1.F / glm::vec2(size_); }
    int depth() const { return depth_; }
    GLenum shape() const { return shape_; }

    /// Replaces the texels of a flat texture of bytes.
    void fill(const void* pixels) const;
    void sampleAs(Sampling sampling) const;
    /// Makes so many smaller levels again from the largest. No others are sampled.
    void buildMipmaps(int levels = kAllLevels) const;
    /// Copies the bound target, from that corner on, into one level of one face of a cube map.
    void fillFaceFromTarget(int face, int level = 0, glm::ivec2 corner = {}) const;

private:
    Handle handle_{Object::Texture};
    glm::ivec2 size_;
    int depth_;
    GLenum shape_;
    bool filters_;  // otherwise it is sampled at the nearest texel, whatever is asked for
};

}  // namespace gl
