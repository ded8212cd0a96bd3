// The textures that a work reads besides its own buffers: pictures, videos, the sound and the keyboard.
#pragma once

#include "audio/linear_spectrum.hpp"
#include "base/media/video_reader.hpp"
#include "render/works/work.hpp"

namespace render {

class CanvasMedia {
public:
    explicit CanvasMedia(const Work& work);

    /// A file is loaded when it is first asked for. A video shows that time of the work's clock, and the sound is that
    /// of `earlier` seconds before the frame.
    const gl::Texture& of(const glsl::Channel& channel, double time, double earlier);
    /// What a sampler with no channel reads.
    const gl::Texture& blank() const { return blank_; }
    /// A moving picture does not wait for a video's frame.
    bool isBehind() const;

    /// Shadertoy's three rows: held, pressed since `before`, and toggled.
    void setKeys(const scene::CanvasInput& now, const scene::CanvasInput& before);

private:
    using Key = std::tuple<std::filesystem::path, glsl::Channel::Source, bool, bool, bool, int>;
    static Key keyOf(const glsl::Channel& channel);

    const gl::Texture& fileOf(const glsl::Channel& channel);
    const gl::Texture& videoOf(const glsl::Channel& channel, double time);
    const gl::Texture& rowOf(const glsl::Channel& channel, int64_t step);

    const Work& work_;
    std::map<Key, gl::Texture> textures_;
    std::map<Key, base::VideoReader> videos_;
    std::optional<audio::LinearAnalyser> analyser_;
    std::map<Key, int64_t> stepsOfRows_;
    gl::Texture blank_;
    gl::Texture keyboard_;
};

}  // namespace render
