#include "studio/glsl/dialects/canvas_shader.hpp"

#include "studio/glsl/dialects/dialect.hpp"
#include "studio/glsl/dialects/host_declarations.hpp"
#include "studio/glsl/parse/syntax.hpp"
#include "studio/glsl/rewrite/edits.hpp"
#include "studio/glsl/rewrite/own_names.hpp"
#include "studio/glsl/rewrite/page.hpp"
#include "studio/glsl/rewrite/undefined.hpp"
#include "studio/glsl/rewrite/zeroing.hpp"

namespace glsl {
namespace {

/// Some shaders seed their noise with __LINE__, which in a browser counts the host's header and the Common tab too.
std::vector<show::SourceFile> asAssembled(const show::CanvasPass& pass) {
    constexpr int kHeaderLines = 15;  // as in tests/bench/browser_render.js
    std::vector<show::SourceFile> code = pass.code;
    if (pass.function == "main") return code;
    const bool emptyCommon = code.size() == 1 && !code[0].part.empty();
    int lines = kHeaderLines + (emptyCommon ? 1 : 0);
    for (show::SourceFile& file : code) {
        file.linesBefore = lines;
        lines += static_cast<int>(std::ranges::count(file.text, '\n')) + 1;
    }
    return code;
}

/// Images and atomic counters cannot be stood in for.
void refuseNewerOpenGl(const Tokens& tokens) {
    static const Names types{"image1D",  "image2D",  "image3D",  "iimage2D",
                             "uimage2D", "iimage3D", "uimage3D", "atomic_uint"};
    for (size_t i = 1; i + 1 < tokens.size(); ++i) {
        if (types.contains(tokens[i].text) && tokens[i + 1].isName())
            tokens[i].fail(fmt::format("{} needs OpenGL 4.2, which is more than the OpenGL 4.1 that it gets here",
                                       tokens[i].text));
    }
}

/// The few pixels on which loops are counted stand for those all over the picture.
Tokens withPixelsSpread(const Tokens& tokens) {
    Edits edits(tokens);
    for (const Token& token : tokens) {
        if (token == "gl_FragCoord") edits.replace({&token, 1}, "loopFragCoord()");
    }
    return edits.made();
}

Declaration entryOf(const Tokens& tokens, const show::CanvasPass& pass) {
    for (const Declaration& declaration : declarationsIn(tokens)) {
        if (declaration.kind == Declaration::Kind::Function && *declaration.name == pass.function) return declaration;
    }
    const show::SourceFile& file = pass.code.back();
    throw core::Error({file.path, 0, file.part}, fmt::format("it defines no function {}", pass.function));
}

/// The macros of canvas.frag that call an entry other than a page's main. An old sound pass takes the time alone.
std::vector<std::string> callOf(const Declaration& entry, const show::CanvasPass& pass) {
    const std::string function = show::driverName(pass.function);
    if (pass.output == show::CanvasPass::Output::Cubemap)
        return {"CUBEMAP", fmt::format("PAINT {}(painted, gl_FragCoord.xy, vec3(0), faceDirection())", function)};
    if (pass.output == show::CanvasPass::Output::Sound)
        return {"SOUND", fmt::format("PAINT painted.xy = {}({}sampleTime())", function,
                                     entry.members->size() == 1 ? "" : "sampleNumber(), ")};
    return {fmt::format("PAINT {}(painted, gl_FragCoord.xy)", function)};
}

Tokens mended(const Tokens& tokens, const show::CanvasPass& pass, const Place& entry) {
    if (pass.version > 410) refuseNewerOpenGl(tokens);
    return withResultsDefined(withOwnNames(withHostDeclarations(tokens, pass, entry)));
}

}  // namespace

ShaderText canvasShader(const show::CanvasPass& pass, show::Loops loops) {
    const Tokens authored =
        withoutPrecision(preprocess(asAssembled(pass), pass.defined, dialectNamed(pass.dialect).translate).tokens);
    const Declaration entry = entryOf(authored, pass);
    const Place& place = entry.name->place;
    Tokens tokens = mended(authored, pass, place);

    std::vector<std::string> defined = callOf(entry, pass);
    Tokens inputs;
    if (pass.function == "main") {
        defined = {fmt::format("PAINT {}(); painted = {}", show::driverName("main"),
                               connectPage(tokens, !pass.vertexCode.empty()))};
        if (pass.vertexCode.empty()) append(inputs, "in vec2 vSurface, vAcross;", tokens[0].place);
    }
    if (loops == show::Loops::Reported) defined.emplace_back("REPORT_LOOPS");
    const std::string assertion = show::driverName("st_failedAssertion");
    if (pass.output == show::CanvasPass::Output::Picture && namesOf(declarationsIn(tokens)).contains(assertion))
        defined.push_back("FAILED_ASSERTION " + assertion);
    Tokens ending;
    append(ending, textOf(preprocess(engineFile("canvas/canvas.frag"), defined).tokens), place);

    CountedLoops counted;
    if (loops != show::Loops::Free) tokens = withLoopsCounted(tokens, counted);
    tokens = withVariablesStarted(tokens);
    tokens.insert(tokens.end(), ending.begin(), ending.end());
    return joined({loopGuard(loops), inputs, loops == show::Loops::Reported ? withPixelsSpread(tokens) : tokens},
                  counted, pass.version);
}

ShaderText canvasVertexShader(const show::CanvasPass& pass) {
    if (pass.vertexCode.empty()) return engineShader("canvas/canvas.vert");
    show::CanvasPass stage = pass;
    stage.code = pass.vertexCode;
    stage.defined.emplace_back("VERTEX_STAGE");
    Tokens authored = withoutPrecision(preprocess(stage).tokens);
    for (Token& token : authored) token.text = token == "varying" ? "out" : token.text;
    const Place entry = entryOf(authored, stage).name->place;
    Tokens tokens = withVariablesStarted(mended(authored, stage, entry));
    append(tokens, fmt::format("void main() {{ startGlobals(); {}(); }}", show::driverName("main")), entry);
    return joined({tokens}, {}, pass.version);
}

}  // namespace glsl
