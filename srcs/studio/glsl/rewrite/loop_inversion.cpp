#include "studio/glsl/rewrite/loop_inversion.hpp"

#include "studio/glsl/parse/syntax.hpp"
#include "studio/glsl/rewrite/edits.hpp"

namespace glsl {
namespace {

bool mentions(TokenSpan tokens, std::string_view name) { return std::ranges::count(tokens, name, &Token::text) > 0; }

/// A short loop between two numbers is unrolled. At a `continue`, Mesa would look the condition's names up in the body.
bool isWorthInverting(const Loop& loop) {
    const TokenSpan test = loop.condition;
    const bool unrolled =
        test.size() == 3 && loop.start.size() == 4 && numberIn(loop.start[3]) && numberIn(test[2]).value_or(33) <= 32;
    return !test.empty() && test[0] != "bool" && !unrolled && !mentions(loop.whole, "continue");
}

}  // namespace

ShaderText withLoopsInverted(const ShaderText& shader) {
    const Tokens tokens = tokensOf(shader);
    if (mentions(tokens, "loopGoesOn")) return shader;  // The loop guard's counts are of llvmpipe's plain loops.
    Edits edits(tokens);
    // Backwards, so that an inner loop is closed before an outer one that ends with the same token.
    for (auto token = tokens.rbegin(); token != tokens.rend(); ++token) {
        const auto loop = *token == "for" ? loopAt(from(*token, tokens)) : std::nullopt;
        if (!loop || !isWorthInverting(*loop)) continue;
        edits.replace(loop->whole.first(2), "{");
        edits.before(loop->condition[0], "if (");
        edits.replace({&loop->condition.back() + 1, loop->step.size() + 2}, ") do {");
        const std::string step = loop->step.empty() ? "" : textOf(loop->step) + ",";
        edits.after(loop->whole.back(), fmt::format("}} while ({} {}); }}", step, textOf(loop->condition)));
    }
    return joined({edits.made()}, shader.loops, shader.version);
}

}  // namespace glsl
