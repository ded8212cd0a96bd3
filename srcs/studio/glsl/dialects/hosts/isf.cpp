// The Interactive Shader Format: a comment of JSON that declares the inputs and the passes, and then a main that
// every pass runs. A .vs file of the same stem is its vertex shader.
#include "show/formula.hpp"
#include "studio/files/files.hpp"
#include "studio/glsl/dialects/channels.hpp"
#include "studio/glsl/dialects/host_json.hpp"
#include "studio/glsl/dialects/hosts.hpp"
#include "studio/glsl/dialects/translation.hpp"
#include "studio/glsl/rewrite/edits.hpp"
#include "studio/text/pattern.hpp"

namespace glsl::hosts {
namespace {

constexpr size_t kMostInputs = 256;

constexpr const char* kIsfHeader = R"(
#ifdef VERTEX_STAGE
out vec2 isf_FragNormCoord;
void isf_vertShaderInit() {
    isf_FragNormCoord = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(2.0 * isf_FragNormCoord - 1.0, 0, 1);
}
#else
in vec2 isf_FragNormCoord;
#endif
vec2 IMG_SIZE(sampler2D image) { return vec2(textureSize(image, 0)); }
vec4 IMG_NORM_PIXEL(sampler2D image, vec2 at) { return textureLod(image, at, 0.0); }
vec4 IMG_PIXEL(sampler2D image, vec2 at) { return IMG_NORM_PIXEL(image, at / IMG_SIZE(image)); }
vec4 IMG_THIS_NORM_PIXEL(sampler2D image) { return IMG_NORM_PIXEL(image, isf_FragNormCoord); }
vec4 IMG_THIS_PIXEL(sampler2D image) { return IMG_NORM_PIXEL(image, isf_FragNormCoord); }
)";

/// What stands inside the file's first block comment, if that opens with a brace.
std::string_view jsonIn(std::string_view text) {
    const size_t start = text.find("/*");
    const size_t end = start == std::string_view::npos ? start : text.find("*/", start + 2);
    if (end == std::string_view::npos || text[text.find_first_not_of(" \t\r\n", start + 2)] != '{') return {};
    return text.substr(start + 2, end - start - 2);
}

/// VEDA has such a comment too, but Sandbox's uniforms.
bool isIsfText(const show::SourceFile& file) {
    const std::string_view json = jsonIn(file.text);
    const auto inText = [&](const char* word) { return file.text.find(word) != std::string::npos; };
    static constexpr std::array kSigns{"\"ISFVSN\"", "\"INPUTS\"",     "\"CREDIT\"", "\"CATEGORIES\"",
                                       "RENDERSIZE", "_FragNormCoord", "IMG_"};
    if (json.find('"') == std::string_view::npos || std::ranges::none_of(kSigns, inText)) return false;
    return std::ranges::any_of(tokenize(file), [](const Token& token) { return token == "main"; });
}

/// The JSON of a file, and the lines of its entries.
class Description {
public:
    explicit Description(const show::SourceFile& file)
        : file_(std::make_shared<show::SourceFile>(file)),
          text_(jsonIn(file_->text)),
          json_(parseJson(text_, file.path, lineAt(0))) {
        if (inputs().size() + partAt(json_, "IMPORTED").size() > kMostInputs)
            throw placeOf("INPUTS").error("more than the limit of 256 inputs");
        if (partAt(json_, "PASSES").size() >= kMostHostPasses)
            throw placeOf("PASSES").error("more than the limit of 15 passes");
    }

    const Json& json() const { return json_; }
    const Json& inputs() const { return partAt(json_, "INPUTS"); }

    /// The place where that string first stands.
    Place placeOf(const std::string& word) const {
        const size_t at = text_.find('"' + word + '"');
        return {file_, lineAt(at == std::string_view::npos ? 0 : at)};
    }

    /// The name goes into GLSL, so it must be an identifier.
    std::string checked(const std::string& name) const {
        static const studio::Pattern identifier(R"([A-Za-z_]\w*)");
        if (name.size() > 200 || !identifier.matches(name))
            throw placeOf(name).error("an input or a target needs a name of letters, digits and underscores");
        return name;
    }

private:
    int lineAt(size_t offset) const {
        const std::string_view before(file_->text.data(), text_.data() + offset);
        return 1 + static_cast<int>(std::ranges::count(before, '\n'));
    }

