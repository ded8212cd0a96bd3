// WebGL 2, under the names that the rest of gl/ uses. What it lacks is in no browser's `Caps`, and so is never called.
#pragma once

#include <GLES3/gl3.h>
#include <webgl/webgl2.h>

#include <array>
#include <cstdlib>

// A texture of bytes has one order of colours. SPIRV-Cross reads a line as a flat texture of one row.
enum : GLenum {
    GL_BGRA = GL_RGBA,
    GL_TEXTURE_1D = GL_TEXTURE_2D,
    GL_TEXTURE_2D_MULTISAMPLE = 0x9100,
    GL_CLIP_DISTANCE0 = 0x3000,
    GL_TIME_ELAPSED = 0x88BF,
    GL_TIMESTAMP = 0x8E28,
};

inline void glTexImage1D(auto... /*arguments*/) {}
inline void glTexImage2DMultisample(auto... /*arguments*/) { std::abort(); }
inline void glQueryCounter(auto... /*arguments*/) { std::abort(); }

inline void glGetQueryObjectui64v(GLuint query, GLenum name, GLuint64* answer) {
    GLuint narrow = 0;
    glGetQueryObjectuiv(query, name, &narrow);
    *answer = narrow;
}

/// Chromium's `finish` only flushes. Reading a pixel that has just been drawn waits in every browser.
inline void finishByReading() {
    GLint target = 0;
    GLuint framebuffer = 0, pixel = 0;
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &target);
    glGenRenderbuffers(1, &pixel);
    glBindRenderbuffer(GL_RENDERBUFFER, pixel);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, 1, 1);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixel);
    glClear(GL_COLOR_BUFFER_BIT);
    std::array<GLubyte, 4> colour{};
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, colour.data());
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glDeleteFramebuffers(1, &framebuffer);
    glDeleteRenderbuffers(1, &pixel);
}

#define glFinish finishByReading
