// OpenGL's functions and constants: WebGL 2's, or those of whichever version of glad has generated the loader.
#pragma once

#ifdef __EMSCRIPTEN__
#include "gl/webgl.hpp"
#elif __has_include(<glad/gl.h>)
#include <glad/gl.h>
#else
#include <glad/glad.h>
#endif
