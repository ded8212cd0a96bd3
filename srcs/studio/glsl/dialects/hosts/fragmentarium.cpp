// Fragmentarium and FragM. A file defines `float DE(vec3)`, and includes a ray tracer and helpers from the host. Those
// are left out: shaders/hosts/fragmentarium has stand-ins for what the file needs of them.
#include "studio/glsl/dialects/channels.hpp"
#include "studio/glsl/dialects/host_declarations.hpp"
#include "studio/glsl/dialects/hosts.hpp"
#include "studio/glsl/dialects/translation.hpp"
#include "studio/glsl/parse/parameter.hpp"
#include "studio/glsl/parse/syntax.hpp"
#include "studio/text/pattern.hpp"

namespace glsl::hosts {
namespace {

namespace fs = std::filesystem;

const Names& directives() {
    static const Names all{"info",        "group",        "camera", "buffer",    "buffershader", "donotrun",
                           "includeonly", "TexParameter", "preset", "endpreset", "vertex",       "endvertex"};
    return all;
}

/// `uniform float Scale; slider[0, 2, 4]`
bool hasWidget(TokenSpan line) {
    return line.size() > 6 && line[0] == "uniform" && line[3] == ";" && line[4].isName() && line[5] == "[";
}

/// A helper that lies beside the file is read from there, but a ray tracer of the host's never is.
bool includesHostsFile(TokenSpan line, bool evenIfBeside) {
    static const studio::Pattern tracer(R"((.*(Ray|Path)tracer.*|DE-.*|3D.*|Brute3D|(Progressive)?2D.*)\.frag)", true);
    static const studio::Pattern helper(
        R"((MathUtils|Complex|ColorPalette2?|QuilezLib|Classic-Noise|Ashima-Noise)\.frag)", true);
    if (directiveOf(line) != "include" || line.size() < 3 || line[2].text.size() > 200 ||
        line[2].kind != Token::Kind::String)
        return false;
    const fs::path name = unquote(line[2]);
    std::error_code ignored;
    const bool beside = fs::exists(line[2].place.file->path.parent_path() / name, ignored);
    return ((evenIfBeside || !beside) && tracer.matches(name.filename())) ||
           (!beside && helper.matches(name.filename()));
}

bool isFragmentariumText(const show::SourceFile& file) {
    const auto holds = [&](const char* word) { return file.text.find(word) != std::string::npos; };
    if (!std::ranges::any_of(std::array{"slider", "checkbox", "#info", "#group", "#preset", "#camera", ".frag\""},
                             holds))
        return false;
    const Tokens tokens = tokenize(file);
    return std::ranges::any_of(linesOf(tokens), [](TokenSpan line) {
        return directives().contains(directiveOf(line)) || hasWidget(line) || includesHostsFile(line, false);
    });
}

/// A slider lists its lowest, first and highest values. A colour of four parts lists those of its last, and then the
/// other three.
void translateWidget(TokenSpan line, Tokens& plain) {
    const TokenSpan list = inside(line.subspan(5));
    if (line[4] == "file") {
        const Token name = stringToken(spelling(list), line[0].place);
        plain.insert(plain.end(), line.begin(), line.begin() + 4);
        addLine(plain, "#pragma host_file " + line[2].text, line[0].place, {&name, 1});
        return;
    }
    Widget widget{line[1].text, line[2].text, numbersAmong(list)};
    const std::vector<double> numbers = widget.initial;
    const auto count = static_cast<std::ptrdiff_t>(show::Parameter{"", widget.type, ""}.components());
    if (line[4] == "slider" && std::ssize(numbers) == 3 * count) {
        widget.initial.assign(numbers.begin() + count, numbers.end() - count);
        widget.range = {*std::min_element(numbers.begin(), numbers.begin() + count),
                        *std::max_element(numbers.end() - count, numbers.end())};
    } else if (line[4] == "color" && numbers.size() == 6 && count == 4) {
        widget.initial = {numbers[3], numbers[4], numbers[5], numbers[1]};
        widget.label = widget.name + " colour";
    } else if (line[4] == "color" && numbers.size() == 3) {
        widget.range = {0, 1};
    } else if (line[4] != "checkbox" || numbers.size() != 1) {
        line[4].fail("this should read slider[LOWEST, FIRST, HIGHEST], checkbox[true], color[R, G, B] or file[NAME]");
    }
    addWidget(plain, widget, line[0].place);
}

/// The lines of a preset become pragmas, and those of the vertex shader are left out. Doubles become floats.
Tokens translateFragmentarium(const show::SourceFile& /*file*/, Tokens tokens, bool included) {
    for (Token& token : tokens) {
        if (token == "double") token.text = "float";
        if (token == "dvec2" || token == "dvec3" || token == "dvec4") token.text.erase(0, 1);
    }
    Tokens plain;
    if (!included && !tokens.empty())
        addLine(plain, "float DE(vec3 p);", tokens[0].place);  // as the ray tracers declare it
    std::string block;
    bool described = included;
    for (TokenSpan line : linesOf(tokens)) {
        const std::string directive = directiveOf(line);
        const Place& place = line[0].place;
        if (directives().contains(directive)) {
            const Token words = stringToken(spelling(line.subspan(2)), place);
            if (directive == "preset") addLine(plain, "#pragma host_preset", place, {&words, 1});
            if (directive == "info" && !std::exchange(described, true))
                addLine(plain, "#pragma about", place, {&words, 1});
            if (directive == "preset" || directive == "vertex") block = directive;
            if (directive.starts_with("end")) block.clear();
        } else if (!block.empty()) {
            if (block == "preset") addLine(plain, "#pragma host_value", place, line);
        } else if (hasWidget(line)) {
            translateWidget(line, plain);
        } else if (!includesHostsFile(line, true)) {
            if (line[0] == "varying" && line.size() > 1) line = line.subspan(1);
            plain.insert(plain.end(), line.begin(), line.end());
            plain[plain.size() - line.size()].startsLine = true;
        }
    }
    if (!included && !tokens.empty())
        addLine(plain, "#include \"hosts/fragmentarium/ray_tracer.glsl\"", tokens.back().place);
    return plain;
}

glm::vec3 nearestAxis(glm::vec3 direction) {
    const glm::vec3 size = glm::abs(direction);
    const int axis = size.y >= size.x && size.y >= size.z ? 1 : size.z >= size.x ? 2 : 0;
    glm::vec3 nearest(0);
    nearest[axis] = direction[axis] < 0 ? -1 : 1;
    return nearest;
}

/// A preset also has values for the host's camera and lights, which are passed over. The one called Default is the
/// work's start, as in the host, and its camera says which way is up.
void readPresets(const std::vector<Tokens>& pragmas, show::ExhibitSource& source) {
    std::map<std::string, show::Parameter*> parameters;
    for (show::Parameter& parameter : source.parameters) parameters[parameter.name] = &parameter;
    for (const Tokens& pragma : pragmas) {
        if (pragma[0] == "host_preset" && pragma.size() == 2) source.presets.push_back({unquote(pragma[1]), {}});
        if (pragma[0] != "host_value" || pragma.size() < 4 || pragma[2] != "=" || source.presets.empty()) continue;
        show::Preset& preset = source.presets.back();
        const bool first = preset.name == "Default" || preset.name == "default";
        std::vector<double> numbers = numbersAmong(TokenSpan(pragma).subspan(3));
        if (first && pragma[1] == "Up" && numbers.size() == 3)
            source.framing.up = nearestAxis({numbers[0], numbers[1], numbers[2]});
        const auto found = parameters.find(pragma[1].text);
        if (found == parameters.end() || std::ssize(numbers) != found->second->components()) continue;
        show::Parameter& parameter = *found->second;
        if (parameter.type == "int") numbers[0] = std::round(numbers[0]);
        preset.values[parameter.name] = parameter.valueFrom(numbers, pragma[1].place.location());
        if (first) parameter.initial = preset.values[parameter.name];
    }
}

void wireFragmentarium(show::CanvasPass pass, const Code& code, show::ExhibitSource& source) {
    const fs::path file = pass.code.back().path;
    if (!code.functions.contains("DE"))
        throw core::Error(
            {file}, "not an exhibit: of Fragmentarium's files, only those that define float DE(vec3) can be shown");
    for (const Tokens& pragma : code.unit.pragmas) {
        if (pragma[0] == "host_file" && pragma.size() == 3)
            pass.channels[pragma[1].text] = foundBeside(file, channelOfFile(unquote(pragma[2])));
    }
    for (const Declaration& sampler : code.samplers()) {
        if (sampler.type != "sampler2D" || !pass.channels.contains(sampler.name->text))
            pass.channels[sampler.name->text] = pictureFor(sampler);
    }
    const Tokens supplied = hostDeclarationsFor(code.unit.tokens, pass, code.unit.tokens[0].place);
    source.addParameters(parametersIn(declarationsIn(supplied)));
    for (show::Parameter& parameter : source.parameters) {
        if (parameter.name == "OrbitStrength" && code.functions.contains("baseColor"))
            parameter.initial = glm::vec4(1, 0, 0, 0);
    }
    readPresets(code.unit.pragmas, source);
    source.kind = &show::kindNamed("solid");
    source.functions = {"sdf", "material"};
    source.adapter = {"tracedDistance", "tracedColour"};
    source.hooks = std::move(pass);
}

}  // namespace

Dialect fragmentarium() {
    using enum show::Quantity;
    return {.name = "Fragmentarium",
            .knowsText = isFragmentariumText,
            .knowsCode =
                [](const Code& code) {
                    return code.functions.contains("DE") && show::kindDefining(code.functions) == nullptr;
                },
            .translate = translateFragmentarium,
            .macros = [](int) { return std::vector<std::string>(); },
            .uniforms = {{"float", "time", Time, true}},
            .header = "#include \"hosts/fragmentarium/globals.glsl\"\n#include \"hosts/fragmentarium/helpers.glsl\"\n",
            .wire = wireFragmentarium};
}

}  // namespace glsl::hosts
