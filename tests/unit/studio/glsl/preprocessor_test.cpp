#include "studio/glsl/parse/preprocessor.hpp"

#include "studio/glsl/dialects/dialect.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

std::string joined(const glsl::Unit& unit) {
    std::string text;
    for (const glsl::Token& token : unit.tokens) text += (text.empty() ? "" : " ") + token.text;
    return text;
}

std::string expanded(const std::string& text) { return joined(glsl::preprocess({"a.glsl", text})); }

std::string refusal(const std::string& text) {
    return errorOf([&] { expanded(text); });
}

TEST(Preprocessor, ExpandsMacrosByTheRulesOfC) {
    EXPECT_EQ(expanded("#define TWICE(x) (x + x)\nTWICE(TWICE(a))"), "( ( a + a ) + ( a + a ) )");
    EXPECT_EQ(expanded("#define f(x) f(x + 1)\nf(2) f"), "f ( 2 + 1 ) f");
    EXPECT_EQ(expanded("#define A B\n#define B A\nA B"), "A B");
    EXPECT_EQ(expanded("#define JOIN(a, b) a ## b\nJOIN(vec, 3)"), "vec3");
    EXPECT_EQ(expanded("#define P (x)\nP\n#undef P\nP"), "( x ) P");
    EXPECT_EQ(expanded("#define F(a, b) b a\nF((1, 2),\n 3)"), "3 ( 1 , 2 )");
}

TEST(Preprocessor, TakesOneBranchOfACondition) {
    EXPECT_EQ(expanded("#define N 2\n#if N == 1\na\n#elif N * 3 > 5 && !defined(M)\nb\n#else\nc\n#endif"), "b");
    EXPECT_EQ(expanded("#if 0\n#if 1 / 0\na\n#endif\n#else\nb\n#endif"), "b");
}

TEST(Preprocessor, ConditionsAgreeWithArithmetic) {
    Random random;
    for (int i = 0; i < 200; ++i) {
        const glm::ivec3 n = random.point(50);
        const int expected = n.x - n.y * n.z + (n.x < n.y ? 1 : 0);
        const auto text = fmt::format("#if {0} - {1} * {2} + ({0} < {1}) == {3}\nyes\n#endif", n.x, n.y, n.z, expected);
        EXPECT_EQ(expanded(text), "yes") << text;
    }
}

TEST(Preprocessor, KeepsLineNumbersThroughCommentsAndContinuedLines) {
    const auto unit = glsl::preprocess({"a.glsl", "/* один\r\n два */ a \\\r\n b // c\r\nd"});
    EXPECT_EQ(joined(unit), "a b d");
    EXPECT_EQ(unit.tokens[0].place.line, 2);
    EXPECT_EQ(unit.tokens[2].place.line, 4);
}

TEST(Preprocessor, IncludesOnceAndFromBesideTheFileFirst) {
    const Scratch scratch;
    scratch.write("lib/colour.glsl", "\xEF\xBB\xBFmine");
    const auto file = scratch.write("a.glsl", "#include \"lib/colour.glsl\"\n#include \"lib/colour.glsl\"\nend");
    EXPECT_EQ(joined(glsl::preprocess(glsl::readShader(file))), "mine end");
    EXPECT_THAT(expanded("#include \"lib/colour.glsl\""), HasSubstr("luminance"));
}

TEST(Preprocessor, NamesTheLineOfEachFault) {
    EXPECT_THAT(refusal("\n#include \"nowhere.glsl\""), HasSubstr("a.glsl:2: error: cannot find \"nowhere.glsl\""));
    EXPECT_THAT(refusal("\n\n#ifdef A\n"), HasSubstr("a.glsl:3: error: this condition has no #endif"));
    EXPECT_THAT(refusal("void f() {\n\n"), HasSubstr("a.glsl:1: error: this { is never closed"));
    EXPECT_THAT(refusal("#inclde \"a\""), HasSubstr("did you mean \"include\""));
    EXPECT_THAT(refusal("#error 100%s"), HasSubstr("#error 100%s"));
}

TEST(Preprocessor, RefusesWhatPassesItsLimits) {
    const Scratch scratch;
    scratch.write("b.glsl", "#include \"a.glsl\"");
    const auto file = scratch.write("a.glsl", "#include \"b.glsl\"");
    EXPECT_THAT(errorOf([&] { glsl::preprocess(glsl::readShader(file)); }), HasSubstr("b.glsl:1: error: circular"));
    EXPECT_THAT(refusal(std::string(2000, '(')), HasSubstr("limit of 1,000"));
    std::string doubling = "#define M0 " + std::string(1000, 'x') + "\n";
    for (int i = 1; i <= 40; ++i) doubling += fmt::format("#define M{0} M{1} M{1}\n", i, i - 1);
    EXPECT_THAT(refusal(doubling + "M40"), HasSubstr("16 MiB"));
}

}  // namespace
}  // namespace tests
