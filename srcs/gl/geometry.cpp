#include "gl/geometry.hpp"

namespace gl {
namespace {

template <typename Element>
void upload(GLenum binding, const Handle& buffer, const std::vector<Element>& elements) {
    glBindBuffer(binding, buffer.id());
    glBufferData(binding, static_cast<GLsizeiptr>(elements.size() * sizeof(Element)), elements.data(), GL_STATIC_DRAW);
}

void attribute(GLuint location, GLint floats, size_t offset) {
    glEnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset in a pointer's place
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, sizeof(show::Vertex), reinterpret_cast<void*>(offset));
}

}  // namespace

Geometry::Geometry(const show::Mesh& mesh) : count_(static_cast<GLsizei>(mesh.indices.size())) {
    glBindVertexArray(array_.id());
    upload(GL_ARRAY_BUFFER, vertices_, mesh.vertices);
    upload(GL_ELEMENT_ARRAY_BUFFER, indices_, mesh.indices);
    attribute(0, 3, offsetof(show::Vertex, position));
    attribute(1, 3, offsetof(show::Vertex, normal));
    attribute(2, 2, offsetof(show::Vertex, uv));
    attribute(3, 2, offsetof(show::Vertex, lightUv));
    attribute(4, 3, offsetof(show::Vertex, colour));
}

void Geometry::draw() const {
    glBindVertexArray(array_.id());
    glDrawElements(GL_TRIANGLES, count_, GL_UNSIGNED_INT, nullptr);
}

}  // namespace gl
