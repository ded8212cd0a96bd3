// Everything that decides a picture, as plain values.
#pragma once

#include "player/walk/tour.hpp"
#include "show/track.hpp"

namespace player {

/// The modes are in the order of view_mode.glsl's constants. The last has no name: only EmissionCapture uses it.
enum class ViewMode { Lit, Boxes, Diffuse, Specular, Occlusion, Shadow, Depth, Steps, Normal, RoughnessClass };

inline constexpr std::array kViewModeNames{"lit",    "boxes", "diffuse", "specular", "ao",
                                           "shadow", "depth", "steps",   "normal"};

/// The other modes show numbers, which are not tone-mapped.
constexpr bool showsLight(ViewMode mode) { return mode < ViewMode::Occlusion; }

/// How a picture trades detail for speed. The hall is always drawn at full size.
struct Quality {
    /// The budget of rays, as the spacing that a work has if it fills the view. Temporal upscaling fills in the rest.
    float pixelsPerRay = 1;
    bool rests = false;           ///< draws nothing more once a still picture has converged
    double canvasSeconds = 0.25;  ///< what all the canvases in a frame may take
    /// How often in a second the shadows of an animated work that fills the view are redrawn. It scales the rates of
    /// all the caches, and their budget.
    float cacheRefreshHz = 1e9;
    bool detailedHall = false;  ///< multisampled in every frame, and fully shaded for each pixel
    bool floorReflection = true;

    /// A work that takes less of the view's height has no reflection probe, and makes do with the ambient model.
    float smallestProbed = 0.1F;
    /// How far the backdrop of a glass reaches beyond it, as a share of its width. A refracted ray may go anywhere.
    float backdropMargin = 0.5F;
    /// Nothing lags or is spread over frames, and the frame waits for the GPU's answers.
    bool exact = false;

    bool operator==(const Quality&) const = default;
};

constexpr Quality kStill{.detailedHall = true, .smallestProbed = 0, .backdropMargin = 1e4F, .exact = true};
constexpr Quality kHigh{.detailedHall = true};
constexpr Quality kMedium{2.53F, true, 0.1, 30};
constexpr Quality kLow{3.9F, true, 0.025, 12, false, false};

constexpr int kFramesToStand = 3;  // a mouse that pauses for a frame or two is still moving
constexpr int kFramesToConverge = 32;

/// How far the history of a picture can be trusted, by what has changed since the last frame. The worst comes last.
enum class HistoryValidity {
    Valid,
    Relit,  ///< the light on its subject, or what lies behind that, has drifted
    Animated,
    Invalid,
};

/// A thin lens, which gives a still its depth of field.
struct Lens {
    float aperture = 0;  ///< its diameter, in metres
    float focus = 1;     ///< metres ahead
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
    core::Camera camera{};
    std::optional<size_t> fullscreenCanvas{};  ///< the canvas that fills the frame, in place of the camera's view
    double time = 0;
    ViewMode viewMode = ViewMode::Lit;
    Quality quality = kHigh;  ///< the renderer draws a still at kStill
    /// 0 continues a moving picture. Otherwise this is a still, with so many samples in each pixel, and it owes
    /// nothing to earlier frames.
    int samples = 0;
    int tileSide = 4096;                         ///< a still that is larger is drawn in tiles; a multiple of 4
    std::vector<show::Tuning> tunings{};         ///< one for each exhibit
    std::shared_ptr<const show::Track> sound{};  ///< what the works hear; none for the gallery's own piece
    std::shared_ptr<const show::Show> post{};    ///< its only work, a canvas, is run over the picture
    size_t eye = 0;  ///< 1 for the right eye of a stereo pair, whose effect has a history of its own
    Caption caption{};
    Lens lens{};
    Output output{};
    bool silenced = false;  ///< the works hear nothing
    /// A frame in which each work has the show's own tuning.
    static Frame of(const show::Show& show);

    /// This frame, with the camera, the caption and the tunings that the tour has at its time.
    Frame on(const Tour& tour) const;

    bool isStill() const { return samples > 0; }
    /// The camera's eye, or from another world the window that it has gone through.
    glm::vec3 placeInHall(const show::Show& show) const {
        return camera.world ? show.exhibits[*camera.world].box.centre : camera.roundedEye();
    }
    const show::Track& track() const;
    /// The track that the works hear: `sound`, or silence.
    std::shared_ptr<const show::Track> heard() const;
    float aspect() const { return static_cast<float>(size.x) / static_cast<float>(size.y); }
};

}  // namespace player
