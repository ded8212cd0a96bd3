// A camera over a grid of samples: the visitor's pixels, a work's rays, a shadow map, or one face of a probe.
#pragma once

#include "gl/draw.hpp"
#include "player/frame/frame.hpp"
#include "player/frame/portal_culler.hpp"

namespace player {

/// The uniforms of shaders/engine/common/view.glsl.
struct ViewUniforms {
    glm::vec2 uClipFromSample, uFirstSample;
    float uNear, uPixelAngle, uRayAngle, uNoiseShift;
    GL_UNIFORMS(uClipFromSample, uFirstSample, uNear, uPixelAngle, uRayAngle, uNoiseShift)
};

/// A map of the plane that scales and then shifts. A shader gets it as one vec4.
struct Affine {
    glm::vec2 scale{1};
    glm::vec2 offset{0};

    Affine operator*(const Affine& first) const { return {scale * first.scale, scale * first.offset + offset}; }
    Affine inverse() const { return {1.F / scale, -offset / scale}; }
    glm::vec4 packed() const { return {scale, offset}; }
};

/// The map from a texture's texels to its coordinates.
inline Affine uvFromTexel(const gl::Texture& texture) { return {texture.texelSize()}; }

/// Radians. A photograph, and a still with samples enough, resolve at least this, so that a small picture has the same
/// shapes as a large one.
constexpr float kCoarsestDetail = 0.002F;

/// The grid covers the whole picture from its corner. A view draws one rectangle of it, into the corner of a target.
struct View {
    core::Camera camera;
    glm::ivec2 pixels;             ///< of the whole picture
    gl::Rect samples{{}, pixels};  ///< those of the grid that are drawn
    float spacing = 1;             ///< pixels from one sample to the next
    glm::vec2 jitter{0};           ///< how far the picture is shifted, in samples
    ViewMode mode = ViewMode::Lit;
    int number = 0;          ///< in the sequence of noises
    float finestDetail = 1;  ///< in pixels, that the picture's samples can resolve

    float mipBias = 0;    ///< the more samples a pixel gathers, the sharper each may be
    float footprint = 1;  ///< in pixels, over which a sample filters a canvas

    /// A sample in the middle of each of the frame's pixels.
    static View of(const Frame& frame);
    /// The whole picture on another grid.
    View respaced(float pixelsPerSample) const;
    /// This view with the jitter and the noise of one sample, in a sequence that repeats after `period`.
    View jittered(int sample, int period) const;

    float aspect() const { return static_cast<float>(pixels.x) / static_cast<float>(pixels.y); }
    float pixelAngle() const { return 2 * camera.slope() / static_cast<float>(pixels.y); }
    glm::ivec2 size() const { return samples.size(); }
    /// The map from a target's fragment coordinates to the whole picture's pixels.
    Affine pixelFromSample() const { return {glm::vec2(spacing), (glm::vec2(samples.low) - jitter) * spacing}; }
    glm::mat4 clipFromView() const;
    glm::mat4 clipFromWorld() const { return clipFromView() * glm::inverse(camera.worldFromView()); }
    /// Worked out in doubles, so that it is as precise in the last room as in the first.
    glm::mat4 clipFromObject(const core::Box& box) const;

    /// The part of the whole picture that may show the box.
    ScreenRect screenRectOf(const core::Box& box) const;
    ScreenRect screenRectOf(const core::Aabb& inWorld) const;
    /// The samples of the grid that cover that part, with one to spare on each side.
    gl::Rect samplesIn(const ScreenRect& rect) const;
    /// The scissor rectangle, in this view's target, of the samples that cover `rect`.
    gl::Rect scissorFor(const ScreenRect& rect) const;

    ViewUniforms uniforms() const;
    /// Two arguments of gl::draw, for view_ray.glsl and view_mode.glsl.
    gl::SetUniforms rayUniforms() const { return gl::setting({{"uViewFromClip", glm::inverse(clipFromView())}}); }
    gl::SetUniforms modeUniforms() const { return gl::setting({{"uViewMode", static_cast<int>(mode)}}); }
};

/// The target in which the hall and the works meet: colour and depth. Alpha is how far a pixel is a source of bloom.
struct SceneTarget {
    const gl::Target& target;
    View view;

    bool blank = false;        ///< nothing has been drawn into it
    bool smoothEdges = false;  ///< the hall in it is anti-aliased
    bool hallFollows = false;  ///< the hall is drawn afterwards, so there is nothing to blend an outline with

    /// A target of bytes is the visitor's moving picture. Each pass tone-maps what it writes there, since a pass of its
    /// own would cost a CPU a sixth of the frame. Every other target holds linear light.
    bool isToneMapped() const { return target.format() == gl::Format::Bgra8; }
    /// Gives a program the view and the encoding, so that it is an argument of gl::draw.
    void operator()(const gl::Program& program) const;
};

}  // namespace player
