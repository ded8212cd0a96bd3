// Everything that decides a picture, as plain values.
#pragma once

#include <functional>

#include "audio/track.hpp"
#include "scene/tour/tour.hpp"

namespace render {

/// In the order of the constants in shaders/engine/common/view_mode.glsl. The last has no name: only SideSurvey uses
/// it.
enum class ViewMode { Lit, Boxes, Diffuse, Specular, Occlusion, Shadow, Depth, Steps, Normal, Polish };

inline constexpr std::array kViewModeNames{"lit",    "boxes", "diffuse", "specular", "ao",
                                           "shadow", "depth", "steps",   "normal"};

/// The other modes show numbers, which are not tone-mapped.
constexpr bool showsLight(ViewMode mode) { return mode < ViewMode::Occlusion; }

/// How a moving picture trades detail for speed. The hall is always drawn at full size.
struct Quality {
    float pixelsPerRay = 1;       ///< along each side of a work; temporal upscaling fills in the rest
    bool rests = false;           ///< draws nothing more once a still picture has converged
    double canvasSeconds = 0.25;  ///< what all the canvases in a frame may take
    float upkeepRate = 1e9;  ///< how often in a second the shadows of an animated work that fills the view are redrawn
    bool detailedHall = false;  ///< multisampled in every frame, and fully shaded for each pixel
    bool floorReflection = true;

    bool operator==(const Quality&) const = default;
};

constexpr Quality kHigh{.detailedHall = true};
constexpr Quality kMedium{2.4F, true, 0.1, 30};
constexpr Quality kLow{3.6F, true, 0.025, 12, false, false};

/// How something differs from the last frame, and so how far its history can be trusted.
enum class Change {
    None,
    Slight,   ///< the light on it, or what lies behind it, has drifted
    Gradual,  ///< it is animated
    Sudden,   ///< its history is worthless
};

/// Told how many of a long job's steps are done.
using Progress = std::function<void(const std::string& job, int64_t done, int64_t total)>;

/// A thin lens, which gives a still its depth of field.
struct Lens {
    float aperture = 0;  ///< its diameter, in metres
    float focus = 1;     ///< metres ahead
};

/// What makes a still a photograph, which is path traced.
struct Photo {
    static constexpr int kUsualSamples = 64;

    int bounces = 32;  ///< the most scatterings in a path; 1 is direct light alone
    bool denoise = false;
};

enum class Encoding {
    Bytes,        ///< display colours, dithered
    SixteenBits,  ///< display colours in floats
    Radiance,     ///< linear light, without exposure or bloom
};

/// How a still's light becomes its picture.
struct Output {
    float exposure = 0;  ///< stops
    bool transparent = false;
    Encoding encoding = Encoding::Bytes;
};

struct Frame {
    glm::ivec2 size{1280, 720};
    scene::Camera camera{};
    std::optional<size_t> beyond{};   ///< the window in whose world the camera is
    std::optional<size_t> filling{};  ///< the canvas that fills the frame, in place of the camera's view
    double time = 0;
    ViewMode viewMode = ViewMode::Lit;
    Quality quality = kHigh;
    /// 0 continues a moving picture. Otherwise this is a still, with so many samples in each pixel, and it owes
    /// nothing to earlier frames.
    int samples = 0;
    int tileSide = 4096;                           ///< a still that is larger is drawn in tiles; a multiple of 4
    std::vector<scene::Tuning> tunings{};          ///< one for each exhibit
    std::shared_ptr<const audio::Track> sound{};   ///< what the works hear; none for the gallery's own piece
    std::shared_ptr<const scene::Gallery> post{};  ///< its only work, a canvas, is run over the picture
    scene::Caption caption{};
    Lens lens{};
    std::optional<Photo> photo{};
    Output output{};
    bool silenced = false;    ///< the works hear nothing
    bool panorama = false;    ///< a still of all directions, unless a canvas fills it
    float eyeSeparation = 0;  ///< metres; above 0, a still is a stereo pair

    /// With each work as the gallery describes it.
    static Frame of(const scene::Gallery& gallery);

    /// As the tour shows it at this frame's time.
    Frame on(const scene::Tour& tour) const;

    bool isStill() const { return samples > 0; }
    bool hasDetailedHall() const { return isStill() || quality.detailedHall; }
    const audio::Track& track() const;
    /// As `sound`, or silence.
    std::shared_ptr<const audio::Track> heard() const;
    float aspect() const { return static_cast<float>(size.x) / static_cast<float>(size.y); }
};

}  // namespace render
