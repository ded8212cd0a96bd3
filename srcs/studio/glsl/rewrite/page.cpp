#include "studio/glsl/rewrite/page.hpp"

#include "studio/glsl/parse/declarations.hpp"
#include "studio/glsl/parse/syntax.hpp"
#include "studio/glsl/rewrite/edits.hpp"

namespace glsl {

Tokens withoutPrecision(const Tokens& tokens) {
    Tokens kept;
    for (size_t i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        if (token == "precision" && i + 3 < tokens.size() && tokens[i + 1].isName() && tokens[i + 2].isName() &&
            tokens[i + 3] == ";") {
            i += 3;
        } else if (token != "highp" && token != "mediump" && token != "lowp") {
            kept.push_back(token);
        }
    }
    return kept;
}

std::string connectPage(Tokens& tokens, bool hasVertexShader) {
    Edits edits(tokens);
    std::string colour;
    for (const Declaration& variable : declarationsIn(tokens)) {
        const bool input = variable.is("varying") || variable.is("in");
        if (variable.kind != Declaration::Kind::Variable || (!input && !variable.is("out")) ||
            (input && hasVertexShader))
            continue;
        edits.drop(variable.qualifiers);
        const std::string& name = variable.name->text;
        if (input && variable.type == "vec2" && variable.size.empty()) {
            edits.after(*variable.name, name == show::driverName("surfacePosition") ? "= vSurface" : "= vAcross");
        }
        if (input || !colour.empty()) continue;
        colour = variable.size.empty() ? name : name + "[0]";
        if (variable.type == "vec3") colour = fmt::format("vec4({}, 1)", colour);
    }
    for (const Token& token : tokens) {
        if (token == "varying" && hasVertexShader) edits.replace({&token, 1}, "in");
        if (token == "gl_FragColor") edits.replace({&token, 1}, "pageColour");
        if (token != "gl_FragData" || !startsWith(from(token, tokens).subspan(1), "[")) continue;
        edits.replace({&token, 1 + bracketed(from(token, tokens).subspan(1)).size()}, "pageColour");
    }
    Tokens connected;
    append(connected, "vec4 pageColour;", tokens[0].place);
    std::ranges::move(edits.made(), std::back_inserter(connected));
    tokens = std::move(connected);
    return colour.empty() ? "pageColour" : colour;
}

}  // namespace glsl
