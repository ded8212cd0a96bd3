// Shadertoy's sound pass: a work's own voice, drawn as it is needed and read back.
#pragma once

#include "player/works/canvas/canvas_passes.hpp"

namespace player {

class Works;

class SoundPass {
public:
    SoundPass(const Work& work, show::CanvasPass pass) : work_(work), pass_(std::move(pass)), inputs_(work) {}

    /// Returns a warning if it fails. Such a work is silent, and still has its picture.
    std::optional<std::string> tryOut();

    /// Adds stereo pairs from pair `first` of the work's clock on. It starts again after 180 seconds.
    void addTo(std::span<int16_t> samples, int64_t first, float gain);

private:
    std::vector<glm::vec4> draw(int64_t block);
    gl::SetUniforms uniforms(int64_t block);

    const Work& work_;
    show::CanvasPass pass_;  // a copy, since a reload replaces the gallery
    CanvasPasses inputs_;
    std::optional<gl::Program> program_;
    gl::Target target_{{{gl::Format::Rgba32F}}};
    bool failed_ = false;
    int64_t block_ = -1;
    std::vector<glm::vec4> samples_;  // of that block
};

/// Adds the voices that the frame's camera is near enough to hear, from pair `first` of the gallery's clock on.
/// Returns whether there are any.
bool mixSoundPasses(std::span<int16_t> samples, int64_t first, const Frame& frame, const Works& works);

}  // namespace player