    std::shared_ptr<const show::SourceFile> file_;
    std::string_view text_;
    Json json_;
};

std::vector<double> numbersAt(const Json& entry, const char* key) {
    return numbersAmong(tokenize({{}, textAt(entry, {key})}));
}

bool isSet(const Json& entry, const char* key) {
    const std::vector<double> numbers = numbersAt(entry, key);
    return !numbers.empty() && numbers[0] > 0;
}

/// The input's control, or none for an input that is a picture or a sound.
std::optional<Widget> widgetOf(const Json& input, const Description& description) {
    static const std::map<std::string, std::string> types{{"float", "float"}, {"long", "int"},     {"bool", "bool"},
                                                          {"event", "bool"},  {"point2D", "vec2"}, {"color", "vec4"},
                                                          {"image", ""},      {"audio", ""},       {"audioFFT", ""}};
    const std::string name = description.checked(textAt(input, {"NAME"}));
    const std::string type = textAt(input, {"TYPE"});
    if (!types.contains(type)) {
        std::vector<std::string> known;
        std::ranges::transform(types, std::back_inserter(known), [](const auto& each) { return each.first; });
        throw description.placeOf(name).error(core::unknown("TYPE", type, known));
    }
    if (types.at(type).empty()) return std::nullopt;

    Widget widget{types.at(type), name, numbersAt(input, "DEFAULT"), {}, textAt(input, {"LABEL"})};
    std::vector<double> ends = numbersAt(input, "VALUES");
    if (widget.initial.empty() && !ends.empty()) widget.initial = {ends[0]};
    if (ends.empty() && input.contains("MAX")) {
        ends = input.contains("MIN") ? numbersAt(input, "MIN") : std::vector<double>{0};
        std::ranges::copy(numbersAt(input, "MAX"), std::back_inserter(ends));
    }
    if (type == "color" || (ends.empty() && type == "float" && widget.initial.empty())) ends = {0, 1};
    if (!ends.empty()) widget.range = {std::ranges::min(ends), std::ranges::max(ends)};
    if (widget.initial.empty())
        widget.initial = {type == "float" && widget.range ? (widget.range->x + widget.range->y) / 2 : 0};
    if (type == "color" && widget.initial.size() == 3) widget.initial.push_back(1);
    return widget;
}

/// Hosts also declare _image_imgRect, _image_imgSize and _image_flip for each image.
void addWithImageFacts(const Token& token, Tokens& tokens) {
    static const std::map<std::string, const char*> facts{
        {"_imgRect", "vec4(0, 0, IMG_SIZE({}))"}, {"_imgSize", "IMG_SIZE({})"}, {"_flip", "false"}};
    const size_t last = token.text.rfind('_');
    if (!token.text.starts_with('_') || last < 2 || !facts.contains(token.text.substr(last))) {
        tokens.push_back(token);
        return;
    }
    const size_t first = tokens.size();
    append(tokens, fmt::format(fmt::runtime(facts.at(token.text.substr(last))), token.text.substr(1, last - 1)),
           token.place);
    tokens[first].startsLine = token.startsLine;
}

Tokens translateIsf(const show::SourceFile& file, Tokens tokens, bool included) {
    Tokens whole;
    if (!included && !jsonIn(file.text).empty()) {
        const Description description(file);
        for (const Json& input : description.inputs()) {
            if (const auto widget = widgetOf(input, description))
                addWidget(whole, *widget, description.placeOf(widget->name));
        }
    }
    for (Token& token : tokens) {
        if (token == "vv_FragNormCoord" || token == "vv_vertShaderInit") token.text.replace(0, 2, "isf");
        addWithImageFacts(token, whole);
    }
    return whole;
}

/// Channel 0 is a filter's picture, and the other images follow it.
void addInputs(const Description& description, const std::filesystem::path& file, show::CanvasPass& pass) {
    const auto picture = [&](const std::string& name) {
        show::Channel channel = channelOfFile(name);
        channel.filter = show::Channel::Filter::Linear;
        channel.repeats = false;
        return foundBeside(file, channel);
    };
    for (const Json& input : description.inputs()) {
        const std::string name = textAt(input, {"NAME"});
        const std::string type = textAt(input, {"TYPE"});
        if (type == "image") {
            pass.channels[name] = picture(name + ".png");
            pass.numberedSamplers.insert(
                name == "inputImage" ? pass.numberedSamplers.begin() : pass.numberedSamplers.end(), name);
        } else if (type.starts_with("audio")) {
            show::Channel& channel = pass.channels[name] = {type == "audio" ? show::Channel::Source::Waveform
                                                                            : show::Channel::Source::Spectrum};
            if (isSet(input, "MAX"))
                channel.width = static_cast<int>(std::clamp<double>(numbersAt(input, "MAX")[0], 1, channel.width));
        }
    }
    const Json& imported = partAt(description.json(), "IMPORTED");
    for (auto entry = imported.begin(); entry != imported.end(); ++entry) {
        const std::string name = imported.is_object() ? entry.key() : textAt(*entry, {"NAME"});
        pass.channels[description.checked(name)] = picture(textAt(*entry, {"PATH"}));
    }
}

void addVertexShader(show::CanvasPass& pass, show::ExhibitSource& source) {
    const show::SourceFile& own = pass.code.back();
    for (const char* extension : {".vs", ".VS", ".vert"}) {
        const std::filesystem::path file = std::filesystem::path(own.path).replace_extension(extension);
        if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored)) continue;
        // The vertex shader gets the same inputs, from a copy of the comment.
        const std::string_view json = jsonIn(own.text);
        const std::string comment(own.text.data(), json.data() + json.size());
        pass.vertexCode = {{own.path, comment + "*/"}, readShader(file)};
        source.files.insert(studio::canonicalPath(file));
        source.parts.push_back(pass.vertexCode[1]);
        return;
    }
}

