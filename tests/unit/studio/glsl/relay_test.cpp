#include "studio/glsl/rewrite/relay.hpp"

#include "studio/glsl/dialects/dialect.hpp"
#include "support/strict.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

using testing::UnorderedElementsAre;

glsl::Relay relay(const std::string& vertex, const std::string& fragment) {
    const std::string whole = "out vec4 colour;\n" + fragment;
    glsl::Relay result = glsl::relayed(glsl::engineShader(vertex),
                                       glsl::joined({glsl::preprocess(show::SourceFile{"a.frag", whole}).tokens}));
    expectValid(result.vertex, "a.vert");
    expectValid(result.fragment, "a.frag");
    return result;
}

TEST(Relay, MovesThePlainUniformsThatAreUsed) {
    const glsl::Relay result = relay("common/box.vert", R"(const float TWO = 2.0;
        uniform float x, unused, list[2], literal = -1.5, formula = TWO;
        uniform vec3 uHalfSize, aCorner;
        uniform bool flag;
        void main() { colour = vec4(uHalfSize + aCorner, flag ? x + list[1] : literal + formula); })");
    EXPECT_THAT(result.names, UnorderedElementsAre("x", "literal", "uHalfSize"));
    EXPECT_THAT(result.vertex.text, HasSubstr("literalSource = - 1.5"));
    EXPECT_EQ(result.fragment.origins.back().line, 6);
}

TEST(Relay, StopsWhenTheRoomRunsOut) {
    std::string declared;
    std::string product;
    for (int i = 0; i < 9; ++i) {
        declared += fmt::format("uniform mat4 m{};", i);
        product += fmt::format("m{} * ", i);
    }
    EXPECT_EQ(
        relay("common/screen.vert", declared + "void main() { colour = " + product + "gl_FragCoord; }").names.size(),
        7);
}

TEST(Relay, LeavesAMeshAlone) {
    EXPECT_TRUE(relay("hall/mesh.vert", "uniform vec4 tint; void main() { colour = tint; }").names.empty());
}

}  // namespace
}  // namespace tests
