// Depth, blend, cull and scissor state travel together: a draw states all of it and inherits none.
#pragma once

#include "gl/rect.hpp"

namespace gl {

enum class Depth { Ignore, Test, Write, TestAndWrite };
enum class Cull { None, Back, Front };
enum class Blend {
    Replace,
    Add,
    Multiply,     ///< keeps the target's alpha
    Brighten,     ///< target times (1 + source); keeps the target's alpha
    Screen,       ///< 1 - (1 - source)(1 - target); keeps the target's alpha
    Over,         ///< by premultiplied alpha
    OverErasing,  ///< the same in colour, but the target's alpha is erased where the source covers it
    WhereOpaque,  ///< replaces the colour as far as the target's alpha says, and keeps that
    Keep,         ///< leaves the colour as it is
};

struct State {
    Depth depth = Depth::Ignore;
    Cull cull = Cull::None;
    Blend blend = Blend::Replace;

    bool clipped = false;          ///< by the vertex shader's first clip distance
    bool firstOutputOnly = false;  ///< leaves the second colour attachment as it is
    std::optional<Rect> scissor{};
};

void apply(const State& state);

}  // namespace gl
