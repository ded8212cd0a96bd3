// Bonzomatic, the host of live coding contests. Its files are desktop GLSL 410, and declare their own uniforms.
#include "studio/glsl/dialects/hosts.hpp"
#include "studio/glsl/parse/syntax.hpp"
#include "studio/glsl/rewrite/edits.hpp"

namespace glsl::hosts {
namespace {

bool isBonzomaticCode(const Code& code) {
    const auto reads = [&](const char* name) { return code.uniforms.contains(name) && code.mentions(name) > 1; };
    return code.functions.contains("main") &&
           (reads("fGlobalTime") || reads("v2Resolution") || reads("texFFT") || reads("texPreviousFrame") ||
            (code.uniforms.contains("fGlobalTime") && !code.declaresAny({"time", "u_time", "iTime"})));
}

/// `mix(a, b, x < y)` takes a comparison for a number.
void weighByComparisons(TokenSpan tokens, Edits& edits) {
    for (size_t i = 0; i + 1 < tokens.size(); ++i) {
        if (tokens[i] != "mix" || tokens[i + 1] != "(") continue;
        const TokenSpan weight = splitAtCommas(inside(tokens.subspan(i + 1))).back();
        const auto has = [&](const char* symbol) { return findOutside(weight, symbol) < weight.size(); };
        if (has("?") || std::ranges::none_of(std::array{"<", ">", "<=", ">="}, has)) continue;
        edits.before(weight[0], "float(");
        edits.after(weight.back(), ")");
    }
}

/// Contests run on NVIDIA's driver, which takes a number for a condition, as in `for (float i = 8; i--;)`.
Tokens translateBonzomatic(const show::SourceFile& /*file*/, Tokens tokens, bool /*included*/) {
    static const Names boolean{"<", ">", "<=", ">=", "==", "!=", "&&", "||", "!", "bool", "#"};
    Edits edits(tokens);
    for (size_t i = 1; i + 1 < tokens.size(); ++i) {
        const Token& keyword = tokens[i];
        if ((keyword != "for" && keyword != "if" && keyword != "while") || tokens[i - 1] == "#" || tokens[i + 1] != "(")
            continue;
        TokenSpan condition = inside(TokenSpan(tokens).subspan(i + 1));
        i += condition.size();
        if (keyword == "for") {
            condition = condition.subspan(std::min(findOutside(condition, ";") + 1, condition.size()));
            condition = condition.first(findOutside(condition, ";"));
        }
        if (condition.empty() ||
            std::ranges::any_of(condition, [](const Token& token) { return boolean.contains(token.text); }))
            continue;
        edits.before(condition[0], "bool(");
        edits.after(condition.back(), ")");
    }
    weighByComparisons(tokens, edits);
    return edits.made();
}

/// Bonzomatic's pictures are decoded from sRGB, and are not flipped.
show::Channel channelFor(const Declaration& sampler) {
    using enum show::Channel::Source;
    if (*sampler.name == "texPreviousFrame") return {.repeats = true};
    if (sampler.type == "sampler1D") {
        const show::Channel::Source source = *sampler.name == "texFFTSmoothed"     ? SmoothedSpectrum
                                             : *sampler.name == "texFFTIntegrated" ? IntegratedSpectrum
                                                                                   : Spectrum;
        return {.source = source, .repeats = true, .redOnly = true, .line = true};
    }
    show::Channel picture = pictureFor(sampler);
    picture.flipped = false;
    picture.srgb = true;
    return picture;
}

void wireBonzomatic(show::CanvasPass pass, const Code& code, show::ExhibitSource& source) {
    pass.numberedSamplers = {"texTex1", "texTex2", "texTex3", "texTex4"};
    for (const Declaration& sampler : code.samplers()) pass.channels[sampler.name->text] = channelFor(sampler);
    source.passes = withLastFrame(std::move(pass));
}

}  // namespace

Dialect bonzomatic() {
    using enum show::Quantity;
    return {
        .name = "Bonzomatic",
        .knowsCode = isBonzomaticCode,
        .translate = translateBonzomatic,
        .uniforms = {{"float", "fGlobalTime", Time}, {"float", "fFrameTime", TimeStep}, {"vec2", "v2Resolution", Size}},
        .wire = wireBonzomatic};
}

}  // namespace glsl::hosts
