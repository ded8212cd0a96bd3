#include "render/photo/path_tracer.hpp"

#include "base/media/denoiser.hpp"
#include "render/image_passes.hpp"
#include "render/lighting/ambient_model.hpp"

namespace render {
namespace {

constexpr int kMostLanes = 1 << 20;
constexpr double kLightPathsPerCameraPath = 0.5;
constexpr int kAlbedoTableSide = 48;  // as in shaders/engine/photo/microfacets.glsl

struct PathUniforms {
    gl::Sampler uThroughputs, uLightsAhead, uAlbedoTable;
    int uPathsInLane, uBounces;
    glm::vec2 uFirstLane;
    glm::mat4 uWorldFromView;
    glm::vec2 uPixels;
    float uPixelAngle, uLensRadius, uFocus;
    GL_UNIFORMS(uThroughputs, uLightsAhead, uAlbedoTable, uPathsInLane, uBounces, uFirstLane, uWorldFromView, uPixels,
                uPixelAngle, uLensRadius, uFocus)
};

struct GatherUniforms {
    gl::Sampler uShadowLights, uVisibility, uSums;
    float uOpenAir;
    GL_UNIFORMS(uShadowLights, uVisibility, uSums, uOpenAir)
};

struct GuideUniforms {
    glm::vec2 uFirstLane;
    float uShare;
    GL_UNIFORMS(uFirstLane, uShare)
};

struct SplatUniforms {
    gl::Sampler uOrigins, uDirections, uShadowLights, uVisibility;
    glm::mat4 uViewFromWorld;
    glm::vec2 uClipFromSlope;
    float uFocus;
    GL_UNIFORMS(uOrigins, uDirections, uShadowLights, uVisibility, uViewFromWorld, uClipFromSlope, uFocus)
};

struct TileUniforms {
    gl::Sampler uSums, uShadowLights, uThroughputs, uDirections;
    glm::vec2 uFirstLane;
    GL_UNIFORMS(uSums, uShadowLights, uThroughputs, uDirections, uFirstLane)
};

struct FilmUniforms {
    gl::Sampler uCameraLight, uSplats;
    float uSplatShare;
    GL_UNIFORMS(uCameraLight, uSplats, uSplatShare)
};

}  // namespace

PathTracer::PathTracer(const PhotoScene& scene, MeshStore& store)
    : frame_(scene.frame),
      photo_(frame_.photo.value_or(Photo())),
      scene_{scene.gallery, frame_, scene.rooms, scene.works, {}, {}},
      meshes_(scene, store),
      lights_(scene) {
    albedoTable_.resize(glm::ivec2(kAlbedoTableSide));
    gl::draw({albedoTable_, gl::engineProgram("common/screen.vert", "photo/albedo_table.frag")});
    for (gl::Target* target : {&cameraLight_, &splats_, &light_}) target->resize(frame_.size);
    if (photo_.denoise) guides_.resize(frame_.size);
    startTile();

    if (!lights_.hasSpotlights() || photo_.bounces < 2) return;
    const double inASample = kLightPathsPerCameraPath * light_.rect().area();
    const int side = std::clamp(static_cast<int>(std::sqrt(inASample)), 24, 500);
    lightPathsInLane_ = static_cast<int>(std::ceil(frame_.samples * inASample / (side * side)));
    lightPaths_.emplace(scene_, meshes_, glm::ivec2(side));
}

/// Tiles are as wide as the picture, and run from its foot upwards.
void PathTracer::startTile() {
    cameraPaths_.reset();
    const int rows = std::clamp(kMostLanes / frame_.size.x, 1, frame_.tileSide);
    tile_ = {{0, tile_.high.y}, {frame_.size.x, std::min(tile_.high.y + rows, frame_.size.y)}};
    if (!tile_.empty()) cameraPaths_.emplace(scene_, meshes_, tile_.size());
}

void PathTracer::advance() {
    if (lightPaths_ && !lightPaths_->isFinished()) {
        // They keep pace with the camera's paths, so that a picture of the work so far is evenly done.
        const double share = lightPaths_->pathsEnded() / lightPathsInLane_ /
                             gl::Rect{{}, (*lightPaths_)[Wavefront::kSums].size()}.area();
        if (share <= shareDone() || !cameraPaths_) advanceLightPaths(*lightPaths_);
    }
    if (!cameraPaths_) return;
    advanceCameraPaths(*cameraPaths_);
    if (!cameraPaths_->isFinished()) return;
    resolveTile(*cameraPaths_);
    startTile();
}

double PathTracer::shareDone() const {
    const double inTile = cameraPaths_ ? cameraPaths_->pathsEnded() / frame_.samples : 0;
    return (static_cast<double>(tile_.low.y) * frame_.size.x + inTile) / light_.rect().area();
}

void PathTracer::setPathUniforms(const gl::Program& program, const Wavefront& paths, glm::ivec2 firstLane,
                                 int inLane) const {
    program.set(PathUniforms{paths[Wavefront::kThroughputs], paths[Wavefront::kLightsAhead], albedoTable_[0], inLane,
                             photo_.bounces, firstLane, frame_.camera.worldFromView(), frame_.size,
                             View::of(frame_).pixelAngle(), frame_.lens.aperture / 2, frame_.lens.focus});
}

void PathTracer::advanceCameraPaths(Wavefront& paths) {
    paths.intersect();
    if (photo_.denoise) {
        paths.drawLanes({.target = guides_,
                         .program = gl::engineProgram("photo/blocks.vert", "photo/guides.frag"),
                         .state = {.blend = gl::Blend::Add, .scissor = tile_},
                         .viewport = tile_},
                        [&](const gl::Program& program) {
                            program.set(GuideUniforms{tile_.low, 1 / static_cast<float>(frame_.samples)});
                        });
    }
    const scene::Gallery& gallery = scene_.gallery;
    paths.scatter(gl::engineProgram("photo/blocks.vert", "photo/camera_paths.frag"), [&](const gl::Program& program) {
        setPathUniforms(program, paths, tile_.low, frame_.samples);
        program.set(lights_.byRoom());
        program.set(AmbientModel::of(gallery, 0));
        program.set(GatherUniforms{paths[Wavefront::kShadowLights], paths.visibility(), paths[Wavefront::kSums],
                                   !gallery.hasHall() || gallery.ownHall ? 1.F : 0.F});
    });
}

void PathTracer::advanceLightPaths(Wavefront& paths) {
    constexpr glm::ivec2 kBeyondThePicture{2 * base::kLargestImage};  // so that their random numbers are their own
    paths.intersect();
    paths.scatter(gl::engineProgram("photo/blocks.vert", "photo/light_paths.frag"), [&](const gl::Program& program) {
        setPathUniforms(program, paths, kBeyondThePicture, lightPathsInLane_);
        program.set(lights_.spotlights());
    });
    const scene::Camera& camera = frame_.camera;
    const glm::ivec2 lanes = paths.visibility().size();
    gl::draw({splats_,
              gl::engineProgram("photo/splat.vert", "photo/splat.frag"),
              {.blend = gl::Blend::Add},
              {GL_POINTS, lanes.x * lanes.y}},
             SplatUniforms{paths[Wavefront::kShadowOrigins], paths[Wavefront::kShadowDirections],
                           paths[Wavefront::kShadowLights], paths.visibility(), glm::inverse(camera.worldFromView()),
                           1.F / (camera.slope() * glm::vec2(frame_.aspect(), 1)), frame_.lens.focus});
}

void PathTracer::resolveTile(const Wavefront& paths) {
    gl::draw({.target = cameraLight_,
              .program = gl::engineProgram("common/screen.vert", "photo/tile.frag"),
              .state = {.scissor = tile_}},
             TileUniforms{paths[Wavefront::kSums], paths[Wavefront::kShadowLights], paths[Wavefront::kThroughputs],
                          paths[Wavefront::kDirections], tile_.low});
}

const gl::Target& PathTracer::light(bool last) {
    if (cameraPaths_) resolveTile(*cameraPaths_);
    const double splatted = lightPaths_ ? lightPaths_->pathsEnded() : 0;
    gl::draw({light_, gl::engineProgram("common/screen.vert", "photo/film.frag")},
             FilmUniforms{cameraLight_[0], splats_[0], splatted > 0 ? static_cast<float>(1 / splatted) : 0});
    if (last && photo_.denoise) {
        std::vector<glm::vec4> pixels = light_.readFloats();
        base::denoise(frame_.size, pixels, guides_.readFloats(0), guides_.readFloats(1));
        paste(gl::Texture({.size = frame_.size, .format = gl::Format::Rgba32F, .pixels = pixels.data()}), light_);
    }
    return light_;
}

}  // namespace render
