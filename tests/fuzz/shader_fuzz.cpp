// libFuzzer's way into the dialects, the preprocessor, the adapters and the rewriter. Any text may be refused, but none
// may crash or hang them.
#include "glsl/adapt/adaptation.hpp"
#include "glsl/dialects/canvas_shader.hpp"
#include "glsl/dialects/input_warnings.hpp"

namespace {

void assemble(const glsl::ExhibitSource& source) {
    static const glsl::SourceFile emptyPass{"pass.frag", "void main() {}"};
    for (const glsl::CanvasPass* pass : source.passesInUse()) {
        if (pass == &source.hooks) {
            glsl::exhibitShader(source, emptyPass, {}, glsl::Loops::Reported);
        } else {
            glsl::canvasShader(*pass, glsl::Loops::Reported);
        }
    }
    glsl::warningsAbout(source);
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* text, size_t size) {
    try {
        glsl::ExhibitSource source = glsl::parseExhibit({"fuzz.frag", {text, size}});
        assemble(source);
        for (const glsl::Alternative& alternative : glsl::alternativesTo(source)) {
            glsl::become(source, *alternative.kind, {});
            assemble(source);
        }
    } catch (const base::Error&) {
        return 0;
    }
    return 0;
}
