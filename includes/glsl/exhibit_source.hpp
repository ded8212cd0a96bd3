// What an exhibit's file says about itself: its kind, pragmas, hooks and parameters.
#pragma once

#include <glm/vec3.hpp>

#include "glsl/dialects/canvas_pass.hpp"
#include "glsl/kind.hpp"
#include "glsl/parse/parameter.hpp"
#include "glsl/parse/preprocessor.hpp"

namespace glsl {

/// Makes the hooks of a solid or a window out of another host's functions.
struct Adapter {
    std::string function;  ///< its distance function, or mainVR
    std::string colour{};  ///< the function that gives a solid's colour at a point, if there is one

    bool operator==(const Adapter&) const = default;
};

/// Where an adapted solid's object lies, in its own code's space. What is not given is found by probing.
struct Framing {
    std::optional<glm::vec3> centre;
    std::optional<float> bounds;
    std::optional<glm::vec3> up;

    bool operator==(const Framing&) const = default;
};

/// A model has no code, and so an empty source.
struct ExhibitSource {
    const Kind* kind = &kindNamed("solid");
    std::string title;
    std::string author;
    std::string about;               ///< the sentence on its placard
    float bounds = 1;                ///< half the proxy box's side, in the shader's units
    float aspect = 16.F / 9;         ///< of a canvas or a window: width over height
    double period = 0;               ///< seconds after which its clock starts again; 0 for never
    std::optional<glm::vec3> light;  ///< where it is best lit from, in the shader's units
    bool denseRays = false;          ///< it has thin parts that move, which sparse rays would break into dots
    std::optional<glm::vec2> foot;   ///< the height at which it stands on its plinth, and half that plinth's width
    std::vector<Parameter> parameters;
    std::vector<Preset> presets;
    Names functions;
    std::map<std::string, int> fixed;  ///< the lines of the constants, globals and macros in its own file
    std::vector<std::string> warnings;

    // Text takes a tenth of the memory that tokens do, so a work is preprocessed again when it is compiled.
    CanvasPass hooks;                 ///< of a 3D work
    CanvasPasses passes;              ///< of a canvas, and of a 3D work that was read as one
    std::optional<CanvasPass> sound;  ///< Shadertoy's sound pass
    std::optional<Adapter> adapter;
    std::string distance;  ///< the distance function, if the author names it
    Framing framing;
    std::vector<SourceFile> parts;          ///< its own includes, to be shown
    std::set<std::filesystem::path> files;  ///< canonical: its own, and all that it includes or uses as a pass

    /// Those that it runs: a canvas's passes or a 3D work's hooks, and its sound.
    std::vector<const CanvasPass*> passesInUse() const;
    /// Leaves out those whose names it has already.
    void addParameters(const std::vector<Parameter>& more);
};

/// `common` goes before a canvas's code, as Shadertoy's tab of that name does.
ExhibitSource parseExhibit(const SourceFile& file, const std::optional<SourceFile>& common = {});
/// A canvas that shows a PNG, a JPEG or a video.
ExhibitSource readPicture(const std::filesystem::path& file);
ExhibitSource readExhibit(const std::filesystem::path& file, const std::filesystem::path& common = {});

}  // namespace glsl
