// libFuzzer's way into the dialects, the preprocessor, the adapters and the rewriter. Any text may be refused, but none
// may crash or hang them.
#include "studio/glsl/adapt/adaptation.hpp"
#include "studio/glsl/dialects/canvas_shader.hpp"
#include "studio/glsl/dialects/input_warnings.hpp"
#include "studio/glsl/read_exhibit.hpp"

namespace {

void assemble(const show::ExhibitSource& source) {
    static const show::SourceFile emptyPass{"pass.frag", "void main() {}"};
    for (const show::CanvasPass* pass : source.passesInUse()) {
        if (pass == &source.hooks) {
            glsl::exhibitShader(source, emptyPass, {}, show::Loops::Reported);
        } else {
            glsl::canvasShader(*pass, show::Loops::Reported);
        }
    }
    glsl::warningsAbout(source);
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* text, size_t size) {
    try {
        show::ExhibitSource source = glsl::parseExhibit({"fuzz.frag", {text, size}});
        assemble(source);
        for (const glsl::Alternative& alternative : glsl::alternativesTo(source)) {
            glsl::become(source, *alternative.kind, {});
            assemble(source);
        }
    } catch (const core::Error&) {
        return 0;
    }
    return 0;
}
