// What an exhibit's files say about it: its kind, its pragmas, its parameters and its code.
#pragma once

#include "show/canvas_pass.hpp"
#include "show/kind.hpp"
#include "show/parameter.hpp"

namespace show {

/// Makes the hooks of a solid or a window out of another host's functions.
struct Adapter {
    std::string function;  ///< its distance function, or mainVR
    std::string colour{};  ///< the function that gives a solid's colour at a point, if there is one

    bool operator==(const Adapter&) const = default;
};

/// The place of an adapted solid's object, in its own code's space. What is not given is found by probing.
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
    std::optional<glm::vec4> flame;  ///< the point from which it throws its pattern, and how strongly
    std::optional<glm::vec3> beat;   ///< the colour of the waves that the bass sends over its room
    std::vector<Parameter> parameters;
    std::vector<Preset> presets;
    std::set<std::string> functions;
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

    /// The passes that the work runs: a canvas's passes or a 3D work's hooks, and its sound.
    std::vector<const CanvasPass*> passesInUse() const;
    /// Those, and the passes of the canvas that a 3D work was read as, whose buffers it may read.
    std::vector<const CanvasPass*> allPasses() const;
    /// Whether a pass may depend on its earlier steps.
    bool hasHistory() const;
    /// Leaves out those whose names it has already.
    void addParameters(const std::vector<Parameter>& more);
};

}  // namespace show
