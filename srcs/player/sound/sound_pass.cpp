#include "player/sound/sound_pass.hpp"

#include "player/works/works.hpp"

namespace player {
namespace {

constexpr glm::ivec2 kBlock{512, 16};
constexpr int64_t kSamplesInABlock = int64_t{kBlock.x} * kBlock.y;
constexpr double kSeconds = 180;

/// Full from a work's viewpoint, and fading to nothing some steps behind that. A wall stops it.
float gainOf(const Work& work, const Frame& frame) {
    constexpr float kFade = 3;  // metres
    const show::Exhibit& exhibit = work.exhibit();
    if (work.show().soloWork() || frame.fullscreenCanvas)
        return frame.fullscreenCanvas.value_or(work.index()) == work.index() ? 1 : 0;
    if (frame.camera.world || work.show().roomFor(frame.camera.eye) != exhibit.room) return 0;
    const float full = exhibit.box.distanceTo(exhibit.viewpoint);
    return 1 - glm::smoothstep(full, full + kFade, exhibit.box.distanceTo(frame.camera.eye));
}

}  // namespace

gl::SetUniforms SoundPass::uniforms(int64_t block) {
    return [this, block](const gl::Program& program) {
        inputs_.setUniforms(program, pass_, kBlock);
        program.set(gl::Uniforms{{"uFirstSample", static_cast<int>(block * kSamplesInABlock)},
                                 {"uRowLength", kBlock.x},
                                 {"uSampleRate", float{show::kSampleRate}}});
    };
}

std::vector<glm::vec4> SoundPass::draw(int64_t block) {
    if (!program_) program_ = compile(work_.requestFor(pass_, work_.loops()));
    target_.resize(kBlock);
    gl::draw({target_, *program_}, uniforms(block));
    return target_.readFloats();
}

std::optional<std::string> SoundPass::tryOut() {
    try {
        draw(0);
        work_.noteLoops(
            LoopCounter(work_.requestFor(pass_, show::Loops::Reported)).run(LoopCounter::kSize, uniforms(0)));
        return std::nullopt;
    } catch (const core::Error& fault) {
        return core::asWarning(fault);
    }
}

void SoundPass::addTo(std::span<int16_t> samples, int64_t first, float gain) {
    const double period = work_.exhibit().source.period;
    const int64_t length = std::llround((period > 0 ? std::min(period, kSeconds) : kSeconds) * show::kSampleRate);
    for (size_t i = 0; i < samples.size() && !failed_; ++i) {
        const int64_t number = std::max<int64_t>(first + static_cast<int64_t>(i / 2), 0) % length;
        try {
            if (block_ != number / kSamplesInABlock) samples_ = draw(block_ = number / kSamplesInABlock);
        } catch (const core::Error&) {
            failed_ = true;  // its trial has said why
            return;
        }
        const float own = samples_[number % kSamplesInABlock][static_cast<int>(i % 2)];
        const float level = std::isnan(own) ? 0 : 32767 * gain * std::clamp(own, -1.F, 1.F);
        samples[i] = static_cast<int16_t>(std::clamp(std::lround(level) + samples[i], -32768L, 32767L));
    }
}

bool mixSoundPasses(std::span<int16_t> samples, int64_t first, const Frame& frame, const Works& works) {
    bool heard = false;
    for (const Work& work : works.all()) {
        SoundPass* soundPass = work.status() == Status::Ready ? work.soundPass() : nullptr;
        const float gain = soundPass != nullptr ? gainOf(work, frame) : 0;
        if (gain == 0) continue;
        soundPass->addTo(samples, first + std::llround(frame.tunings[work.index()].timeShift * show::kSampleRate),
                         gain);
        heard = true;
    }
    return heard;
}

}  // namespace player
