// The textures that a canvas reads besides its own buffers: pictures and the keyboard.
#pragma once

#include "gl/texture.hpp"
#include "glsl/dialects/canvas_pass.hpp"
#include "scene/canvas_input.hpp"

namespace render {

class CanvasMedia {
public:
    CanvasMedia();

    /// A file is loaded when it is first asked for.
    const gl::Texture& of(const glsl::Channel& channel);
    /// What a sampler with no channel reads.
    const gl::Texture& blank() const { return blank_; }

    /// Shadertoy's three rows: held, pressed since `before`, and toggled.
    void setKeys(const scene::CanvasInput& now, const scene::CanvasInput& before);

private:
    using Key = std::tuple<std::filesystem::path, glsl::Channel::Source, bool, bool, bool>;

    std::map<Key, gl::Texture> files_;
    gl::Texture blank_;
    gl::Texture keyboard_;
};

}  // namespace render
