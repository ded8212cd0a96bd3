// The textures that a work reads besides its own buffers: pictures, videos, the sound and the keyboard.
#pragma once

#include "player/sound/linear_spectrum.hpp"
#include "player/works/work.hpp"
#include "show/media.hpp"

namespace player {

class CanvasMedia {
public:
    explicit CanvasMedia(const Work& work);

    /// A file is loaded when it is first asked for. A video shows that time of the work's clock, and the sound is that
    /// of `earlier` seconds before the frame.
    const gl::Texture& of(const show::Channel& channel, double time, double earlier);
    /// What a sampler with no channel reads.
    const gl::Texture& blank() const { return blank_; }
    /// A moving picture does not wait for a video's frame.
    bool isBehind() const;

    /// Shadertoy's three rows: held, pressed since `before`, and toggled.
    void setKeys(const show::CanvasInput& now, const show::CanvasInput& before);

private:
    using Key = std::tuple<std::filesystem::path, show::Channel::Source, bool, bool, bool, int>;
    static Key keyOf(const show::Channel& channel);

    const gl::Texture& fileOf(const show::Channel& channel);
    const gl::Texture& videoOf(const show::Channel& channel, double time);
    const gl::Texture& rowOf(const show::Channel& channel, int64_t step);

    const Work& work_;
    std::map<Key, gl::Texture> textures_;
    std::map<Key, std::unique_ptr<show::VideoFrames>> videos_;
    std::optional<LinearAnalyser> analyser_;
    std::map<Key, int64_t> stepsOfRows_;
    gl::Texture blank_;
    gl::Texture keyboard_;
};

}  // namespace player
