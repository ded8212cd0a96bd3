// The move-only owner of one OpenGL object.
#pragma once

#include "core/prelude.hpp"
#include "gl/api.hpp"

namespace gl {

enum class Object {
    Texture,
    Framebuffer,
    Renderbuffer,
    Buffer,
    VertexArray,
    Query,
    Program,
    VertexShader,
    FragmentShader
};

class Handle {
public:
    explicit Handle(Object kind);
    Handle(Handle&& other) noexcept : kind_(other.kind_), id_(std::exchange(other.id_, 0)) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(kind_, other.kind_);
        std::swap(id_, other.id_);
        return *this;
    }
    ~Handle();

    /// How many there are, of all kinds.
    static int count();

    GLuint id() const { return id_; }

private:
    Object kind_;
    GLuint id_ = 0;
};

}  // namespace gl
