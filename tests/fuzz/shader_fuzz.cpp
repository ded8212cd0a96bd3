// libFuzzer's way into the preprocessor and the rewriter. Any text may be refused, but none may crash or hang them.
#include "glsl/dialects/canvas_shader.hpp"
#include "glsl/dialects/canvas_warnings.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* text, size_t size) {
    static const glsl::SourceFile emptyPass{"pass.frag", "void main() {}"};
    try {
        const glsl::ExhibitSource source = glsl::parseExhibit({"fuzz.frag", {text, size}});
        if (source.passes.empty()) glsl::exhibitShader(source, emptyPass, {}, glsl::Loops::Reported);
        for (const glsl::CanvasPass& pass : source.passes) glsl::canvasShader(pass, glsl::Loops::Reported);
        glsl::warningsAbout(source);
    } catch (const base::Error&) {
        return 0;
    }
    return 0;
}
