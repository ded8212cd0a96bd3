#include "support/easel.hpp"

namespace tests {

void EaselTest::expectGreenFile(const std::string& file) {
    Rig rig({file, "--solo", "--size", "16x8", "--time", "0.5"});
    EXPECT_EQ(meanDifference(rig.still(), core::Image({16, 8}, {0, 255, 0, 255})), 0) << file;
    expectValid(rig.loaded.gallery.exhibits[0].source);
}

void EaselTest::expectGreen(const std::string& code, const std::string& name) const {
    SCOPED_TRACE(code);
    expectGreenFile(scratch_.write(name, "#define VERDICT(x) ((x) ? vec4(0, 1, 0, 1) : vec4(1, 0, 0, 1))\n" + code));
}

std::string EaselTest::judging(const std::string& condition, const std::string& statements) {
    return "\nvoid mainImage(out vec4 verdict, vec2 p) {\n" + statements + "\nverdict = vec4(0, " + condition +
           ", 0, 1);\n}\n";
}

}  // namespace tests
