// Something to draw into: a framebuffer with the textures attached to it.
#pragma once

#include <glm/vec4.hpp>
#include <memory>
#include <vector>

#include "base/image.hpp"
#include "gl/texture.hpp"

namespace gl {

/// Pixels, from the bottom left corner.
struct Region {
    glm::ivec2 low{0};
    glm::ivec2 high{0};
};

class Target {
public:
    struct Layer {
        Format format = Format::Rgba8;
        Sampling sampling{};
    };

    Target() = default;
    /// A depth layer comes last.
    explicit Target(std::vector<Layer> layers) : layers_(std::move(layers)) {}

    /// True when the size is new, and the contents are therefore zero again.
    bool resize(glm::ivec2 size);
    /// Draws into some of another target's layers from now on, until that one is resized.
    void share(const Target& owner, std::initializer_list<size_t> layers);
    glm::ivec2 size() const { return textures_.empty() ? glm::ivec2(0) : textures_[0]->size(); }
    const Texture& operator[](size_t layer) const { return *textures_.at(layer); }

    /// Draws go here from now on, over the whole of it.
    void bind() const;
    /// Binds it too. Depth is cleared to far.
    void clear(glm::vec4 colour = {}) const;

    /// Each binds the destination.
    void copyColourTo(const Target& other, const Region& region, glm::ivec2 shift = {}) const;
    void copyDepthTo(const Target& other) const;
    void copyToWindow() const;

    base::Image readImage() const;
    /// The first layer, its bottom row first.
    std::vector<glm::vec4> readFloats() const;
    std::vector<float> readDepths() const;

private:
    void attach() const;
    void copy(GLuint destination, const Region& region, GLbitfield what, glm::ivec2 shift = {}) const;
    void read(GLenum channels, GLenum type, void* pixels) const;

    Handle handle_{Object::Framebuffer};
    std::vector<Layer> layers_;
    std::vector<std::shared_ptr<const Texture>> textures_;
};

}  // namespace gl
