#include "studio/photo/path_tracer.hpp"

#include "player/frame/image_passes.hpp"
#include "player/lighting/gobo.hpp"
#include "studio/photo/denoiser.hpp"

namespace studio {
namespace {

constexpr int kMostLanes = 1 << 20;
constexpr double kLightPathsPerCameraPath = 0.5;
constexpr int kAlbedoTableSide = 48;  // as in shaders/engine/photo/microfacets.glsl

}  // namespace

PathTracer::PathTracer(player::SceneContents scene, Photo photo)
    : scene_(std::move(scene)), photo_(photo), meshes_(scene_), lights_(scene_) {
    albedoTable_.resize(glm::ivec2(kAlbedoTableSide));
    gl::draw({albedoTable_, player::engineProgram("common/screen.vert", "photo/albedo_table.frag")});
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
        // The light paths keep pace with the camera's paths, so that a picture of the work so far is evenly done.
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
    program.set(gl::Uniforms{{"uThroughputs", paths[Wavefront::kThroughputs]},
                             {"uLightsAhead", paths[Wavefront::kLightsAhead]},
                             {"uAlbedoTable", albedoTable_[0]},
                             {"uPathsInLane", inLane},
                             {"uBounces", photo_.bounces},
                             {"uFirstLane", firstLane},
                             {"uWorldFromView", frame_.camera.worldFromView()},
                             {"uPixels", frame_.size},
                             {"uPixelAngle", player::View::of(frame_).pixelAngle()},
                             {"uLensRadius", frame_.lens.aperture / 2},
                             {"uFocus", frame_.lens.focus}});
}

void PathTracer::advanceCameraPaths(Wavefront& paths) {
    paths.intersect();
    if (photo_.denoise) {
        paths.drawLanes({.target = guides_,
                         .program = player::engineProgram("photo/blocks.vert", "photo/guides.frag"),
                         .state = {.blend = gl::Blend::Add, .scissor = tile_},
                         .viewport = tile_},
                        [&](const gl::Program& program) {
                            program.set(gl::Uniforms{{"uFirstLane", tile_.low},
                                                     {"uShare", 1 / static_cast<float>(frame_.samples)}});
                        });
    }
    const show::Show& show = scene_.show;
    const std::optional<player::EmissiveLight>& flame = scene_.flame;
    paths.scatter(player::engineProgram("photo/blocks.vert", "photo/camera_paths.frag",
                                        flame ? std::vector<std::string>{"GOBO"} : std::vector<std::string>()),
                  [&](const gl::Program& program) {
                      setPathUniforms(program, paths, tile_.low, frame_.samples);
                      program.set(lights_.byRoom());
                      if (flame)
                          gl::setAll(program, flame->gobo->uniforms(),
                                     gl::Uniforms{{"uFlamesRoom", flame->roomAlongZ}});
                      program.set(player::AmbientModel::of(show, 0));
                      program.set(gl::Uniforms{{"uShadowLights", paths[Wavefront::kShadowLights]},
                                               {"uVisibility", paths.visibility()},
                                               {"uSums", paths[Wavefront::kSums]},
                                               {"uOpenAir", show.ambienceOf(0).openSky}});
                  });
}

void PathTracer::advanceLightPaths(Wavefront& paths) {
    constexpr glm::ivec2 kBeyondThePicture{2 * core::kLargestImage};  // so that their random numbers are their own
    paths.intersect();
    paths.scatter(player::engineProgram("photo/blocks.vert", "photo/light_paths.frag"),
                  [&](const gl::Program& program) {
                      setPathUniforms(program, paths, kBeyondThePicture, lightPathsInLane_);
                      program.set(lights_.spotlights());
                  });
    const core::Camera& camera = frame_.camera;
    const glm::ivec2 lanes = paths.visibility().size();
    gl::draw({splats_,
              player::engineProgram("photo/splat.vert", "photo/splat.frag"),
              {.blend = gl::Blend::Add},
              {GL_POINTS, lanes.x * lanes.y}},
             gl::Uniforms{{"uOrigins", paths[Wavefront::kShadowOrigins]},
                          {"uDirections", paths[Wavefront::kShadowDirections]},
                          {"uShadowLights", paths[Wavefront::kShadowLights]},
                          {"uVisibility", paths.visibility()},
                          {"uViewFromWorld", glm::inverse(camera.worldFromView())},
                          {"uClipFromSlope", 1.F / (camera.slope() * glm::vec2(frame_.aspect(), 1))},
                          {"uFocus", frame_.lens.focus}});
}

void PathTracer::resolveTile(const Wavefront& paths) {
    gl::draw({.target = cameraLight_,
              .program = player::engineProgram("common/screen.vert", "photo/tile.frag"),
              .state = {.scissor = tile_}},
             gl::Uniforms{{"uSums", paths[Wavefront::kSums]},
                          {"uShadowLights", paths[Wavefront::kShadowLights]},
                          {"uThroughputs", paths[Wavefront::kThroughputs]},
                          {"uDirections", paths[Wavefront::kDirections]},
                          {"uFirstLane", tile_.low}});
}

const gl::Target& PathTracer::light(bool last) {
    if (cameraPaths_) resolveTile(*cameraPaths_);
    const double splatted = lightPaths_ ? lightPaths_->pathsEnded() : 0;
    gl::draw({light_, player::engineProgram("common/screen.vert", "photo/film.frag")},
             gl::Uniforms{{"uCameraLight", cameraLight_[0]},
                          {"uSplats", splats_[0]},
                          {"uSplatShare", splatted > 0 ? static_cast<float>(1 / splatted) : 0}});
    if (last && photo_.denoise) {
        std::vector<glm::vec4> pixels = light_.readFloats();
        denoise(frame_.size, pixels, guides_.readFloats(0), guides_.readFloats(1));
        player::paste(gl::Texture({.size = frame_.size, .format = gl::Format::Rgba32F, .pixels = pixels.data()}),
                      light_);
    }
    return light_;
}

}  // namespace studio
