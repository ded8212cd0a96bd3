#include "studio/glsl/rewrite/loop_inversion.hpp"

#include "studio/glsl/dialects/dialect.hpp"
#include "studio/glsl/parse/syntax.hpp"
#include "support/rig.hpp"

namespace tests {
namespace {

class LoopInversion : public GpuTest {
protected:
    static glsl::ShaderText inverted(const std::string& code) {
        return glsl::withLoopsInverted(glsl::joined({glsl::preprocess(show::SourceFile{"a.frag", code}).tokens}));
    }

    /// What the statements leave in `sum`, where `n` is 0, 1, 3 and 40. Exactly `count` loops must be inverted.
    static glm::vec4 sumsOf(const std::string& statements, int count = 1) {
        const glsl::Tokens tokens =
            glsl::tokensOf(inverted("float f(int n) { int sum = 0;" + statements + "return float(sum); }"));
        EXPECT_EQ(std::ranges::count(tokens, "do", &glsl::Token::text), count) << statements;
        const std::string text = glsl::textOf(tokens);
        return evaluate(text.substr(text.find("float f")), "vec4(f(0), f(1), f(3), f(40))");
    }
};

TEST_F(LoopInversion, KeepsWhatEachFormOfLoopWorksOut) {
    EXPECT_EQ(sumsOf("for (int i = 0; i < n; ++i) sum += i + 1;"), glm::vec4(0, 1, 6, 820));
    EXPECT_EQ(sumsOf("for (; n-- > 0;) ++sum; sum += 100 * n;"), glm::vec4(-100, -99, -97, -60));
    EXPECT_EQ(sumsOf("for (int i = 0, j = n; i < j; ++i, --j, ++sum);"), glm::vec4(0, 1, 2, 20));
    EXPECT_EQ(sumsOf("for (int i = 0; i < n; ++i) for (int j = 0; j <= i; ++j) ++sum;", 2), glm::vec4(0, 1, 6, 820));
    EXPECT_EQ(sumsOf("for (; sum < n; ++sum) { if (sum == 2) break; }"), glm::vec4(0, 1, 2, 2));
    EXPECT_EQ(sumsOf("if (n != 1) for (int i = 0; i < n; ++i) ++sum; else sum = 9;"), glm::vec4(0, 9, 3, 40));
}

TEST_F(LoopInversion, LeavesShortLoopsAndThoseThatContinue) {
    EXPECT_EQ(sumsOf("for (int i = 0; i < 4; ++i) sum += n;", 0), glm::vec4(0, 4, 12, 160));
    EXPECT_EQ(sumsOf("for (int i = 0; i < n; ++i) { if (i == 1) continue; ++sum; }", 0), glm::vec4(0, 1, 2, 39));
}

TEST_F(LoopInversion, KeepsTheOriginsOfLines) {
    const glsl::ShaderText shader = inverted("void f(int n) {\nfor (;\nn > 0;\n--n)\n{}\n}");
    EXPECT_EQ(shader.origins.back().line, 6);
}

}  // namespace
}  // namespace tests
