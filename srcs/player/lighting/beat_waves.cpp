#include "player/lighting/beat_waves.hpp"

#include "player/frame/visible_set.hpp"
#include "player/hall/mesh_pass.hpp"
#include "player/provider.hpp"
#include "player/sound/beats.hpp"

namespace player {
namespace {

constexpr int kWaveBlocks = 64;
constexpr double kBlocksPerSecond = double{show::kSampleRate} / kBeatBlock;

}  // namespace

HistoryValidity BeatWaves::update(const Works& works, const FrameContext& context) {
    constexpr int kTrailBlocks = 16;
    constexpr float kTrail = 0.8F;  // what is left of a wave after each block
    const Frame& frame = context.frame;
    const bool hadWaves = !std::exchange(sources_, {}).empty();
    for (const size_t index : context.visible.nearby) {
        const show::Exhibit& work = works[index].exhibit();
        if (work.source.beat && context.visible.culler.sees(work.room)) sources_.emplace_back(&work, *work.source.beat);
    }
    if (frame.silenced || frame.camera.world || frame.viewMode > ViewMode::Boxes || context.meshes.empty())
        sources_.clear();
    if (sources_.empty()) return hadWaves ? HistoryValidity::Relit : HistoryValidity::Valid;

    const std::vector<float> beats =
        beatsBefore(frame.track(), static_cast<int64_t>(frame.time * kBlocksPerSecond), kWaveBlocks + kTrailBlocks);
    core::Image image({kWaveBlocks, 1});
    float wave = 0;
    for (int i = kWaveBlocks + kTrailBlocks - 1; i >= 0; --i) {
        wave = std::max(kTrail * wave, beats[i]);
        if (i < kWaveBlocks) image.at(i, 0) = glm::u8vec4(static_cast<uint8_t>(255 * wave));
    }
    if (!waves_) waves_.emplace(gl::TextureOptions{.size = image.size, .sampling = {gl::Filter::Linear}});
    waves_->fill(image.pixels.data());
    return std::exchange(time_, frame.time) == frame.time && hadWaves ? HistoryValidity::Valid : HistoryValidity::Relit;
}

void BeatWaves::overlay(const SceneTarget& scene, const FrameContext& context) const {
    constexpr float kMetresPerSecond = 7;
    // Shrinking the hall towards the eye keeps its place on screen, and lets it pass the depth test against itself.
    constexpr float kShrinking = 0.998F;
    if (sources_.empty() || !waves_) return;
    const glm::vec3 eye = scene.view.camera.roundedEye();
    const glm::mat4 clipFromWorld =
        scene.view.clipFromWorld() * glm::translate(eye) * glm::scale(glm::vec3(kShrinking)) * glm::translate(-eye);
    const glm::vec2 uvFromMetres =
        glm::vec2(kBlocksPerSecond / kMetresPerSecond, -glm::fract(time_ * kBlocksPerSecond)) / float{kWaveBlocks};
    const gl::Program& program =
        engineProgram("hall/mesh.vert", "lighting/beat_waves.frag",
                      scene.isToneMapped() ? std::vector<std::string>{"TONE_MAPPED"} : std::vector<std::string>());
    for (const auto& [work, colour] : sources_) {
        const auto takesWaves = [room = work->room](const show::Prop& prop, const show::Mesh& mesh) {
            return prop.room == room &&
                   (prop.isMuseums() ? mesh.plane.has_value() : mesh.material.alpha == show::Material::Alpha::Opaque);
        };
        for (const auto& [prop, mesh] : context.meshes.buildingInSight(context.visible.culler, takesWaves)) {
            gl::draw({.target = scene.target,
                      .program = program,
                      .state = {.depth = gl::Depth::Test,
                                .cull = mesh->material.twoSided ? gl::Cull::None : gl::Cull::Back,
                                .blend = gl::Blend::Brighten,
                                .scissor = scene.view.scissorFor(context.visible.culler.rectOf(prop->room))},
                      .mesh = &context.meshes.store().geometryOf(*mesh)},
                     gl::Uniforms{{"uClipFromWorld", clipFromWorld},
                                  {"uWorldFromModel", prop->worldFromModel},
                                  {"uSource", work->box.centre * glm::vec3(1, 0, 1)},
                                  {"uGain", colour},
                                  {"uWaves", *waves_},
                                  {"uUvFromMetres", uvFromMetres}});
        }
    }
}

}  // namespace player
