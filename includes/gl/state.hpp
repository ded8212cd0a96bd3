// Depth, blend, cull and scissor state travel together: a pass states all of it and inherits none.
#pragma once

#include <optional>

#include "gl/target.hpp"

namespace gl {

enum class Depth { Ignore, Test, TestAndWrite };
enum class Cull { None, Back, Front };
enum class Blend { Replace, Add };

struct State {
    Depth depth = Depth::Ignore;
    Cull cull = Cull::None;
    Blend blend = Blend::Replace;
    bool clampDepth = false;  ///< keep what lies before the near plane
    std::optional<Region> scissor{};
};

void apply(const State& state);

}  // namespace gl
