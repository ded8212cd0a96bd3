// Tests of canvases that judge themselves: each paints green where all is right.
#pragma once

#include "support/rig.hpp"

namespace tests {

class EaselTest : public GpuTest {
protected:
    /// At 16x8 and half a second, from strict GLSL.
    static void expectGreenFile(const std::string& file);
    /// In `code`, VERDICT(condition) is the colour to paint.
    void expectGreen(const std::string& code, const std::string& name = "work.frag") const;

    /// Shadertoy code that runs `statements` at pixel `p`, and then tests `condition`.
    static std::string judging(const std::string& condition, const std::string& statements = "");
};

}  // namespace tests
