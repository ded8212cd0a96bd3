// Shadertoy: a mainImage and no main. A page with a main that names no other host's uniforms gets Shadertoy's too.
#include "studio/glsl/dialects/hosts.hpp"

namespace glsl::hosts {
namespace {

/// CHANNELn is a sampler's type.
constexpr const char* kShadertoyHeader = R"(
uniform vec3 iChannelResolution[4];
uniform float iChannelTime[4];
uniform struct { CHANNEL0 sampler; vec3 size; float time; int loaded; } iCh0;
uniform struct { CHANNEL1 sampler; vec3 size; float time; int loaded; } iCh1;
uniform struct { CHANNEL2 sampler; vec3 size; float time; int loaded; } iCh2;
uniform struct { CHANNEL3 sampler; vec3 size; float time; int loaded; } iCh3;

// A false assertion paints the picture's pixel in the colour of its number. The highest number wins.
int st_failedAssertion = -1;
void st_assert(bool holds, int number) { st_failedAssertion = holds ? st_failedAssertion : max(st_failedAssertion, max(number, 0)); }
void st_assert(bool holds) { st_assert(holds, 0); }
)";

std::vector<std::string> macros(int /*version*/) {
    return {"GL_ES 1", "__VERSION__ 300", "GL_FRAGMENT_PRECISION_HIGH 1", "HW_PERFORMANCE 1"};
}

void wireShadertoy(show::CanvasPass pass, const Code& code, show::ExhibitSource& source) {
    if (code.functions.contains("mainSound")) {
        source.sound = pass;
        source.sound->name = "Sound";
        source.sound->function = "mainSound";
        source.sound->output = show::CanvasPass::Output::Sound;
    }
    source.passes = {std::move(pass)};
}

void wirePage(show::CanvasPass pass, const Code& code, show::ExhibitSource& source) {
    Declarations samplers = code.samplers();
    std::erase_if(samplers, [](const Declaration& sampler) { return sampler.name->text.starts_with("iChannel"); });
    source.passes = withPictures(std::move(pass), samplers);
}

}  // namespace

Dialect shadertoy() {
    using enum show::Quantity;
    return {
        .name = "Shadertoy",
        .knowsCode =
            [](const Code& code) { return code.functions.contains("mainImage") && !code.functions.contains("main"); },
        .macros = macros,
        .uniforms = {{"vec3", "iResolution", Size, true},
                     {"vec2", "iResolution", Size},  // as many pages declare it
                     {"float", "iTime", Time, true},
                     {"float", "iGlobalTime", Time, true},  // as older shaders spell it
                     {"float", "uTime", Time, true},
                     {"float", "iTimeDelta", TimeStep, true},
                     {"float", "iFrameRate", FrameRate, true},
                     {"float", "iSampleRate", SampleRate, true},
                     {"int", "iFrame", Frame, true},
                     {"vec4", "iMouse", Drag, true},
                     {"vec4", "iDate", Date, true},
                     {"vec3", "uVisitor", Visitor},
                     {"float", "iChannelTime", ChannelTimes},
                     {"vec3", "iChannelResolution", ChannelSizes}},
        .header = kShadertoyHeader,
        .wire = wireShadertoy};
}

Dialect webPage() {
    Dialect dialect = shadertoy();
    dialect.name = "a web page";
    dialect.knowsCode = [](const Code& code) { return code.functions.contains("main"); };
    dialect.macros = browserMacros;
    dialect.wire = wirePage;
    return dialect;
}

}  // namespace glsl::hosts
