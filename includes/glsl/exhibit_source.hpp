// What an exhibit's file says about itself: its kind, pragmas, hooks and parameters.
#pragma once

#include <glm/vec3.hpp>

#include "glsl/canvas_pass.hpp"
#include "glsl/parameter.hpp"
#include "glsl/preprocessor.hpp"

namespace glsl {

/// A model has no code, and so an empty source.
enum class Kind { Solid, Volume, Glass, Window, Canvas, Model };

std::string_view nameOf(Kind kind);

struct ExhibitSource {
    Kind kind = Kind::Solid;
    std::string title;
    std::string about;               ///< the sentence on its placard
    float bounds = 1;                ///< half the proxy box's side, in the shader's units
    float aspect = 16.F / 9;         ///< of a canvas or a window: width over height
    double period = 0;               ///< seconds after which its clock starts again; 0 for never
    std::optional<glm::vec3> light;  ///< where it is best lit from, in the shader's units
    std::vector<Parameter> parameters;
    std::vector<CanvasPass> passes;
    std::set<std::string> functions;
    Unit unit;
};

ExhibitSource parseExhibit(SourceFile file);

}  // namespace glsl
