// twigl's short modes. "Geek" gives the uniforms names of one letter, "geeker" declares them, and "geekest" also wraps
// bare statements in a main. The text does not say which it is.
#include "studio/glsl/dialects/hosts.hpp"
#include "studio/glsl/dialects/translation.hpp"

namespace glsl::hosts {
namespace {

constexpr const char* kTwiglHeader = R"(
#include "hosts/noise.glsl"
#include "hosts/rotation.glsl"
const float PI = 3.14159265358979;
const float PI2 = 6.28318530717959;
const float F4 = 0.309016994;  // the skew of simplex noise in four dimensions, which short code borrows
const float s = 0.0;  // the loudness of twigl's own sound shader
float snoise2D(vec2 p) { return hostSimplexNoise(vec4(p, 0, 0), 2); }
float snoise3D(vec3 p) { return hostSimplexNoise(vec4(p, 0), 3); }
float snoise4D(vec4 p) { return hostSimplexNoise(p, 4); }
float fsnoise(vec2 p) { return hostSineHash(dot(p, vec2(12.9898, 78.233)), 43758.5453); }
float fsnoiseDigits(vec2 p) { return hostSineHash(dot(p, vec2(0.129898, 0.78233)), 437.585453); }
vec3 hsv(float hue, float saturation, float value) {
    vec3 pure = clamp(abs(mod(6.0 * hue + vec3(0, 4, 2), 6.0) - 3.0) - 1.0, 0.0, 1.0);
    return value * (1.0 + saturation * (pure - 1.0));
}
mat2 rotate2D(float angle) { return mat2(hostRotation(vec3(0, 0, 1), angle)); }
mat3 rotate3D(float angle, vec3 axis) { return hostRotation(normalize(axis), angle); }
)";

bool declaresAnywhere(const Declarations& declarations, const std::string& name) {
    return std::ranges::any_of(declarations, [&](const Declaration& each) {
        const bool function = each.kind == Declaration::Kind::Function;
        return *each.name == name || (function && declaresAnywhere(*each.members, name));
    });
}

bool isTwiglCode(const Code& code) {
    const auto mentions = [&](const char* name) { return code.mentions(name) > 0; };
    if (code.functions.empty())
        return (mentions("o") || mentions("gl_FragColor")) && std::ranges::any_of(std::array{"FC", "r", "t"}, mentions);
    if (!code.functions.contains("main") || mentions("iTime") || mentions("iResolution")) return false;
    const Declarations all = allDeclarationsIn(code.unit.tokens);
    const auto isHosts = [&](const char* name) { return mentions(name) && !declaresAnywhere(all, name); };
    const auto isGeeks = [](const Declaration& each) {
        return each.kind == Declaration::Kind::Uniform && each.initialiser.empty() &&
               ((each.type == "vec2" && *each.name == "r") || (each.type == "float" && *each.name == "t"));
    };
    return std::ranges::any_of(code.declarations, isGeeks) ||
           std::ranges::any_of(std::array{"FC", "r", "t", "o"}, isHosts);
}

Tokens translateTwigl(const show::SourceFile& /*file*/, Tokens tokens, bool included) {
    if (included || tokens.empty()) return tokens;
    bool hasMain = false;
    bool hasOutput = false;
    for (size_t i = 0; i < tokens.size(); ++i) {
        hasMain = hasMain || (i > 0 && tokens[i - 1] == "void" && tokens[i] == "main");
        hasOutput = hasOutput || tokens[i] == "gl_FragColor" ||
                    (i > 2 && tokens[i - 3] == "out" && tokens[i - 2] == "vec4" && tokens[i] == ";");
    }
    Tokens whole;
    addLine(whole, "#define FC gl_FragCoord", tokens[0].place);
    if (!hasOutput) addLine(whole, "out vec4 o;", tokens[0].place);
    if (!hasMain) addLine(whole, "void main() {", tokens[0].place);
    whole.insert(whole.end(), tokens.begin(), tokens.end());
    if (!hasMain) addLine(whole, "}", tokens.back().place);
    return whole;
}

/// `b` is the last frame only where it is sampled. Short code uses that name for much else.
void wireTwigl(show::CanvasPass pass, const Code& code, show::ExhibitSource& source) {
    const Tokens& tokens = code.unit.tokens;
    for (size_t i = 0; i + 2 < tokens.size(); ++i) {
        const bool samples = tokens[i].text.starts_with("tex") && tokens[i + 1] == "(" && tokens[i + 2] == "b";
        if (samples) pass.channels["b"] = {};
    }
    source.passes = withLastFrame(std::move(pass));
}

}  // namespace

Dialect twigl() {
    using enum show::Quantity;
    return {.name = "twigl",
            .knowsCode = isTwiglCode,
            .translate = translateTwigl,
            .uniforms = {{"vec2", "r", Size, true},
                         {"vec2", "m", PointerFromCorner, true},
                         {"float", "t", Time, true},
                         {"float", "f", Frame, true}},
            .header = kTwiglHeader,
            .wire = wireTwigl};
}

}  // namespace glsl::hosts
