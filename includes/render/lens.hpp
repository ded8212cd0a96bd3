// A camera over a grid of rays: the visitor's, a spotlight's, or one face of a panorama.
#pragma once

#include "gl/program.hpp"
#include "gl/target.hpp"
#include "render/frame.hpp"
#include "scene/hall/portal_culler.hpp"

namespace render {

struct Lens {
    scene::Camera camera;
    glm::ivec2 rays;
    glm::ivec2 pixels;  ///< of the finished picture
    gl::Region part;    ///< of those pixels, that the rays cover
    glm::vec2 jitter;   ///< how far the picture is shifted, in rays
    View view = View::Lit;
    int number = 0;  ///< in the sequence of jitters and noises
    glm::mat4 worldFromView;
    glm::mat4 clipFromView;  ///< with the jitter
    glm::mat4 clipFromWorld;
    glm::mat4 viewFromClip;

    Lens(const scene::Camera& ofCamera, glm::ivec2 rayCount, glm::ivec2 pixelCount, glm::vec2 shift = {},
         std::optional<gl::Region> tile = {});

    bool isTile() const { return part.high - part.low != pixels; }

    /// Sets the uniforms of shaders/engine/shot.glsl.
    void describeTo(const gl::Program& program) const;
    /// And those that turn a pixel into a ray in a work's own space.
    void describeTo(const gl::Program& program, const scene::Box& box) const;
    /// The rays that may meet the box.
    gl::Region regionOf(const scene::Box& box) const;
    gl::Region regionOf(const scene::ScreenRect& rect) const;
};

}  // namespace render
