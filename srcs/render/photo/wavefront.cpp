#include "render/photo/wavefront.hpp"

#include "render/layer/proxy_box.hpp"

namespace render {
namespace {

constexpr int kBlockSide = 32;
constexpr int kWavesBetweenCounts = 3;

struct BlockUniforms {
    gl::Sampler uLiveBlocks;
    glm::vec2 uClipPerBlock;
    GL_UNIFORMS(uLiveBlocks, uClipPerBlock)
};

struct WaveUniforms {
    gl::Sampler uOrigins, uDirections;
    GL_UNIFORMS(uOrigins, uDirections)
};

struct EventUniforms {
    gl::Sampler uEventPoints, uEventNormals, uEventColours, uEventEmissions, uEventWeights, uEventKinds;
    GL_UNIFORMS(uEventPoints, uEventNormals, uEventColours, uEventEmissions, uEventWeights, uEventKinds)
};

struct FilterUniforms {
    glm::vec3 uEye;
    float uPixelAngle;
    GL_UNIFORMS(uEye, uPixelAngle)
};

struct IntoBoxUniforms {
    glm::mat4 uObjectFromWorld;
    float uShortestWay;
    GL_UNIFORMS(uObjectFromWorld, uShortestWay)

    /// The shortest way is well above the rounding of a point in the world.
    static IntoBoxUniforms of(const scene::Box& box) {
        return {glm::inverse(box.worldFromObject()),
                std::max(5e-5F * box.halfSize.y, 5e-6F * glm::length(box.centre) / box.scale)};
    }
};

struct MaskUniforms {
    gl::Sampler uSoFar;
    GL_UNIFORMS(uSoFar)
};

struct DetailUniforms {
    gl::Sampler uLimits;
    glm::vec3 uEye;
    float uDetailAngle;
    GL_UNIFORMS(uLimits, uEye, uDetailAngle)
};

struct ThroughputUniforms {
    gl::Sampler uThroughputs;
    GL_UNIFORMS(uThroughputs)
};

struct ProgressUniforms {
    gl::Sampler uDirections, uThroughputs;
    int uBlockSide;
    GL_UNIFORMS(uDirections, uThroughputs, uBlockSide)
};

gl::Target floatTarget(size_t colours, bool depth) {
    std::vector<gl::Target::Attachment> attachments(colours, {gl::Format::Rgba32F});
    if (depth) attachments.push_back({gl::Format::Depth});
    return gl::Target(std::move(attachments));
}

glm::ivec2 blocksIn(glm::ivec2 lanes) { return (lanes + kBlockSide - 1) / kBlockSide; }

}  // namespace

Wavefront::Wavefront(const PhotoScene& scene, const PhotoMeshes& meshes, glm::ivec2 lanes)
    : scene_(scene),
      meshes_(meshes),
      state_(floatTarget(8, false)),
      nextState_(floatTarget(8, false)),
      events_(floatTarget(6, true)),
      blockIsLive_(static_cast<size_t>(blocksIn(lanes).x) * blocksIn(lanes).y, glm::u8vec4(255)),
      blockWasIdle_(blockIsLive_.size()),
      liveBlocks_({.size = blocksIn(lanes), .pixels = blockIsLive_.data()}),
      live_{{}, lanes} {
    for (gl::Target* target : {&state_, &nextState_, &events_, &mask_, &visibility_}) target->resize(lanes);
    progress_.resize(blocksIn(lanes));
}

void Wavefront::drawBlocks(gl::Draw draw, bool shadows, const SetUniforms& uniforms) const {
    draw.shape = {GL_TRIANGLES, 6 * static_cast<int>(blockIsLive_.size())};
    gl::draw(
        draw, BlockUniforms{liveBlocks_, 2.F * kBlockSide / glm::vec2(state_.size())},
        WaveUniforms{state_[shadows ? kShadowOrigins : kOrigins], state_[shadows ? kShadowDirections : kDirections]},
        uniforms);
}

void Wavefront::drawLanes(gl::Draw draw, const SetUniforms& uniforms) const {
    drawBlocks(draw, false, [&](const gl::Program& program) {
        program.set(EventUniforms{events_[0], events_[1], events_[2], events_[3], events_[4], events_[5]});
        uniforms(program);
    });
}

void Wavefront::intersect() {
    drawBlocks(
        {.target = events_, .program = gl::engineProgram("photo/blocks.vert", "photo/meshes.frag"), .costly = true},
        false, [&](const gl::Program& program) {
            program.set(meshes_.tree());
            program.set(meshes_.surfaces());
            program.set(FilterUniforms{scene_.frame.camera.eye, View::of(scene_.frame).pixelAngle()});
        });
    traceWorks(false);
}

void Wavefront::scatter(const gl::Program& program, const SetUniforms& uniforms) {
    drawLanes({.target = nextState_, .program = program, .costly = true}, uniforms);
    std::swap(state_, nextState_);
    const gl::Program& shadows = gl::engineProgram("photo/blocks.vert", "photo/mesh_shadows.frag");
    drawBlocks({.target = visibility_, .program = shadows, .costly = true}, true,
               [&](const gl::Program& each) { each.set(meshes_.tree()); });
    traceWorks(true);
    if (++waves_ % kWavesBetweenCounts == 0) retireBlocks();
}

void Wavefront::traceWorks(bool shadows) {
    constexpr float kCoarsestDetail = 0.002F;  // radians, so that a small picture has the same shapes as a large one
    const gl::Target& found = shadows ? visibility_ : events_;
    const float detailAngle = std::min(View::of(scene_.frame).pixelAngle(), kCoarsestDetail);
    const auto run = [&](const scene::Box& box, const gl::Program& program, const SetUniforms& uniforms) {
        const std::vector<std::string> defined(shadows ? 1 : 0, "SHADOWS");
        drawBlocks({mask_, gl::engineProgram("photo/blocks.vert", "photo/mask.frag", defined), {gl::Depth::Write}},
                   shadows, [&](const gl::Program& mask) {
                       mask.set(ObjectUniforms::of(box));
                       mask.set(IntoBoxUniforms::of(box));
                       mask.set(MaskUniforms{found[0]});
                   });
        mask_.copyDepthTo(found, live_);
        const gl::State state{
            .depth = gl::Depth::Test, .blend = shadows ? gl::Blend::Multiply : gl::Blend::Replace, .scissor = live_};
        gl::draw({.target = found, .program = program, .state = state, .costly = true}, uniforms,
                 WaveUniforms{state_[shadows ? kShadowOrigins : kOrigins],
                              state_[shadows ? kShadowDirections : kDirections]},
                 IntoBoxUniforms::of(box), DetailUniforms{mask_[0], box.toObject(scene_.frame.camera.eye), detailAngle},
                 [&](const gl::Program& each) {
                     if (each.reads("uThroughputs")) each.set(ThroughputUniforms{state_[kThroughputs]});
                 });
    };
    for (Work* work : scene_.works) onBehalfOf(*work, [&] { work->trace({shadows, run}); });
}

/// A block retires when it is idle at two counts in a row. By then its last shadow rays are in both copies of its sums.
void Wavefront::retireBlocks() {
    gl::draw({progress_, gl::engineProgram("common/screen.vert", "photo/progress.frag")},
             ProgressUniforms{state_[kDirections], state_[kThroughputs], kBlockSide});
    const std::vector<glm::vec4> counts = progress_.readFloats();
    live_ = {};
    pathsEnded_ = 0;
    for (size_t i = 0; i < counts.size(); ++i) {
        pathsEnded_ += counts[i].x;
        const bool idle = counts[i].y == 0;
        if (idle && blockWasIdle_[i]) blockIsLive_[i] = {};
        blockWasIdle_[i] = idle;
        const glm::ivec2 low = kBlockSide * glm::ivec2(i % progress_.size().x, i / progress_.size().x);
        if (blockIsLive_[i].r != 0) live_ = live_.united({low, glm::min(low + kBlockSide, state_.size())});
    }
    liveBlocks_.fill(blockIsLive_.data());
}

}  // namespace render
