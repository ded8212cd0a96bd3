#include "glsl/dialects/canvas_shader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "glsl/dialects/host_declarations.hpp"
#include "glsl/rewrite/edits.hpp"
#include "glsl/rewrite/own_names.hpp"
#include "glsl/rewrite/undefined.hpp"
#include "glsl/rewrite/zeroing.hpp"

namespace glsl {
namespace {

using Kind = Declaration::Kind;

/// Some shaders seed their noise with __LINE__, which in a browser counts the host's header and the Common tab too.
std::vector<SourceFile> asAssembled(const CanvasPass& pass) {
    constexpr int kHeaderLines = 15;  // as in tests/bench/browser_render.js
    std::vector<SourceFile> code = pass.code;
    if (pass.function == "main") return code;
    const bool emptyCommon = code.size() == 1 && !code[0].part.empty();
    int lines = kHeaderLines + (emptyCommon ? 1 : 0);
    for (SourceFile& file : code) {
        file.linesBefore = lines;
        lines += static_cast<int>(std::ranges::count(file.text, '\n')) + 1;
    }
    return code;
}

/// Every number has 32 bits on the desktop.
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

/// A page's inputs and outputs become plain globals, so that they are zeroed and may have any name. Returns the colour.
std::string connectPage(Tokens& tokens) {
    Edits edits(tokens);
    std::string colour;
    for (const Declaration& variable : declarationsIn(tokens)) {
        const bool input = variable.is("varying") || variable.is("in");
        if (variable.kind != Kind::Variable || (!input && !variable.is("out"))) continue;
        edits.drop(variable.qualifiers);
        const std::string& name = variable.name->text;
        if (input && variable.type == "vec2" && variable.size.empty()) {
            edits.after(*variable.name, name == driverName("surfacePosition") ? "= vSurface" : "= vAcross");
        }
        if (input || !colour.empty()) continue;
        colour = variable.size.empty() ? name : name + "[0]";
        if (variable.type == "vec3") colour = fmt::format("vec4({}, 1)", colour);
    }
    for (const Token& token : tokens) {
        if (token == "gl_FragColor") edits.replace({&token, 1}, "pageColour");
        if (token != "gl_FragData" || !startsWith(from(token, tokens).subspan(1), "[")) continue;
        edits.replace({&token, 1 + bracketed(from(token, tokens).subspan(1)).size()}, "pageColour");
    }
    Tokens connected;
    append(connected, "in vec2 vSurface, vAcross; vec4 pageColour;", tokens[0].place);
    std::ranges::move(edits.made(), std::back_inserter(connected));
    tokens = std::move(connected);
    return colour.empty() ? "pageColour" : colour;
}

/// The few pixels on which loops are counted stand for those all over the picture.
Tokens withPixelsSpread(const Tokens& tokens) {
    Edits edits(tokens);
    for (const Token& token : tokens) {
        if (token == "gl_FragCoord") edits.replace({&token, 1}, "loopFragCoord()");
    }
    return edits.made();
}

Place placeOfEntry(const Tokens& tokens, const CanvasPass& pass) {
    for (const Declaration& declaration : declarationsIn(tokens)) {
        if (declaration.kind == Kind::Function && *declaration.name == pass.function) return declaration.name->place;
    }
    const SourceFile& file = pass.code.back();
    throw base::Error({file.path, 0, file.part}, fmt::format("it defines no function {}", pass.function));
}

}  // namespace

ShaderText canvasShader(const CanvasPass& pass, Loops loops) {
    Tokens tokens = withoutPrecision(preprocess(asAssembled(pass), pass.defined).tokens);
    const Place entry = placeOfEntry(tokens, pass);
    tokens = withResultsDefined(withOwnNames(withHostDeclarations(tokens, pass, entry)));

    const std::string function = driverName(pass.function);
    std::vector<std::string> defined{fmt::format("PAINT {}(painted, gl_FragCoord.xy)", function)};
    if (pass.function == "main") defined = {fmt::format("PAINT {}(); painted = {}", function, connectPage(tokens))};
    if (loops == Loops::Reported) defined.emplace_back("REPORT_LOOPS");
    const std::string assertion = driverName("st_failedAssertion");
    if (!pass.buffer && namesOf(declarationsIn(tokens)).contains(assertion))
        defined.push_back("FAILED_ASSERTION " + assertion);
    Tokens ending;
    append(ending, textOf(preprocess(engineFile("canvas/canvas.frag"), defined).tokens), entry);

    CountedLoops counted;
    if (loops != Loops::Free) tokens = withLoopsCounted(tokens, counted);
    tokens = withVariablesStarted(tokens);
    tokens.insert(tokens.end(), ending.begin(), ending.end());
    return joined({loopGuard(loops), loops == Loops::Reported ? withPixelsSpread(tokens) : tokens}, counted);
}

}  // namespace glsl
