// Tables of vectors in float textures, from which the path tracer's shaders fetch the scene.
#pragma once

#include "gl/texture.hpp"

namespace studio {

/// The texture's rows have so many texels. Its last row is filled with zeros, and it has at least one.
inline gl::Texture tableOf(std::vector<glm::vec4> texels, size_t width) {
    const size_t rows = std::max<size_t>((texels.size() + width - 1) / width, 1);
    texels.resize(rows * width, glm::vec4(0));
    return gl::Texture({.size = {width, rows}, .format = gl::Format::Rgba32F, .pixels = texels.data()});
}

}  // namespace studio
