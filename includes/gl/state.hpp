// Depth, blend, cull and scissor state travel together: a pass states all of it and inherits none.
#pragma once

#include <optional>

#include "gl/target.hpp"

namespace gl {

/// Behind passes what Test would not.
enum class Depth { Ignore, Test, Behind, Write, TestAndWrite };
enum class Cull { None, Back, Front };
enum class Blend {
    Replace,
    Add,
    AddLight,  ///< alpha keeps the greater
    Multiply,  ///< alpha is kept
    Over,      ///< by premultiplied alpha
};

struct State {
    Depth depth = Depth::Ignore;
    Cull cull = Cull::None;
    Blend blend = Blend::Replace;
    bool clampDepth = false;  ///< keep what lies before the near plane
    bool clipped = false;     ///< by the vertex shader's first clip distance
    std::optional<Region> scissor{};
};

void apply(const State& state);

}  // namespace gl
