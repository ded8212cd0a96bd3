// The table of dialects. Each host's row is one file in srcs/glsl/dialects/hosts, with all that is particular to it.
#pragma once

#include "show/exhibit_source.hpp"
#include "studio/glsl/parse/declarations.hpp"
#include "studio/glsl/parse/preprocessor.hpp"

namespace glsl {

/// A preprocessed file, scanned once for all that asks about it.
struct Code {
    Unit unit;
    Declarations declarations;
    Names functions;
    Names uniforms;

    explicit Code(Unit preprocessed);
    Code(Code&&) = default;
    Code& operator=(Code&&) = default;
    ~Code() = default;

    /// How often the name stands in the code, other than as a field or a swizzle.
    int mentions(const std::string& name) const;
    bool declaresAny(std::initializer_list<const char*> someUniforms) const;
    /// The samplers that it declares and reads.
    Declarations samplers() const;

private:
    std::map<std::string, int> mentions_;
};

/// The macros that a browser defines for a page of that #version; none for desktop GLSL.
std::vector<std::string> browserMacros(int version);

struct Dialect {
    std::string_view name;
    /// Recognises a dialect that cannot be preprocessed until it is translated. Such dialects are asked first.
    bool (*knowsText)(const show::SourceFile& file) = nullptr;
    bool (*knowsCode)(const Code& code) = nullptr;
    /// Turns its directives into GLSL and pragmas.
    Translate translate = nullptr;
    std::vector<std::string> (*macros)(int version) = browserMacros;
    std::vector<show::HostUniform> uniforms{};
    /// GLSL, of which a work gets the declarations that it uses and lacks.
    std::string header{};
    /// Channel N's sampler is this and N.
    std::string samplerPrefix = "iChannel";
    /// Gives the source the passes that the host would run, or the hooks of a 3D work. `pass` holds the file's code.
    void (*wire)(show::CanvasPass pass, const Code& code, show::ExhibitSource& source) = nullptr;
};

/// The dialects, in the order in which a file is tested against them.
std::span<const Dialect> dialects();
const Dialect& dialectNamed(std::string_view name);

/// Finds the dialect of the pass's code, and gives the pass that dialect's macros and entry function. Throws if the
/// code is no exhibit.
Code recognise(show::CanvasPass& pass);
/// Reads code whose dialect the pass has already, and gives the pass that dialect's macros and entry function.
Code readAs(show::CanvasPass& pass);

Unit preprocess(const show::CanvasPass& pass);

}  // namespace glsl
