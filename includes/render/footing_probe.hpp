// Distance fields exist only in GLSL, so the GPU is asked about the point where a visitor is.
#pragma once

#include "gl/geometry.hpp"
#include "render/work.hpp"
#include "scene/navigation/visitor.hpp"

namespace render {

class FootingProbe {
public:
    /// Of a solid, or of a window that can be walked in.
    scene::SdfSample at(glm::vec3 point, Work& work, const gl::Shapes& shapes);

private:
    gl::Target answer_{{{gl::Format::Rgba32F}}};
};

}  // namespace render
