// Seeded properties of the way from a web shader's text to the driver's.
#include "studio/glsl/dialects/canvas_shader.hpp"
#include "studio/glsl/parse/syntax.hpp"
#include "studio/glsl/read_exhibit.hpp"
#include "support/support.hpp"

namespace tests {
namespace {

constexpr const char* kShader = R"(precision highp float; uniform float time; varying vec2 surfacePosition;
    struct S { float a[2]; vec2 b; } s; float round(float x) { return x; } float g[] = float[](time, 1.);
    void f(out S o, inout int n) { do { S t, u = t; if (n > 3) discard; } while (n++ < 9); }
    void main() { for (S i; i.b.x < 1e3; i.b += .5) gl_FragData[0] += round(g[0]) + abs(s.a[1]); })";

glsl::Tokens tokensOf(const std::string& text) { return glsl::tokenize({"a.frag", text}); }

glsl::ShaderText rewritten(const std::string& text) {
    const show::ExhibitSource source = glsl::parseExhibit({"a.frag", text});
    if (source.passes.empty()) return {};
    return glsl::canvasShader(source.passes.back(), show::Loops::Reported);
}

TEST(Rewriter, SpacingCommentsAndLineEndingsChangeNoToken) {
    const Words gaps{" ", "\t", "\n", "\r\n", " \\\r\n", "/* void main() { 光 */", "// float é;\n", " /**/\r"};
    const std::string expected = glsl::textOf(tokensOf(rewritten(kShader).text));
    ASSERT_THAT(expected, HasSubstr("discard"));
    Random random;
    for (int i = 0; i < 40; ++i) {
        std::string text;
        for (const glsl::Token& token : tokensOf(kShader))
            text += token.text + gaps[static_cast<size_t>(random.between(0, 8))];
        EXPECT_EQ(glsl::textOf(tokensOf(rewritten(text).text)), expected);
    }
}

TEST(Rewriter, EachLineOfTheDriversTextLeadsBackToTheAuthors) {
    Random random;
    for (int i = 0; i < 20; ++i) {
        const int blank = static_cast<int>(random.between(1, 50));
        const auto shader = rewritten(kShader + std::string(blank, '\n') + "int marker = 31337;");
        const std::string before = shader.text.substr(0, shader.text.find("31337"));
        EXPECT_EQ(shader.origins.at(std::ranges::count(before, '\n') - 1).line, 4 + blank);
    }
}

TEST(Rewriter, DamagedCodeIsRefusedOrKeepsItsBracketsBalanced) {
    Random random;
    int taken = 0;
    for (int i = 0; i < 400; ++i) {
        glsl::Tokens tokens = tokensOf(kShader);
        const auto any = [&] { return static_cast<size_t>(random.between(0, static_cast<float>(tokens.size()))); };
        for (int damage = 0; damage < 2; ++damage) tokens[any()].text = i % 2 == 0 ? tokens[any()].text : "";
        std::string text;
        if (!errorOf([&] { text = rewritten(glsl::textOf(tokens)).text; }).empty() || text.empty()) continue;
        ++taken;
        for (const std::string_view pair : {"{}", "()", "[]"})
            EXPECT_EQ(std::ranges::count(text, pair[0]), std::ranges::count(text, pair[1])) << glsl::textOf(tokens);
    }
    EXPECT_GT(taken, 50);
}

}  // namespace
}  // namespace tests
