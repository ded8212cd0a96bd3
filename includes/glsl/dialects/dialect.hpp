// The table of dialects. Each host's row is one file in srcs/glsl/dialects/hosts, with all that is particular to it.
#pragma once

#include "glsl/exhibit_source.hpp"

namespace glsl {

/// What a host's uniform holds.
enum class Quantity {
    Time,
    TimeStep,
    FrameRate,
    SampleRate,
    Frame,
    Date,          ///< the year, the month from 0, the day from 1, and the seconds since midnight
    CalendarDate,  ///< the same with the month from 1
    Size,          ///< in pixels, and then 1
    Aspect,        ///< width over height, and then 1
    Drag,          ///< Shadertoy's mouse, in pixels
    Pointer,       ///< from 0 to 1, and in the middle at first
    PointerFromCorner,
    PointerInPixels,
    ChannelTimes,  ///< these two are arrays, which are set with the channels
    ChannelSizes,
};

struct HostUniform {
    std::string type;
    std::string name;
    Quantity quantity;
    bool supplied = false;  ///< the host declares it for code that does not
};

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

/// Those that a browser defines for a page of that #version; none for desktop GLSL.
std::vector<std::string> browserMacros(int version);

struct Dialect {
    std::string_view name;
    /// For a dialect that cannot be preprocessed until it is translated. These are asked first.
    bool (*knowsText)(const SourceFile& file) = nullptr;
    bool (*knowsCode)(const Code& code) = nullptr;
    /// Turns its directives into GLSL and pragmas.
    Translate translate = nullptr;
    std::vector<std::string> (*macros)(int version) = browserMacros;
    std::vector<HostUniform> uniforms{};
    /// GLSL, of which a work gets the declarations that it uses and lacks.
    std::string header{};
    /// Channel N's sampler is this and N.
    std::string samplerPrefix = "iChannel";
    /// Gives the source the passes that the host would run, or the hooks of a 3D work. `pass` holds the file's code.
    void (*wire)(CanvasPass pass, const Code& code, ExhibitSource& source) = nullptr;
};

/// In the order in which a file is tested against them.
std::span<const Dialect> dialects();

/// Finds the dialect of the pass's code, and gives the pass that dialect's macros and entry function. Throws if the
/// code is no exhibit.
Code recognise(CanvasPass& pass);
/// The same for code whose dialect the pass has already.
Code readAs(CanvasPass& pass);

Unit preprocess(const CanvasPass& pass);

}  // namespace glsl
