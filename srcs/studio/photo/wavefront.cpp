#include "studio/photo/wavefront.hpp"

namespace studio {
namespace {

constexpr int kBlockSide = 32;
constexpr int kWavesBetweenCounts = 3;

struct IntoBoxUniforms {
    glm::mat4 uObjectFromWorld;
    float uShortestWay;
    GL_UNIFORMS(uObjectFromWorld, uShortestWay)

    /// The shortest way is well above the rounding of a point in the world.
    static IntoBoxUniforms of(const core::Box& box) {
        return {glm::inverse(box.worldFromObject()),
                std::max(5e-5F * box.halfSize.y, 5e-6F * glm::length(box.centre) / box.scale)};
    }
};

gl::Target floatTarget(size_t colours, bool depth) {
    std::vector<gl::Target::Attachment> attachments(colours, {gl::Format::Rgba32F});
    if (depth) attachments.push_back({gl::Format::Depth});
    return gl::Target(std::move(attachments));
}

glm::ivec2 blocksIn(glm::ivec2 lanes) { return (lanes + kBlockSide - 1) / kBlockSide; }

}  // namespace

Wavefront::Wavefront(const player::SceneContents& scene, const PhotoMeshes& meshes, glm::ivec2 lanes)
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

void Wavefront::drawBlocks(gl::Draw draw, bool shadows, const gl::SetUniforms& uniforms) const {
    draw.shape = {GL_TRIANGLES, 6 * static_cast<int>(blockIsLive_.size())};
    gl::draw(draw,
             gl::Uniforms{{"uLiveBlocks", liveBlocks_}, {"uClipPerBlock", 2.F * kBlockSide / glm::vec2(state_.size())}},
             gl::Uniforms{{"uOrigins", state_[shadows ? kShadowOrigins : kOrigins]},
                          {"uDirections", state_[shadows ? kShadowDirections : kDirections]}},
             uniforms);
}

void Wavefront::drawLanes(gl::Draw draw, const gl::SetUniforms& uniforms) const {
    drawBlocks(draw, false, [&](const gl::Program& program) {
        program.set(gl::Uniforms{{"uEventPoints", events_[0]},
                                 {"uEventNormals", events_[1]},
                                 {"uEventColours", events_[2]},
                                 {"uEventEmissions", events_[3]},
                                 {"uEventWeights", events_[4]},
                                 {"uEventKinds", events_[5]}});
        uniforms(program);
    });
}

void Wavefront::intersect() {
    drawBlocks({.target = events_,
                .program = player::engineProgram("photo/blocks.vert", "photo/meshes.frag", meshes_.defined()),
                .costly = true},
               false, [&](const gl::Program& program) {
                   program.set(meshes_.tree());
                   program.set(meshes_.surfaces());
                   program.set(gl::Uniforms{{"uEye", scene_.frame.camera.eye},
                                            {"uPixelAngle", player::View::of(scene_.frame).pixelAngle()}});
               });
    traceWorks(false);
}

void Wavefront::scatter(const gl::Program& program, const gl::SetUniforms& uniforms) {
    drawLanes({.target = nextState_, .program = program, .costly = true}, uniforms);
    std::swap(state_, nextState_);
    const gl::Program& shadows =
        player::engineProgram("photo/blocks.vert", "photo/mesh_shadows.frag", meshes_.defined());
    drawBlocks({.target = visibility_, .program = shadows, .costly = true}, true, [&](const gl::Program& each) {
        each.set(meshes_.tree());
        each.set(meshes_.surfaces());
    });
    traceWorks(true);
    if (++waves_ % kWavesBetweenCounts == 0) retireBlocks();
}

void Wavefront::traceWorks(bool shadows) {
    const gl::Target& found = shadows ? visibility_ : events_;
    const float detailAngle = std::min(player::View::of(scene_.frame).pixelAngle(), player::kCoarsestDetail);
    const auto run = [&](const core::Box& box, const gl::Program& program, const gl::SetUniforms& uniforms) {
        const std::vector<std::string> defined(shadows ? 1 : 0, "SHADOWS");
        drawBlocks({mask_, player::engineProgram("photo/blocks.vert", "photo/mask.frag", defined), {gl::Depth::Write}},
                   shadows, [&](const gl::Program& mask) {
                       player::objectUniforms(box)(mask);
                       mask.set(IntoBoxUniforms::of(box));
                       mask.set(gl::Uniforms{{"uSoFar", found[0]}});
                   });
        mask_.copyDepthTo(found, live_);
        const gl::State state{
            .depth = gl::Depth::Test, .blend = shadows ? gl::Blend::Multiply : gl::Blend::Replace, .scissor = live_};
        gl::draw({.target = found, .program = program, .state = state, .costly = true}, uniforms,
                 gl::Uniforms{{"uOrigins", state_[shadows ? kShadowOrigins : kOrigins]},
                              {"uDirections", state_[shadows ? kShadowDirections : kDirections]}},
                 IntoBoxUniforms::of(box),
                 gl::Uniforms{{"uLimits", mask_[0]},
                              {"uEye", box.toObject(scene_.frame.camera.eye)},
                              {"uDetailAngle", detailAngle},
                              {"uFinestDetail", finestDetailIn(box) / box.scale}},
                 [&](const gl::Program& each) {
                     if (each.reads("uThroughputs")) each.set(gl::Uniforms{{"uThroughputs", state_[kThroughputs]}});
                 });
    };
    for (player::MarchedWork* work : scene_.works) player::onBehalfOf(*work, [&] { work->trace({shadows, run}); });
}

/// A block retires when it is idle at two counts in a row. By then its last shadow rays are in both copies of its sums.
void Wavefront::retireBlocks() {
    gl::draw(
        {progress_, player::engineProgram("common/screen.vert", "photo/progress.frag")},
        gl::Uniforms{
            {"uDirections", state_[kDirections]}, {"uThroughputs", state_[kThroughputs]}, {"uBlockSide", kBlockSide}});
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

}  // namespace studio
