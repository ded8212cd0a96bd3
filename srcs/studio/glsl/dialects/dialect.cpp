#include "studio/glsl/dialects/dialect.hpp"

#include "studio/glsl/dialects/hosts.hpp"

namespace glsl {
namespace {

/// A canvas is read with a browser's macros, and any other work as desktop GLSL. Which it is shows only afterwards.
Code plainCodeOf(const std::vector<show::SourceFile>& files) {
    const auto paints = [](const Code& code) {
        const show::Kind* kind = show::kindDefining(code.functions);
        return kind != nullptr && kind->flat;
    };
    try {
        if (Code code(preprocess(files, dialectNamed("Shadertoy").macros(0))); paints(code)) return code;
    } catch (const core::Error&) {
        if (Code code(preprocess(files, {})); !paints(code)) return code;
        throw;
    }
    return Code(preprocess(files, {}));
}

void noteEntry(const Code& code, show::CanvasPass& pass) {
    pass.version = code.unit.version;
    pass.defined = dialectNamed(pass.dialect).macros(pass.version);
    pass.function = code.functions.contains("main") ? "main" : "mainImage";
}

}  // namespace

std::span<const Dialect> dialects() {
    using namespace hosts;
    static const std::vector<Dialect> all{isf(),       vsCode(),     shaderPixel(), fragmentarium(),
                                          shadertoy(), bonzomatic(), kodeLife(),    bookOfShaders(),
                                          sandbox(),   twigl(),      webPage()};
    return all;
}

const Dialect& dialectNamed(std::string_view name) {
    const auto found = std::ranges::find(dialects(), name, &Dialect::name);
    if (found == dialects().end()) throw std::logic_error("there is no dialect called " + std::string(name));
    return *found;
}

Code::Code(Unit preprocessed)
    : unit(std::move(preprocessed)),
      declarations(declarationsIn(unit.tokens)),
      functions(namesOf(declarations, Declaration::Kind::Function)),
      uniforms(namesOf(declarations, Declaration::Kind::Uniform)) {
    for (size_t i = 0; i < unit.tokens.size(); ++i) {
        if (unit.tokens[i].isName() && (i == 0 || unit.tokens[i - 1] != ".")) ++mentions_[unit.tokens[i].text];
    }
}

int Code::mentions(const std::string& name) const { return mentions_.contains(name) ? mentions_.at(name) : 0; }

bool Code::declaresAny(std::initializer_list<const char*> someUniforms) const {
    return std::ranges::any_of(someUniforms, [&](const char* name) { return uniforms.contains(name); });
}

Declarations Code::samplers() const {
    Declarations found;
    std::ranges::copy_if(declarations, std::back_inserter(found), [&](const Declaration& each) {
        const std::string& name = each.name->text;
        return each.kind == Declaration::Kind::Uniform && each.type.starts_with("sampler") &&
               (mentions(name) > 1 || name.starts_with("u_buffer"));
    });
    return found;
}

std::vector<std::string> browserMacros(int version) {
    if (version != 0 && version != 100 && version != 300) return {};
    if (version == 300) return {"GL_ES 1", "__VERSION__ 300", "GL_FRAGMENT_PRECISION_HIGH 1"};
    return {"GL_ES 1", "__VERSION__ 100", "GL_FRAGMENT_PRECISION_HIGH 1", "GL_OES_standard_derivatives 1"};
}

Unit preprocess(const show::CanvasPass& pass) {
    return preprocess(pass.code, pass.defined, dialectNamed(pass.dialect).translate);
}

Code readAs(show::CanvasPass& pass) {
    pass.defined = dialectNamed(pass.dialect).macros(pass.version);
    Code code(preprocess(pass));
    noteEntry(code, pass);
    return code;
}

Code recognise(show::CanvasPass& pass) {
    const show::SourceFile& file = pass.code.back();
    for (const Dialect& dialect : dialects()) {
        pass.dialect = dialect.name;
        if (dialect.knowsText != nullptr && dialect.knowsText(file)) return readAs(pass);
    }
    Code code = plainCodeOf(pass.code);
    if (code.unit.tokens.empty()) throw core::Error({file.path}, "the file is empty: it holds no code");
    for (const Dialect& dialect : dialects()) {
        if (dialect.knowsCode == nullptr || !dialect.knowsCode(code)) continue;
        pass.dialect = dialect.name;
        noteEntry(code, pass);
        return dialect.translate == nullptr ? std::move(code) : readAs(pass);
    }
    throw core::Error({file.path}, "not an exhibit: it defines none of sdf, medium, world, mainImage, main and DE");
}

}  // namespace glsl
