#include "player/works/host_inputs.hpp"

namespace player {

/// A buffer that keeps a few texels of state often raymarches all its others, at every step. So buffers are small.
glm::ivec2 HostInputs::nominalSize() const {
    if (!wanted_.empty()) return {160, 90};
    return work_.exhibit().source.adapter ? glm::ivec2(640, 360) : glm::ivec2(1280, 720);
}

void HostInputs::prepareFor(const gl::Program& program) {
    std::vector<size_t> waiting;
    const auto noteBuffers = [&](const gl::Program& reader, const show::CanvasPass& pass) {
        for (const auto& [sampler, channel] : pass.channels) {
            if (channel.isBuffer() && readsChannel(reader, sampler) && wanted_.insert(channel.buffer).second)
                waiting.push_back(channel.buffer);
        }
    };
    noteBuffers(program, hooks());
    if (waiting.empty()) return;
    while (!waiting.empty()) {
        const size_t buffer = waiting.back();
        waiting.pop_back();
        noteBuffers(passes_.program(buffer), work_.exhibit().source.passes[buffer]);
    }
    clock_ = CanvasClock(work_.exhibit().source.period);
    follow();
}

void HostInputs::follow() {
    if (wanted_.empty()) return;
    passes_.resizeBuffers(nominalSize(), 16.F / 9);
    const auto [first, end] = work_.isExact() ? clock_.reach(work_.state().time) : clock_.chase(work_.state().time);
    for (int64_t step = first; step < end; ++step) {
        passes_.turnTo(static_cast<double>(step) / kStepsPerSecond, step,
                       static_cast<double>(end - 1 - step) / kStepsPerSecond);
        passes_.playBuffers(wanted_);
    }
}

void HostInputs::setUniforms(const gl::Program& program, double time) {
    passes_.setInputs(program, hooks(), nominalSize(), {time, stepAt(time)});
}

bool HostInputs::changeWithTime(const gl::Program& program) const {
    return readsClock(program, hooks()) || std::ranges::any_of(hooks().channels, [&](const auto& entry) {
               return entry.second.isBuffer() && readsChannel(program, entry.first);
           });
}

bool HostInputs::areHeardBy(const gl::Program& program) const {
    return std::ranges::any_of(hooks().channels, [&](const auto& entry) {
        return entry.second.isHeard() && readsChannel(program, entry.first);
    });
}

}  // namespace player
