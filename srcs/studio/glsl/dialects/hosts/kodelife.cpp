// KodeLife, whose usual vertex stage hands over an interface block: `in VertexData { ... } inData;`
#include "studio/glsl/dialects/hosts.hpp"
#include "studio/glsl/parse/syntax.hpp"
#include "studio/glsl/rewrite/edits.hpp"

namespace glsl::hosts {
namespace {

constexpr const char* kKodeLifeHeader = R"(
in vec2 kodeLifeAcross;
vec4 kodeLife_v_position() { return vec4(2.0 * kodeLifeAcross - 1.0, 0, 1); }
vec3 kodeLife_v_normal() { return vec3(0, 0, 1); }
vec2 kodeLife_v_texcoord() { return kodeLifeAcross; }
)";

/// The block's tokens from `in` to its semicolon, or none.
TokenSpan blockIn(TokenSpan tokens) {
    for (size_t i = 0; i + 2 < tokens.size(); ++i) {
        if (tokens[i] == "in" && tokens[i + 1] == "VertexData" && tokens[i + 2] == "{")
            return tokens.subspan(i, findOutside(tokens.subspan(i), ";"));
    }
    return {};
}

/// The block becomes a struct that starts with the vertex stage's values.
Tokens translateKodeLife(const show::SourceFile& /*file*/, Tokens tokens, bool /*included*/) {
    const TokenSpan block = blockIn(tokens);
    if (block.empty()) return tokens;
    if (!block.back().isName()) block[0].fail("this block needs a name after its closing brace, such as inData");
    std::string values;
    for (const Declaration& field : declarationsIn(inside(block.subspan(2)))) {
        const std::string& name = field.name->text;
        const bool known = name == "v_position" || name == "v_normal" || name == "v_texcoord";
        values +=
            fmt::format("{}{}({})", values.empty() ? "" : ", ", field.type, known ? "kodeLife_" + name + "()" : "0");
    }
    Edits edits(tokens);
    edits.replace(block.first(1), "struct");
    edits.before(block.back(), "; VertexData");
    edits.after(block.back(), fmt::format("= VertexData({})", values));
    return edits.made();
}

void wireKodeLife(show::CanvasPass pass, const Code& code, show::ExhibitSource& source) {
    for (const Declaration& sampler : code.samplers())
        pass.channels[sampler.name->text] = *sampler.name == "prevFrame" ? show::Channel() : pictureFor(sampler);
    source.passes = withLastFrame(std::move(pass));
}

}  // namespace

Dialect kodeLife() {
    using enum show::Quantity;
    return {.name = "KodeLife",
            .knowsCode =
                [](const Code& code) { return code.functions.contains("main") && !blockIn(code.unit.tokens).empty(); },
            .translate = translateKodeLife,
            .uniforms = {{"float", "time", Time}, {"vec2", "resolution", Size}, {"vec2", "mouse", PointerFromCorner}},
            .header = kKodeLifeHeader,
            .samplerPrefix = "texture",
            .wire = wireKodeLife};
}

}  // namespace glsl::hosts
