// A mesh's vertices and indices in OpenGL's buffers.
#pragma once

#include "gl/handle.hpp"
#include "show/model.hpp"

namespace gl {

class Geometry {
public:
    explicit Geometry(const show::Mesh& mesh);
    void draw() const;

private:
    Handle array_{Object::VertexArray};
    Handle vertices_{Object::Buffer};
    Handle indices_{Object::Buffer};
    GLsizei count_;
};

}  // namespace gl
