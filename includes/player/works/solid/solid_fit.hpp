// Where an adapted solid's object lies in its own code's space. It is found by probing, and again when a parameter of
// its shape has changed. That waits for the GPU.
#pragma once

#include "gl/program.hpp"
#include "player/works/solid/object_fit.hpp"

namespace player {

class MarchedWork;

class SolidFit {
public:
    void update(MarchedWork& work);
    bool foundNothing() const { return !fit_.found; }

    /// Sets the uniforms of shaders/engine/works/adapters/solid.glsl, for a box of those bounds.
    void setUniforms(const gl::Program& program, float bounds) const;

private:
    ObjectFit fit_;
    std::optional<std::map<std::string, glm::vec4>> fittedValues_;
};

}  // namespace player
