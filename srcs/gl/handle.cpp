#include "gl/handle.hpp"

namespace gl {
namespace {

int alive = 0;

}  // namespace

int Handle::count() { return alive; }

Handle::Handle(Object kind) : kind_(kind) {
    ++alive;
    switch (kind) {
        case Object::Texture: glGenTextures(1, &id_); break;
        case Object::Framebuffer: glGenFramebuffers(1, &id_); break;
        case Object::Renderbuffer: glGenRenderbuffers(1, &id_); break;
        case Object::Buffer: glGenBuffers(1, &id_); break;
        case Object::VertexArray: glGenVertexArrays(1, &id_); break;
        case Object::Query: glGenQueries(1, &id_); break;
        case Object::Program: id_ = glCreateProgram(); break;
        case Object::VertexShader: id_ = glCreateShader(GL_VERTEX_SHADER); break;
        case Object::FragmentShader: id_ = glCreateShader(GL_FRAGMENT_SHADER); break;
    }
}

Handle::~Handle() {
    if (id_ == 0) return;
    --alive;
    switch (kind_) {
        case Object::Texture: glDeleteTextures(1, &id_); break;
        case Object::Framebuffer: glDeleteFramebuffers(1, &id_); break;
        case Object::Renderbuffer: glDeleteRenderbuffers(1, &id_); break;
        case Object::Buffer: glDeleteBuffers(1, &id_); break;
        case Object::VertexArray: glDeleteVertexArrays(1, &id_); break;
        case Object::Query: glDeleteQueries(1, &id_); break;
        case Object::Program: glDeleteProgram(id_); break;
        case Object::VertexShader:
        case Object::FragmentShader: glDeleteShader(id_); break;
    }
}

}  // namespace gl
