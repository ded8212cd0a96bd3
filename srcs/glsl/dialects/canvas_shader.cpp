#include "glsl/dialects/canvas_shader.hpp"

#include <fmt/core.h>

#include <algorithm>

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

std::vector<std::string> samplerTypes(const CanvasPass& pass) {
    std::vector<std::string> macros;
    for (int i = 0; i < kChannelCount; ++i) {
        const auto channel = pass.channels.find(pass.samplerFor(i));
        const auto source = channel == pass.channels.end() ? Channel::Source::Image : channel->second.source;
        const char* shape = source == Channel::Source::Cubemap  ? "Cube"
                            : source == Channel::Source::Volume ? "3D"
                                                                : "2D";
        macros.push_back(fmt::format("CHANNEL{} sampler{}", i, shape));
    }
    return macros;
}

/// What the host declares goes first, and from then on counts as the author's own.
Tokens withHostDeclarations(const Tokens& authored, const CanvasPass& pass, const Place& place) {
    Names wanted;
    for (const Token& token : authored) {
        if (token.isName()) wanted.insert(token.text);
    }
    for (const std::string& name : namesOf(declarationsIn(authored))) wanted.erase(name);

    std::vector<SourceFile> files{engineFile("canvas/packing.glsl")};
    if (pass.shadertoy) files.push_back(engineFile("canvas/shadertoy.glsl"));
    const Tokens offered = preprocess(files, samplerTypes(pass)).tokens;
    Tokens tokens;
    for (const Declaration& declaration : declarationsIn(offered)) {
        if (wanted.contains(declaration.name->text)) append(tokens, textOf(declaration.statement), place);
    }
    tokens.insert(tokens.end(), authored.begin(), authored.end());
    return tokens;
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
    Tokens ending;
    append(ending, textOf(preprocess(engineFile("canvas/canvas.frag"), defined).tokens), entry);

    std::vector<Place> counted;
    if (loops != Loops::Free) tokens = withLoopsCounted(tokens, counted);
    return joined({loopGuard(loops), withVariablesStarted(tokens), ending}, counted);
}

}  // namespace glsl
