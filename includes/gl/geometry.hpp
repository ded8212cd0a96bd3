// Triangles to draw: a mesh in buffers, or a shape that the vertex shader makes from its vertex numbers.
#pragma once

#include "gl/handle.hpp"
#include "scene/assets/model.hpp"

namespace gl {

class Geometry {
public:
    explicit Geometry(const scene::Mesh& mesh);
    void draw() const;

private:
    Handle array_{Object::VertexArray};
    Handle vertices_{Object::Buffer};
    Handle indices_{Object::Buffer};
    GLsizei count_;
};

class Shapes {
public:
    /// For screen.vert.
    void screen() const { draw(GL_TRIANGLES, 3); }
    /// For quad.vert.
    void quad() const { draw(GL_TRIANGLE_STRIP, 4); }
    /// For box.vert.
    void box() const { draw(GL_TRIANGLES, 36); }
    /// For edges.vert.
    void edges() const { draw(GL_LINES, 24); }

private:
    void draw(GLenum mode, GLsizei count) const;

    Handle array_{Object::VertexArray};
};

}  // namespace gl
