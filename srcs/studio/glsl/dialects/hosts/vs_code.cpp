// VS Code's Shader Toy extension: Shadertoy's code, with #iChannel0, #iUniform and #iKeyboard lines.
#include "studio/files/files.hpp"
#include "studio/glsl/dialects/channels.hpp"
#include "studio/glsl/dialects/hosts.hpp"
#include "studio/glsl/dialects/translation.hpp"
#include "studio/glsl/parse/parameter.hpp"
#include "studio/glsl/parse/syntax.hpp"

namespace glsl::hosts {
namespace {

namespace fs = std::filesystem;

/// Keys have JavaScript's codes.
std::string keyboardHeader() {
    std::string text = R"(
bool isKeyDown(int key) { return texelFetch(iKeyboard, ivec2(key, 0), 0).r > 0.0; }
bool isKeyPressed(int key) { return texelFetch(iKeyboard, ivec2(key, 1), 0).r > 0.0; }
bool isKeyToggled(int key) { return texelFetch(iKeyboard, ivec2(key, 2), 0).r > 0.0; }
)";
    std::map<std::string, int> keys{{"Backspace", 8}, {"Tab", 9},         {"Enter", 13},    {"Shift", 16},
                                    {"Ctrl", 17},     {"Alt", 18},        {"Space", 32},    {"LeftArrow", 37},
                                    {"UpArrow", 38},  {"RightArrow", 39}, {"DownArrow", 40}};
    for (const char key : std::string_view("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
        keys[{key}] = static_cast<unsigned char>(key);
    for (const auto& [name, code] : keys) text += fmt::format("const int Key_{} = {};\n", name, code);
    return text;
}

bool isOurs(const std::string& directive) {
    static const Names others{"iUniform", "iKeyboard", "StrictCompatibility", "iVertex", "iFirstPersonControls"};
    return directive.starts_with("iChannel") || others.contains(directive);
}

bool isVsCodeText(const show::SourceFile& file) {
    const auto holds = [&](const char* start) { return file.text.find(start) != std::string::npos; };
    if (!std::ranges::any_of(std::array{"#iC", "#iU", "#iK", "#iV", "#iF", "#Strict", "\"file://"}, holds))
        return false;
    const Tokens tokens = tokenize(file);
    return std::ranges::any_of(linesOf(tokens), [](TokenSpan line) {
        return isOurs(directiveOf(line)) ||
               (directiveOf(line) == "include" && line.back().text.starts_with("\"file://"));
    });
}

std::string withoutScheme(const std::string& address) {
    return address.starts_with("file://") ? address.substr(std::size("file://") - 1) : address;
}

/// `#iUniform float warmth = 0.4 in { 0, 1 } step 0.1`
Widget widgetOfDirective(TokenSpan line) {
    if (line.size() < 4 || !line[3].isName())
        line[1].fail("this should read #iUniform TYPE NAME = VALUE in { LOWEST, HIGHEST }");
    Widget widget{line[2] == "color3" ? "vec3" : line[2].text, line[3].text};
    const TokenSpan rest =
        line.first(findOutside(line, "step")).subspan(std::min<size_t>(4, findOutside(line, "step")));
    const size_t range = findOutside(rest, "in");
    if (const auto ends = numbersAmong(rest.subspan(range)); !ends.empty()) {
        widget.range = {std::ranges::min(ends), std::ranges::max(ends)};
        widget.initial = {ends[0]};
    }
    if (line[2] == "color3") widget.range = {0, 1};
    if (const auto numbers = numbersAmong(rest.first(range)); !numbers.empty()) widget.initial = numbers;
    return widget;
}

Tokens translateVsCode(const show::SourceFile& /*file*/, Tokens tokens, bool /*included*/) {
    Tokens plain;
    for (const TokenSpan line : linesOf(tokens)) {
        const std::string directive = directiveOf(line);
        const Place& place = line[0].place;
        if (directive == "iVertex" || directive == "iFirstPersonControls")
            line[1].fail(fmt::format("#{} is not supported", directive));
        if (directive == "iUniform") {
            addWidget(plain, widgetOfDirective(line), place);
        } else if (isOurs(directive)) {
            addLine(plain, "#pragma host_input", place, line.subspan(1));
        } else if (directive == "include" && line.back().kind == Token::Kind::String) {
            const Token name = stringToken(withoutScheme(unquote(line.back())), place);
            addLine(plain, "#include", place, {&name, 1});
        } else {
            plain.insert(plain.end(), line.begin(), line.end());
        }
    }
    return plain;
}

/// `#iChannel0::WrapMode "Clamp"`
void applySetting(const Token& setting, const Token& quoted, show::Channel& channel) {
    const std::string value = unquote(quoted);
    if (setting == "WrapMode") channel.repeats = value != "Clamp";
    if (setting == "MagFilter" && value == "Nearest") channel.filter = show::Channel::Filter::Nearest;
    if (setting == "MinFilter" && value.find("MipMap") != std::string::npos &&
        channel.filter != show::Channel::Filter::Nearest)
        channel.filter = show::Channel::Filter::Mipmap;
    if (setting != "Type" || value != "CubeMap" || channel.file.empty()) return;
    channel.source = show::Channel::Source::Cubemap;
    channel.flipped = false;
}

/// A channel may name another shader, which becomes a buffer that runs before its reader.
class Wiring {
public:
    explicit Wiring(show::ExhibitSource& source) : source_(source) {}

    show::CanvasPasses run(show::CanvasPass pass, const Code& code) && {
        visit(std::move(pass), code);
        bool feedsBack = false;
        for (show::CanvasPass& each : finished_) {
            for (auto& [sampler, channel] : each.channels) {
                if (!channel.isBuffer()) continue;
                feedsBack = feedsBack || channel.buffer == 0;
                channel.buffer = places_.at(channel.buffer);
            }
        }
        if (feedsBack) showLastAsBuffer(finished_);
        return std::move(finished_);
    }

private:
    void visit(show::CanvasPass pass, const Code& code) {
        const size_t number = numbers_.size();
        numbers_[studio::canonicalPath(pass.code.back().path)] = number;
        for (const bool settings : {false, true}) {
            for (const Tokens& pragma : code.unit.pragmas) {
                if (pragma[0] != "host_input" || pragma.size() < 2 || settings != (pragma.size() == 6)) continue;
                const std::string& sampler = pragma[1].text;
                if (sampler == "iKeyboard") pass.channels[sampler] = {show::Channel::Source::Keyboard};
                if (!sampler.starts_with("iChannel")) continue;
                if (!settings) pass.channels[sampler] = channelOf(pragma.back(), number);
                if (settings && pass.channels.contains(sampler))
                    applySetting(pragma[4], pragma[5], pass.channels[sampler]);
            }
        }
        places_[number] = finished_.size();
        finished_.push_back(std::move(pass));
    }

    /// An address on the web is never fetched. A file of its name beside the shader serves.
    show::Channel channelOf(const Token& quoted, size_t own) {
        static const Names shaders{".glsl", ".frag", ".fs", ".fsh"};
        static const Names sounds{".mp3", ".wav", ".ogg"};
        const fs::path name = withoutScheme(unquote(quoted));
        if (name == "self") return {.buffer = own, .repeats = true};
        if (sounds.contains(studio::extensionOf(name))) return {show::Channel::Source::Sound};
        const fs::path& shader = quoted.place.file->path;
        if (shaders.contains(studio::extensionOf(name)))
            return {.buffer = bufferOf(studio::pathOnDisk(shader.parent_path() / name), quoted), .repeats = true};
        show::Channel picture = channelOfFile(name);
        picture.filter = show::Channel::Filter::Linear;
        return foundBeside(shader, picture);
    }

    size_t bufferOf(const fs::path& file, const Token& naming) {
        if (const auto known = numbers_.find(studio::canonicalPath(file)); known != numbers_.end())
            return known->second;
        const size_t number = numbers_.size();
        if (number + 1 >= kMostHostPasses) naming.fail("more than the limit of 15 passes");
        if (std::error_code ignored; !fs::exists(file, ignored)) naming.fail("cannot find " + file.string());
        show::CanvasPass pass{.name = file.stem().string(),
                              .code = {readShader(file)},
                              .dialect = "VS Code",
                              .output = show::CanvasPass::Output::Buffer};
        const Code code = readAs(pass);
        source_.files.insert(code.unit.files.begin(), code.unit.files.end());
        std::vector<show::Parameter> parameters = parametersIn(code.declarations);
        labelParameters(code.unit.pragmas, parameters);
        source_.addParameters(parameters);
        visit(std::move(pass), code);
        return number;
    }

    show::ExhibitSource& source_;
    std::map<fs::path, size_t> numbers_;  // in the order in which they are met
    std::map<size_t, size_t> places_;     // by number, among the finished ones
    show::CanvasPasses finished_;
};

}  // namespace

Dialect vsCode() {
    Dialect dialect = shadertoy();
    dialect.name = "VS Code";
    dialect.knowsText = isVsCodeText;
    dialect.knowsCode = nullptr;
    dialect.translate = translateVsCode;
    dialect.header += keyboardHeader();
    dialect.wire = [](show::CanvasPass pass, const Code& code, show::ExhibitSource& source) {
        source.passes = Wiring(source).run(std::move(pass), code);
    };
    return dialect;
}

}  // namespace glsl::hosts
