// One draw call, with all that it depends on: its target, its program, its state and its uniform blocks.
#pragma once

#include "gl/geometry.hpp"
#include "gl/program.hpp"
#include "gl/state.hpp"
#include "gl/target.hpp"

namespace gl {

/// Vertices without attributes, which a vertex shader places by their numbers.
struct Shape {
    GLenum mode = GL_TRIANGLES;
    GLsizei vertices = 0;
};
constexpr Shape kScreen{GL_TRIANGLES, 3};     ///< for screen.vert
constexpr Shape kQuad{GL_TRIANGLE_STRIP, 4};  ///< for quad.vert

constexpr Shape kBoxEdges{GL_LINES, 24};  ///< for box_edges.vert

struct Draw {
    const Target& target;
    const Program& program;
    State state{};
    Shape shape = kScreen;
    const Geometry* mesh = nullptr;  ///< in place of the shape
    std::optional<Rect> viewport{};  ///< the whole target by default
    /// The draw may take long, and is cut into strips. That goes without saying for a work's program.
    bool costly = false;
};

/// Is shown each draw, if a test has set it.
inline void (*inspectDraw)(const Draw&) = nullptr;

using SetUniforms = std::function<void(const Program&)>;

/// Keeps those uniforms for a later draw.
inline SetUniforms setting(Uniforms uniforms) {
    return [kept = std::vector(uniforms)](const Program& program) {
        for (const Uniform& uniform : kept) program.set({uniform});
    };
}

/// Draws with the uniforms that the program has now.
void submit(const Draw& draw);

/// Each of `uniforms` is a uniform block, or a function that is given the program to set some.
template <typename... Uniforms>
void setAll([[maybe_unused]] const Program& program, const Uniforms&... uniforms) {
    [[maybe_unused]] const auto set = [&](const auto& each) {
        if constexpr (std::is_invocable_v<decltype(each), const Program&>) {
            each(program);
        } else {
            program.set(each);
        }
    };
    (set(uniforms), ...);
}

template <typename... Uniforms>
void draw(const Draw& what, const Uniforms&... uniforms) {
    setAll(what.program.use(), uniforms...);
    submit(what);
}

}  // namespace gl
