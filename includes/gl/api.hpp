// OpenGL's functions and constants, from whichever version of glad has generated the loader.
#pragma once

#if __has_include(<glad/gl.h>)
#include <glad/gl.h>
#else
#include <glad/glad.h>
#endif

namespace gl {

/// Loads the functions of the current context through `find`. False if the context is older than OpenGL 4.1.
inline bool loadFunctions(void* (*find)(const char*)) {
#ifdef GLAD_GL_H_
    gladLoadGL(reinterpret_cast<GLADloadfunc>(find));
#else
    gladLoadGLLoader(find);
#endif
    return GLAD_GL_VERSION_4_1 != 0;
}

}  // namespace gl