/// Version 1 lists its persistent buffers apart: by name, or with their sizes.
void describeBuffer(const Json& entry, const Description& description, const show::ExhibitSource& source,
                    show::CanvasPass& pass) {
    const Json& kept = partAt(description.json(), "PERSISTENT_BUFFERS");
    const Json& apart = partAt(kept, pass.name.c_str());
    pass.output = show::CanvasPass::Output::Buffer;
    pass.bytes = !isSet(entry, "FLOAT") && !isSet(apart, "FLOAT");
    pass.persistent = isSet(entry, "PERSISTENT") || isSet(entry, "persistent") || kept.contains(pass.name) ||
                      std::find(kept.begin(), kept.end(), pass.name) != kept.end();
    std::map<std::string, double> variables{{"WIDTH", 1}, {"HEIGHT", 1}};
    for (const show::Parameter& parameter : source.parameters) variables[parameter.name] = 1;
    for (const int axis : {0, 1}) {
        const char* key = axis == 0 ? "WIDTH" : "HEIGHT";
        const std::string& formula = pass.sizeFormulas.at(axis) = textAt(entry.contains(key) ? entry : apart, {key});
        if (!formula.empty()) show::evaluateFormula(formula, variables, description.placeOf(formula).location());
    }
}

void wireIsf(show::CanvasPass pass, const Code& /*code*/, show::ExhibitSource& source) {
    const Description description(pass.code.back());
    source.author = firstSentence(textAt(description.json(), {"CREDIT"}));
    if (source.author.starts_with("by ")) source.author.erase(0, 3);
    source.about = firstSentence(textAt(description.json(), {"DESCRIPTION"}));
    pass.version = 410;  // as its hosts compile it
    addInputs(description, pass.code.back().path, pass);
    addVertexShader(pass, source);

    const Json& listed = partAt(description.json(), "PASSES");
    std::vector<Json> entries(listed.begin(), listed.end());
    entries.resize(std::max<size_t>(entries.size(), 1));
    for (size_t i = 0; i < entries.size(); ++i) {
        if (entries[i].contains("TARGET"))
            pass.channels[description.checked(textAt(entries[i], {"TARGET"}))] = {.buffer = i};
    }
    for (size_t i = 0; i < entries.size(); ++i) {
        show::CanvasPass& added = source.passes.emplace_back(pass);
        added.defined = {fmt::format("PASSINDEX {}", i)};
        if (i + 1 == entries.size() && !entries[i].contains("TARGET")) return;
        added.name = textAt(entries[i], {"TARGET"});
        describeBuffer(entries[i], description, source, added);
    }
    showLastAsBuffer(source.passes);
}

}  // namespace

Dialect isf() {
    using enum show::Quantity;
    return {.name = "ISF",
            .knowsText = isIsfText,
            .translate = translateIsf,
            .macros = [](int) { return std::vector<std::string>(); },
            .uniforms = {{"float", "TIME", Time, true},
                         {"float", "TIMEDELTA", TimeStep, true},
                         {"int", "FRAMEINDEX", Frame, true},
                         {"vec4", "DATE", CalendarDate, true},
                         {"vec2", "RENDERSIZE", Size, true}},
            .header = kIsfHeader,
            .wire = wireIsf};
}

}  // namespace glsl::hosts
