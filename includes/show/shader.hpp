// One variant of a program: how the player asks for it, and its finished text.
#pragma once

#include "show/exhibit.hpp"

namespace show {

enum class Loops {
    Free,
    Bounded,   ///< loops stop after a million iterations in one pixel
    Reported,  ///< as Bounded, and the pass outputs loopReport() in place of its picture
};

struct ShaderRequest {
    std::string vertex{};    ///< a file of shaders/engine
    std::string fragment{};  ///< the same
    std::vector<std::string> defined{};
    const Exhibit* exhibit = nullptr;        ///< whose code goes before the fragment shader, which calls its hooks
    const CanvasPass* canvasPass = nullptr;  ///< one of that exhibit's, in place of the two files
    Loops loops = Loops::Free;
};

struct Shader {
    struct Uniform {
        std::string linkedName;        ///< the name by which the driver knows it
        bool required = false;         ///< it is the engine's own and has no initial value, so every draw must set it
        std::vector<float> initial{};  ///< what it starts as, in GLSL ES, whose uniforms have no initialisers
    };

    std::string vertex;
    std::string fragment;
    std::map<std::string, Uniform> uniforms;
    std::vector<Place> loops{};  ///< the counted ones, which the shader numbers from 1
    bool mayRunOn = false;       ///< one of them has no fixed count, so it may turn endless with other input
};

}  // namespace show
