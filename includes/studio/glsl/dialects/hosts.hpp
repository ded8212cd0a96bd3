// The rows of the table of dialects, and what several of them share.
#pragma once

#include "studio/glsl/dialects/dialect.hpp"

namespace glsl::hosts {

Dialect bonzomatic();
Dialect bookOfShaders();
Dialect fragmentarium();
Dialect isf();
Dialect kodeLife();
Dialect sandbox();
Dialect shaderPixel();
Dialect shadertoy();
Dialect twigl();
Dialect vsCode();
Dialect webPage();

/// The picture that the comment on a sampler's line names, as in `uniform sampler2D u_tex0; // moon.jpg`, or else a
/// PNG of the sampler's own name.
show::Channel pictureFor(const Declaration& sampler);

/// Gives each of the samplers a picture, or a buffer where its name asks for one, as The Book of Shaders does.
show::CanvasPasses withPictures(show::CanvasPass pass, const Declarations& samplers);

/// The one pass of a page, which becomes a buffer of bytes if a channel reads its last frame.
show::CanvasPasses withLastFrame(show::CanvasPass pass);

}  // namespace glsl::hosts
