// Small passes over whole textures, which several parts of the frame use.
#pragma once

#include "gl/state.hpp"
#include "gl/target.hpp"

namespace player {

/// Stretches a texture over the viewport, which is the whole target by default.
void paste(const gl::Texture& source, const gl::Target& into, std::optional<gl::Rect> viewport = {},
           gl::Blend blend = gl::Blend::Replace);

/// A separable Gaussian blur, whose standard deviation is about twice `spread` texels. `between` holds its first half.
void blur(const gl::Texture& source, float spread, gl::Target& between, const gl::Target& into,
          std::optional<gl::Rect> viewport = {});

}  // namespace player
